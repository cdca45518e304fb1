#include "output_clues.h"

#include "attempt.h"
#include "base/label.h"
#include "base/text.h"
#include "check.h"
#include "contenders/near_miss.h"
#include "problem/verdict.h"
#include "process/ending.h"
#include "process/process.h"
#include "test.h"

#include <string.h>

/* A quoted name such as "input.txt", on a line with no comment before it. */
static Clue find_file_name(const char *source) {
    int size = 0;
    const char *at =
        find_pattern(source, "^[^/#]*[\"']([^\"']*\\.(txt|in|inp|dat|out))[\"']", &size);
    if (!at || strstr(source, "ONLINE_JUDGE")) return (Clue){0};
    size_t line = 1;
    for (; source < at; source++) line += *source == '\n';
    return (Clue){true, .count = line, .name = shortened(label("%.*s", size, at).text, 60)};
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
    if (is_silent && !has_errors && check->messages.size > 0) return LACKS_RETURN;
    if (is_silent && build && build->kind != FILE_PROGRAM &&
        failure->ending.cause == ENDED_BY_EXIT && (failure->ending.code == 0 || !has_errors))
        return FUNCTION_EXITS;
    if (check->verdict != BAD_OUTPUT || !ended_well(failure->ending)) return CLUE_KINDS;
    if (is_silent) return has_errors ? PRINTS_ONLY_ERRORS : PRINTS_NOTHING;
    if (strncmp(failure->output_start.text, BYTE_ORDER_MARK, 3) == 0) return PRINTS_MARK;
    return ends_after_first_case(failure) ? ANSWERS_FIRST_CASE : CLUE_KINDS;
}

bool look_at_output(const Build *build, Check *check) {
    const Attempt *failure = &check->failure;
    KnownError known;
    if ((check->verdict == CRASH || (check->verdict == BAD_OUTPUT && !failure->lines)) &&
        find_known_error(build, failure->errors, &known)) {
        check->clues[HAS_KNOWN_ERROR] = (Clue){true, .name = known.cause, .detail = known.advice};
        return true;
    }
    if (build && build->kind == FILE_PROGRAM && check->tests == 1 && !check->options.input &&
        check->verdict != WRONG_ANSWER)
        check->clues[NAMES_FILE] = find_file_name(build->text.bytes);
    ClueKind kind = kind_of_output(build, check);
    if (kind != CLUE_KINDS)
        check->clues[kind] =
            (Clue){true, error_line(failure->errors), .count = (size_t)check->options.mib};
    return kind != CLUE_KINDS || check->clues[NAMES_FILE].is_found;
}
