#include "output_clues.h"

#include "attempt.h"
#include "base/label.h"
#include "check.h"
#include "contenders/near_miss.h"
#include "encoding.h"
#include "problem/verdict.h"
#include "process/ending.h"
#include "process/process.h"
#include "test.h"

#include <string.h>

/* The first word, then a line break, and then the space that belongs before its answer. */
static bool keeps_line_break(const Attempt *failure) {
    const char *word = failure->test.queries[0].word, *output = failure->output_start.text;
    if (strncmp(output, word, strlen(word)) != 0) return false;
    const char *rest = output + strlen(word);
    return strncmp(rest, "\n YES", strlen("\n YES")) == 0 ||
           strncmp(rest, "\n NO", strlen("\n NO")) == 0;
}

static bool ends_after_first_case(const Attempt *failure) {
    const Query *queries = failure->test.queries;
    size_t lines = failure->lines;
    return lines > 1 && lines == failure->assessment.word && lines < failure->test.count &&
           queries[lines - 1].case_number == queries[0].case_number &&
           queries[lines].case_number != queries[0].case_number;
}

/* A function's answers are printed after its last call, and we never fail without a message. */
static ClueKind kind_of_output(const Build *build, const Check *check) {
    const Attempt *failure = &check->failure;
    bool has_errors = error_line(failure->errors).text[0], is_silent = failure->lines == 0;
    if (failure->ending.cause == ENDED_BY_MEMORY) return FILLS_MEMORY;
    if (check->verdict == TIME_LIMIT)
        return failure->has_all_answers ? PRINTS_ALL_AND_STAYS : CLUE_KINDS;
    if (is_silent && build && build->kind != FILE_PROGRAM &&
        failure->ending.cause == ENDED_BY_EXIT && (failure->ending.code == 0 || !has_errors))
        return FUNCTION_EXITS;
    if (check->verdict != BAD_OUTPUT || !ended_well(failure->ending)) return CLUE_KINDS;
    if (is_silent) return has_errors ? PRINTS_ONLY_ERRORS : PRINTS_NOTHING;
    if (strncmp(failure->output_start.text, BYTE_ORDER_MARK, 3) == 0) return PRINTS_MARK;
    if (keeps_line_break(failure)) return KEEPS_LINE_BREAK;
    return ends_after_first_case(failure) ? ANSWERS_FIRST_CASE : CLUE_KINDS;
}

static bool finds_known_error(const Build *build, const Check *check, KnownError *known) {
    const Attempt *failure = &check->failure;
    if (check->verdict != CRASH && (check->verdict != BAD_OUTPUT || failure->lines > 0))
        return false;
    return (build && failure->lines == 0 && is_other_problem(build, known)) ||
           find_known_error(build, failure->errors, known);
}

bool look_at_output(const Build *build, Check *check) {
    KnownError known;
    if (finds_known_error(build, check, &known)) {
        check->clues[HAS_KNOWN_ERROR] = (Clue){true, .name = known.cause, .detail = known.advice};
        return true;
    }
    ClueKind kind = kind_of_output(build, check);
    if (kind != CLUE_KINDS)
        check->clues[kind] =
            (Clue){true, error_line(check->failure.errors), .count = (size_t)check->options.mib};
    return kind != CLUE_KINDS;
}
