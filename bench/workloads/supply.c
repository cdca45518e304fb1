#include "supply.h"

#include "problem/judge_limits.h"
#include "problem/rule.h"
#include "workload.h"

#include <stdint.h>

static size_t at_most(size_t wanted, uint64_t most) {
    return wanted < most ? wanted : (size_t)most;
}

/* A pass has enough boards to show the workload's usual steps, or fewer where each is much work. */
static size_t boards_in_a_pass(const Generator *generator, bool is_for_programs) {
    enum { ENOUGH_LETTERS = 80000, ENOUGH_CELLS_SEARCHED = 1000000 };
    Shape shape = generator->shape;
    size_t words = at_most(generator->workload->variety, ENOUGH_LETTERS / shape.length);
    words = at_most(words, ENOUGH_CELLS_SEARCHED / ((uint64_t)shape.rows * (uint64_t)shape.cols));
    size_t boards = words > shape.count ? words / shape.count : 1;
    return is_for_programs ? at_most(boards, JUDGE_CASES - 1) : boards;
}

/* The same for one list on many boards. */
static size_t boards_for_list(const Generator *generator) {
    enum { LEAST_CELLS = 2048, MOST_CELLS = 32768, WORDS_TIMES_CELLS = 4000000 };
    Shape shape = generator->shape;
    size_t cells = at_most(WORDS_TIMES_CELLS / shape.count, MOST_CELLS);
    size_t boards =
        (cells > LEAST_CELLS ? cells : LEAST_CELLS) / ((size_t)shape.rows * (size_t)shape.cols);
    return at_most(boards > 0 ? boards : 1, generator->workload->variety);
}

size_t board_bytes(RuleId rule, Shape shape) {
    return (size_t)shape.rows * (size_t)shape.cols +
           (rules[rule]->has_one_list ? 0 : shape.count * (shape.length + 1));
}

/* The words of a trap's board end in a run of different letters. So that no question comes twice,
 * a board's next form starts that run where the last one ended. */
static size_t count_forms(Shape shape) {
    return ALL_LETTERS * (shape.count < OTHER_LETTERS ? OTHER_LETTERS / shape.count : 1);
}

static size_t form_at(Shape shape, size_t index) {
    return index % ALL_LETTERS + ALL_LETTERS * (index / ALL_LETTERS * shape.count);
}

/* A branch predictor learns 16,384 short words, but not four times as many. A large board is many
 * branches by itself, so the bytes are limited too. There is always one more than the pass. */
static size_t boards_in_all(const Generator *generator, size_t pass_boards) {
    enum { UNLEARNABLE_WORDS = 65536, PASSES_OF_ONE_LIST = 8, MOST_BYTES = 1 << 21 };
    Shape shape = generator->shape;
    RuleId rule = generator->workload->rule;
    bool has_one_question = generator->workload->variety == 1;
    if (rules[rule]->has_one_list) return has_one_question ? 2 : PASSES_OF_ONE_LIST * pass_boards;
    size_t wanted = has_one_question ? count_forms(shape) : UNLEARNABLE_WORDS / shape.count;
    size_t boards = at_most(wanted, MOST_BYTES / board_bytes(rule, shape));
    return boards > pass_boards ? boards : pass_boards + 1;
}

Input generate_supply(Generator *generator, bool is_for_programs, size_t *pass_boards) {
    Input input = {.rule = generator->workload->rule};
    bool has_one_list = rules[input.rule]->has_one_list;
    *pass_boards =
        has_one_list ? boards_for_list(generator) : boards_in_a_pass(generator, is_for_programs);
    for (size_t i = 0, count = boards_in_all(generator, *pass_boards); i < count; i++) {
        Case one =
            has_one_list && i > 0 ? generator_next_board(generator) : generator_next(generator);
        if (generator->workload->variety == 1 && !has_one_list)
            rename_letters(&one, form_at(generator->shape, i));
        input_add(&input, one);
    }
    return input;
}
