#include "traps.h"

#include "base/memory.h"
#include "problem/judge_limits.h"

#include <string.h>

const Trap traps[] = {
    {"AAAAAAAAAAAAAAAAAAAAAAAAA", "A", "?", "plain recursion"},
    {"AAAAAAAAAAAAAAAAAACCAAACB", "A", "B",
     "recursion behind a check that each letter is on the board"},
    {"AAAAAAAAAAAAAAAAAAAAAAAAA", "A", "?A", "recursion from the rarer end"},
    {"AAAAAAAAAAAAAAAAAACCAAACB", "A", "BA",
     "recursion from the rarer end, behind a check of each letter"},
    {"AAAAAAAAAAAAAAAAACCCAACAB", "A", "B",
     "recursion behind a check that each pair of letters is on the board"},
    {"AAAAAAAAAAAAAAACCCCCCCAAB", "A", "B", "recursion that meets the one trace late"},
    {"AAAAAAAAAAAAAAAAAAAAAAAAA", "A", "", "recursion that goes on after it has found the word"},
    /* The best that `worst --solver pruned` finds: 4.3 million states a word. */
    {"BACAACCCAAAAAAAAAAAAAAAAA", "A", "BA",
     "recursion behind checks of each letter and pair, from the rarer end"},
    {"AAAAABBBBBAAAAABBBBBAAAAA", "AB", "?", "a shortcut for runs of one letter"},
    {"AAAAABBBBBAAAAABBBCCAABDA", "AB", "D",
     "a shortcut for runs of one letter, behind checks of each letter and pair"},
    {"AAAAABBBBBAAAAABBACCAAADB", "AB", "DA",
     "a shortcut for runs of one letter, behind checks of each letter and pair, from the rarer "
     "end"},
    /* The best that `worst` finds against programs with such shortcuts. */
    {"AAAAABBBBBAAAAABBBBBAAABC", "AB", "C",
     "a shortcut for runs of one letter, behind a check of each letter"},
    {"ABCBACBABCABCBACBABCABCBA", "ABC", "?", "a shortcut for one letter or two in turn"},
};
const size_t trap_count = COUNT_OF(traps);

/* Beyond the trap's own edge, its first two rows or columns take turns. */
static int trap_index(int index, int size) {
    index += JUDGE_SIDE - size;
    return index < 0 ? -index % 2 : index;
}

void trap_board(const Trap *trap, int rows, int cols, char *cells) {
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++)
            *cells++ = trap->board[trap_index(y, rows) * JUDGE_SIDE + trap_index(x, cols)];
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
