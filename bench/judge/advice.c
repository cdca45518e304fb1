/* The next step after a failure whose cause is plain from what the program or its compiler said. */
#include "check.h"
#include "contenders/near_miss.h"

#include <ctype.h>
#include <string.h>

Label without_path(const Check *check, const char *line) {
    size_t size = strlen(check->typed[0]);
    if (!check->is_source || strncmp(line, check->typed[0], size) != 0 || !strchr(": ", line[size]))
        return label("%s", line);
    const char *rest = line + size + strspn(line + size, ": ");
    return label("%s%s", isdigit(*rest & 0xFF) ? "line " : "", rest);
}

static void advise(Check *check, Label cause, const char *advice) {
    check->cause = cause;
    text_printf(&check->explanation, "%s ", advice);
}

/* A quoted name such as "input.txt", on a line with no comment before it. */
static bool advise_on_file_name(const Build *build, Check *check) {
    const char *source = build->text.bytes;
    int size = 0;
    const char *at =
        find_pattern(source, "^[^/#]*[\"']([^\"']*\\.(txt|in|inp|dat|out))[\"']", &size);
    if (!at || strstr(source, "ONLINE_JUDGE")) return false;
    size_t line = 1;
    for (; source < at; source++) line += *source == '\n';
    Label name = label("%.*s", size, at);
    Label place =
        label("line %zu names the file %s", line, shortened(make_printable(name.text), 60).text);
    text_printf(&check->explanation,
                "Its %s, but a judge has no such file. Read standard input, and write standard "
                "output. ",
                place.text);
    check->cause = label(
        "%s; %s", check->failure.lines ? "fails on one short word" : "prints nothing", place.text);
    return true;
}

/* What the program or its compiler said comes before any guess. The view quotes both. */
static bool advise_on_evidence(Check *check) {
    const Attempt *failure = &check->failure;
    Label error = error_line(failure->errors);
    if (check->verdict == BAD_OUTPUT && failure->lines == 0 && error.text[0])
        advise(check, label("prints nothing; %s", without_path(check, error.text).text),
               "It printed nothing on standard output. What it wrote on standard error is above.");
    else if (check->messages.size > 0 && failure->lines == 0 && !error.text[0])
        advise(check, label("a function can end without a return"),
               "It printed nothing, and a function can end without a return. Anything may happen "
               "then, so add the return, or make the function void.");
    else
        return false;
    return true;
}

static bool ends_after_first_case(const Attempt *failure) {
    const Query *queries = failure->test.queries;
    size_t lines = failure->lines;
    return lines > 1 && lines == failure->assessment.word && lines < failure->test.count &&
           queries[lines - 1].case_number == queries[0].case_number &&
           queries[lines].case_number != queries[0].case_number;
}

static void advise_on_output(Check *check) {
    const Attempt *failure = &check->failure;
    if (failure->lines == 0)
        advise(check, label("prints nothing"),
               "It printed nothing. Read standard input, not a file such as input.txt; write "
               "standard output, and flush it before the end.");
    else if (strncmp(failure->output_start.text, BYTE_ORDER_MARK, 3) == 0)
        advise(check, label("its output starts with a byte-order mark"),
               "Its output starts with a byte-order mark, which most terminals do not show. Write "
               "plain ASCII, or UTF-8 without the mark (in Python, utf-8 and not utf-8-sig).");
    else if (ends_after_first_case(failure))
        advise(check, label("answers only the first case"),
               "It answers only the first case. The input's first line is the number of cases: "
               "repeat the board and its words that many times.");
}

void add_advice(const Build *build, Check *check) {
    const Attempt *failure = &check->failure;
    bool has_stopped_short =
        check->verdict == CRASH || (check->verdict == BAD_OUTPUT && !failure->lines);
    bool never_answered =
        check->tests == 1 && !check->options.input && check->verdict != WRONG_ANSWER;
    KnownError known;
    if (has_stopped_short && find_known_error(build, failure->errors, &known)) {
        advise(check, known.cause, known.advice.text);
    } else if (failure->ending.cause == ENDED_BY_MEMORY) {
        advise(check, failure->assessment.reason,
               label("The limit is %g MiB (--memory). The stack counts too, so look also for "
                     "recursion without end.",
                     check->options.mib)
                   .text);
    } else {
        bool has_evidence = has_stopped_short && advise_on_evidence(check);
        bool names_file = build && never_answered && advise_on_file_name(build, check);
        if (!has_evidence && !names_file && check->verdict == BAD_OUTPUT &&
            ended_well(failure->ending))
            advise_on_output(check);
    }
}
