/* The next step after a failure whose cause is plain from what the program or its compiler said. */
#include "base/files.h"
#include "base/memory.h"
#include "check.h"

#include <regex.h>
#include <string.h>

#define PYTHON_2                                                                                   \
    "written for Python 2",                                                                        \
        "This is Python 2 under Python 3. Change it to print(...), input() and range(), or give "  \
        "the command: check -- python2 FILE."
#define NO_MAIN                                                                                    \
    "has no main function",                                                                        \
        "It needs a main function that reads the input. A file with only has_word is for `run` "   \
        "and `worst`."

static const struct {
    const char *sign, *cause, *advice;
} known_errors[] = {
    {"Missing parentheses in call to 'print'", PYTHON_2},
    {"name 'raw_input' is not defined", PYTHON_2},
    {"name 'xrange' is not defined", PYTHON_2},
    {"name 'ABCDE' is not defined", "takes its input for code",
     "Python 2's input() runs the line as code. Use raw_input(), or run it with python3."},
    {"undefined reference to `main'", NO_MAIN},
    {"\"_main\", referenced from", NO_MAIN},
};

static void advise(Check *check, Label cause, const char *advice) {
    check->cause = cause;
    text_printf(&check->explanation, "%s ", advice);
}

/* A quoted name such as "input.txt", on a line with no comment before it. */
static bool advise_on_file_name(const Build *build, Check *check) {
    static const char pattern[] = "^[^/#]*[\"']([^\"']*\\.(txt|in|inp|dat|out))[\"']";
    Text source = {0};
    Error ignored;
    regex_t compiled;
    regmatch_t match[2];
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE | REG_ICASE) != 0) out_of_memory();
    bool found = read_file(build->source, &source, &ignored) &&
                 !strstr(text_string(&source), "ONLINE_JUDGE") &&
                 regexec(&compiled, source.bytes, COUNT_OF(match), match, 0) == 0;
    if (found) {
        size_t line = 1;
        for (regoff_t i = 0; i < match[1].rm_so; i++) line += source.bytes[i] == '\n';
        Label name =
            label("%.*s", (int)(match[1].rm_eo - match[1].rm_so), source.bytes + match[1].rm_so);
        Label place = label("line %zu names the file %s", line,
                            shortened(make_printable(name.text), 60).text);
        text_printf(&check->explanation,
                    "Its %s, but a judge has no such file. Read standard input, and write standard "
                    "output. ",
                    place.text);
        check->cause =
            label("%s; %s", check->failure.lines ? "fails on one short word" : "prints nothing",
                  place.text);
    }
    regfree(&compiled);
    text_free(&source);
    return found;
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
    const char *said = check->verdict == COMPILE_ERROR ? text_string(&check->messages)
                       : check->verdict == CRASH       ? failure->errors
                                                       : "";
    for (size_t i = 0; i < COUNT_OF(known_errors); i++)
        if (strstr(said, known_errors[i].sign)) {
            advise(check, label("%s", known_errors[i].cause), known_errors[i].advice);
            return;
        }
    bool never_answered =
        check->tests == 1 && !check->options.input && check->verdict != WRONG_ANSWER;
    if (failure->ending.cause == ENDED_BY_MEMORY)
        advise(check, failure->assessment.reason,
               label("The limit is %g MiB (--memory). The stack counts too, so look also for "
                     "recursion without end.",
                     check->options.mib)
                   .text);
    else if (build && never_answered && advise_on_file_name(build, check))
        return;
    else if (check->verdict == BAD_OUTPUT && ended_well(failure->ending))
        advise_on_output(check);
}
