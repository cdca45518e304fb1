#include "trap_workloads.h"

#include "base/label.h"
#include "boggle.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "traps.h"
#include "workload.h"

#include <stdbool.h>
#include <string.h>

static void draw_board(Generator *generator, boggle_board *board) {
    trap_board(generator->workload->trap, board->rows, board->cols, board->cells);
}

/* The letters that are not on the board take turns, so that the words differ if the trap has room
 * for one of them. */
static void draw_word(Generator *generator, const boggle_board *board, char *word) {
    (void)board;
    const Workload *workload = generator->workload;
    char absent[26];
    size_t count = 0;
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (!strchr(workload->trap->board, letter)) absent[count++] = (char)letter;
    trap_word(workload->trap, generator->shape.length, workload->is_backwards,
              absent[count > 0 ? generator->words_drawn % count : 0], word);
}

const Workload all_a_workload = {
    .name = "all-a",
    .hurts = "hurts naive: every walk matches until the last letter, a B that is not on the board",
    .least_side = 1,
    .least_length = 1,
    .variety = 1,
    .trap = &traps[TRAP_ALL_A],
    .draw_board = draw_board,
    .draw_word = draw_word,
};

const Workload tabletop_all_a_workload = {
    .name = "all-a",
    .hurts = "hurts all that do not count letters: every path matches until a B that is not there",
    .rule = RULE_TABLETOP,
    .least_side = 1,
    .least_length = 3,
    .variety = 1,
    .trap = &traps[TRAP_ALL_A],
    .draw_board = draw_board,
    .draw_word = draw_word,
};

const Workload walled_workload = {
    .name = "walled",
    .hurts =
        "hurts a check that each letter is present: the B is there, but walled off from the As",
    .least_side = 3,
    .least_length = 2,
    .variety = 1,
    .trap = &traps[TRAP_WALLED],
    .draw_board = draw_board,
    .draw_word = draw_word,
};

const Workload decoy_workload = {
    .name = "decoy",
    .hurts = "hurts pruned: each letter and pair is there and the ends match, but the word is not",
    .least_side = 5,
    .least_length = 4,
    .variety = 1,
    .trap = &traps[TRAP_DECOY],
    .draw_board = draw_board,
    .draw_word = draw_word,
};

Label defeated_search(const Workload *trap) {
    return label("%s%s", trap->trap->defeats,
                 trap->is_backwards ? ", if it reads the word backwards" : "");
}

typedef struct {
    Workload workload;
    Label name, hurts;
} ExtraTrap;

static void make_extra_trap(ExtraTrap *extra, const Trap *trap, bool is_backwards) {
    extra->workload = (Workload){.name = extra->name.text,
                                 .hurts = extra->hurts.text,
                                 .least_side = JUDGE_SIDE,
                                 .least_length = strlen(trap->ending) + 1,
                                 .variety = 1,
                                 .trap = trap,
                                 .is_backwards = is_backwards,
                                 .is_extra = true,
                                 .draw_board = draw_board,
                                 .draw_word = draw_word};
    extra->name = label("%s%s", trap->name, is_backwards ? "-backwards" : "");
    extra->hurts = label("hurts %s", defeated_search(&extra->workload).text);
}

const Workload *extra_trap_at(size_t index) {
    static ExtraTrap extras[2 * MOST_TRAPS];
    static size_t count;
    if (count == 0)
        for (size_t i = 0; i < trap_count; i++) {
            if (i > TRAP_DECOY) make_extra_trap(&extras[count++], &traps[i], false);
            if (has_two_directions(&traps[i])) make_extra_trap(&extras[count++], &traps[i], true);
        }
    return index < count ? &extras[index].workload : NULL;
}

const Workload *trap_named(const char *name) {
    const Workload *workload = NULL;
    for (size_t i = 0; (workload = workload_at(RULE_REUSE, i)); i++)
        if (workload->trap && strcmp(workload->name, name) == 0) break;
    return workload;
}
