#include "traps.h"

#include "base/memory.h"
#include "problem/judge_limits.h"

#include <string.h>

const Trap traps[] = {
    {"all-a", "AAAAAAAAAAAAAAAAAAAAAAAAA", "A", "?", .defeats = "plain recursion"},
    {"walled", "AAAAAAAAAAAAAAAAAACCAAACB", "A", "B",
     .defeats = "recursion behind a check that each letter is on the board"},
    /* The walled C is the only one beside a B, and the C in the corner the only one beside an A. */
    {"decoy", "AAAAAAAAAAAAAAAAAABBAAABC", "A", "BCA",
     .defeats = "recursion behind checks of each letter and pair, and of both ends", .corner = 'C'},
    {"missing-inside", "AAAAAAAAAAAAAAAAAAAAAAAAA", "A", "?A",
     .defeats = "recursion from the rarer end"},
    {"walled-inside", "AAAAAAAAAAAAAAAAAACCAAACB", "A", "BA",
     .defeats = "recursion from the rarer end, behind a check of each letter"},
    {"walled-pair", "AAAAAAAAAAAAAAAAACCCAACAB", "A", "B",
     .defeats = "recursion behind a check that each pair of letters is on the board"},
    {"late-trace", "AAAAAAAAAAAAAAACCCCCCCAAB", "A", "B",
     .defeats = "recursion that meets the one trace late"},
    {"many-traces", "AAAAAAAAAAAAAAAAAAAAAAAAA", "A", "",
     .defeats = "recursion that goes on after it has found the word"},
    /* The best that `worst --solver pruned` finds: 4.3 million states a word. */
    {"corner-decoy", "BACAACCCAAAAAAAAAAAAAAAAA", "A", "BA",
     .defeats = "recursion behind checks of each letter and pair, from the rarer end"},
    {"bands", "AAAAABBBBBAAAAABBBBBAAAAA", "AB", "?",
     .defeats = "a shortcut for runs of one letter"},
    {"bands-walled-pair", "AAAAABBBBBAAAAABBBCCAABDA", "AB", "D",
     .defeats = "a shortcut for runs of one letter, behind checks of each letter and pair"},
    {"bands-decoy", "AAAAABBBBBAAAAABBACCAAADB", "AB", "DA",
     .defeats =
         "a shortcut for runs of one letter, behind checks of each letter and pair, from the rarer "
         "end"},
    /* The best that `worst` finds against programs with such shortcuts. */
    {"bands-walled", "AAAAABBBBBAAAAABBBBBAAABC", "AB", "C",
     .defeats = "a shortcut for runs of one letter, behind a check of each letter"},
    {"three-letter", "ABCBACBABCABCBACBABCABCBA", "ABC", "?",
     .defeats = "a shortcut for one letter or two in turn"},
};

const size_t trap_count = COUNT_OF(traps);
_Static_assert(COUNT_OF(traps) <= MOST_TRAPS, "raise MOST_TRAPS and MOST_WORKLOADS");

bool has_two_directions(const Trap *trap) {
    return strlen(trap->unit) > 1 || *trap->ending;
}

/* Beyond the trap's own edge, its first two rows or columns take turns. */
static int trap_index(int index, int size) {
    index += JUDGE_SIDE - size;
    return index < 0 ? -index % 2 : index;
}

void trap_board(const Trap *trap, int rows, int cols, char *cells) {
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++)
            cells[y * cols + x] =
                trap->board[trap_index(y, rows) * JUDGE_SIDE + trap_index(x, cols)];
    if (trap->corner) cells[0] = trap->corner;
}

void trap_word(const Trap *trap, size_t length, bool backwards, char absent, char *word) {
    size_t ending = strlen(trap->ending);
    for (size_t n = 0; n < length; n++) {
        const char *letter = n + ending >= length ? &trap->ending[n + ending - length]
                                                  : &trap->unit[n % strlen(trap->unit)];
        word[backwards ? length - 1 - n : n] = *(*letter == '?' ? &absent : letter);
    }
    word[length] = '\0';
}
