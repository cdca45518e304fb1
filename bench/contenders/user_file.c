#include "user_file.h"

#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "boggle.h"
#include "build.h"
#include "build_confinement.h"
#include "build_copy.h"
#include "language.h"
#include "near_miss.h"
#include "outline.h"
#include "plugin.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "problem/verdict.h"
#include "process/cores.h"
#include "process/process.h"
#include "quotation.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_MIB = 1024, QUESTION_SECONDS = 2 };

/* ---- Asking a few known questions ---- */

/* These words start in the middle, so that a function with a fault at the edges still answers. */
static const char *const known_words[] = {"M", "MN", "MR", "MS", "ML", "MH", "MGHI"};
enum { KNOWN_WORDS = COUNT_OF(known_words) };

/* The first board holds every known word, and the second none. */
static Input known_input(size_t boards) {
    static char *const cells[] = {"ABCDEFGHIJKLMNOPQRSTUVWXY", "ZZZZZZZZZZZZZZZZZZZZZZZZZ"};
    Input input = {0};
    for (size_t i = 0; i < boards; i++) {
        input_add(&input, case_on(&(boggle_board){JUDGE_SIDE, JUDGE_SIDE, cells[i]}));
        for (size_t n = 0; n < KNOWN_WORDS; n++) words_add(&input.cases[i].words, known_words[n]);
    }
    return input;
}

/* A folder that is mounted with noexec holds no file that can be run or loaded. */
static bool set_command(Build *build, Error *error) {
    build_set_command(build, USUAL_MIB);
    Path built = build_output(build);
    bool is_machine_code =
        build->kind != FILE_PROGRAM || strcmp(build->command[0], built.text) == 0;
    return !is_machine_code || access(built.text, X_OK) == 0 ||
           fail(error,
                "programs cannot be run in %s, which may be mounted with noexec: name "
                "another folder in TMPDIR",
                temporary_root());
}

typedef struct {
    Outcome outcome;
    Assessment assessment;
    bool has_answers, answers[2 * KNOWN_WORDS];
} Reply;

static bool ask(Build *build, size_t boards, Reply *reply, Error *error) {
    if (!set_command(build, error)) return false;
    Input input = known_input(boards);
    Text text = {0};
    bool expected[2 * KNOWN_WORDS] = {false};
    memset(expected, true, KNOWN_WORDS);
    input_print(&input, &text);
    Launch launch = {.command = build->command,
                     .most_output = OUTPUT_SLACK,
                     .limits = cpu_limits(QUESTION_SECONDS, 1024 * USUAL_MIB, ANY_CORE),
                     .folder = build->folder,
                     .confinement = build->confinement};
    bool ran = process_run(launch, &text, &reply->outcome, error);
    if (ran) reply->assessment = assess(&input, expected, &reply->outcome, reply->answers);
    reply->has_answers = ran && has_answers(reply->assessment.verdict);
    text_free(&text);
    input_free(&input);
    return ran;
}

/* A main that is meant for the judge is the submission, even if it has a fault. It repeats the last
 * word, or gives an answer for each; or else it could print YES, but fails or reads a file. */
static bool is_for_judge(const Outline *outline, Outcome *outcome) {
    const char *output = text_string(&outcome->output);
    size_t answers = 0;
    for (const char *at = output; (at = find_pattern(at, "yes|no", NULL)); at++) answers++;
    return strstr(output, known_words[KNOWN_WORDS - 1]) || answers == KNOWN_WORDS ||
           (outline->says_yes && (!ended_well(outcome->ending) || outline->opens_file));
}

/* The global is the board if some answer follows it. Wrong answers are for the caller to find. */
static bool follows_board(const Reply *reply) {
    for (size_t i = 0; reply->has_answers && i < KNOWN_WORDS; i++)
        if (reply->answers[i] && !reply->answers[KNOWN_WORDS + i]) return true;
    return false;
}

/* ---- C and C++ ---- */

static BuildStatus read_outline(Build *build, Outline *outline, Error *error) {
    BuildStatus status = build_with(build, "-E \"$source\" -o \"$dir/preprocessed\"", NULL, error);
    Text text = {0};
    if (status == BUILD_DONE &&
        !read_file(path_of("%s/preprocessed", build->folder).text, &text, error))
        status = BUILD_FAILED;
    *outline = outline_of(text_string(&text));
    text_free(&text);

    return status;
}

static BuildStatus compile_alone(Build *build, Error *error) {
    return build_with(build, "-fsyntax-only \"$source\"", NULL, error);
}

/* A shared object links even if a name in it is undefined. That shows only when it is loaded, which
 * an input of no boards does without calling the function. */
static BuildStatus build_and_load(Build *build, Error *error) {
    Reply reply;
    BuildStatus status = build_plugin(build, error);
    if (status == BUILD_COMPILE_ERROR) refuse_in_namespace(build, error);
    if (status != BUILD_DONE) return status;
    if (!ask(build, 0, &reply, error)) return BUILD_FAILED;
    bool is_incomplete = lacks_definition(build, text_string(&reply.outcome.errors), error);
    outcome_free(&reply.outcome);
    return is_incomplete ? BUILD_COMPILE_ERROR : BUILD_DONE;
}

/* BUILD_COMPILE_ERROR if no global is the board. `finding` then tells of the likeliest. */
static BuildStatus find_board(Build *build, const Outline *outline, Label *finding, Error *error) {
    for (size_t i = 0; i < outline->board_count; i++) {
        Reply reply;
        build->book.board = outline->boards[i];
        BuildStatus status = build_and_load(build, error);
        if (build->advice.size > 0) return status;
        if (status == BUILD_COMPILE_ERROR && i == 0)
            *finding = label("Code that fills `%s` and calls %s does not compile",
                             build->book.board.text, build->book.name.text);
        if (status == BUILD_COMPILE_ERROR) continue;
        if (status == BUILD_FAILED || !ask(build, 2, &reply, error)) return BUILD_FAILED;
        outcome_free(&reply.outcome);
        if (follows_board(&reply)) return BUILD_DONE;
        if (i > 0) continue;
        Label result = reply.has_answers
                           ? label("gave answers that did not depend on them, for words such as MN")
                           : label("failed (%s)", reply.assessment.reason.text);
        *finding = label("With the letters A to Y in `%s`, %s %s", build->book.board.text,
                         build->book.name.text, result.text);
    }
    return BUILD_COMPILE_ERROR;
}

/* The errors of our entry points are not shown: they only mean that the function does not fit. */
static BuildStatus build_function(Build *build, const Outline *outline, Error *error) {
    Label finding = {""};
    build->kind = outline->function;
    build->book = outline->book;
    BuildStatus status = build->kind == FILE_PROGRAM ? BUILD_COMPILE_ERROR
                         : build->kind == FILE_BOOK  ? find_board(build, outline, &finding, error)
                                                     : build_and_load(build, error);
    if (status != BUILD_COMPILE_ERROR || build->advice.size > 0) return status;
    status = compile_alone(build, error);
    if (status == BUILD_COMPILE_ERROR && build->kind == FILE_BOOK && outline->board_count == 0)
        text_add(&build->advice,
                 "No global board was found. The book prints hasWord alone, but a file also needs "
                 "the board and all else that the function uses. ");
    if (status != BUILD_DONE) return status;
    return build->kind == FILE_BOOK ? refuse_without_board(build, finding.text, error)
                                    : refuse_without_entry(build, outline, error);
}

/* The file has been built as a program, and has a function too, which may not be one that we can
 * call. */
static BuildStatus choose_main_or_function(Build *build, const Outline *outline, Error *error) {
    Reply reply;
    if (!ask(build, 1, &reply, error)) return BUILD_FAILED;
    bool is_program = is_for_judge(outline, &reply.outcome);
    outcome_free(&reply.outcome);
    if (is_program) return BUILD_DONE;
    Text warnings = build->messages;
    build->messages = (Text){0};
    BuildStatus status = build_function(build, outline, error);
    text_free(&build->messages);
    build->messages = warnings;
    const char *name = build->kind == FILE_BOOK       ? build->book.name.text
                       : build->kind == FILE_HAS_WORD ? "has_word"
                                                      : "boggle_contender";
    if (status == BUILD_DONE)
        text_printf(&build->notes,
                    "Only its %s is used, since its main does not answer in the "
                    "judge's format. ",
                    name);
    if (status != BUILD_COMPILE_ERROR) return status;
    text_printf(&build->notes,
                "Its main does not answer in the judge's format, and its function cannot be used "
                "alone. %s ",
                text_string(&build->advice));
    build->advice.size = 0;
    build->kind = FILE_PROGRAM;
    return BUILD_DONE;
}

static BuildStatus build_c_family(Build *build, Wanted wanted, Error *error) {
    Outline outline;
    BuildStatus status = read_outline(build, &outline, error);
    if (status != BUILD_DONE) return status;
    if (!outline.has_main && wanted == ANY_KIND) return build_function(build, &outline, error);
    if (!outline.has_main)
        return (status = compile_alone(build, error)) == BUILD_DONE
                   ? refuse_without_entry(build, NULL, error)
                   : status;
    status = build_with(build, build->language->arguments, NULL, error);
    bool has_function = outline.function != FILE_PROGRAM || outline.signature.text[0];
    bool has_choice = status == BUILD_DONE && wanted == ANY_KIND && has_function;
    return has_choice ? choose_main_or_function(build, &outline, error) : status;
}

/* ---- Any language ---- */

BuildStatus build_submission(Build *build, const char *path, Wanted wanted, char *const *hidden,
                             Error *error) {
    if (!build_open(build, path, error) || !build_confine(build, hidden, error))
        return BUILD_FAILED;
    BuildStatus status = build->language->is_c_family
                             ? build_c_family(build, wanted, error)
                             : build_with(build, build->language->arguments, NULL, error);
    if (status == BUILD_DONE && build->lacks_main)
        status = refuse_without_entry(build, NULL, error);
    if (status == BUILD_DONE) return set_command(build, error) ? BUILD_DONE : BUILD_FAILED;
    if (status == BUILD_COMPILE_ERROR) status = build_place_fault(build, error);
    KnownError known;
    if (status == BUILD_FAILED) {
        build->messages.size = build->advice.size = 0;
    } else if (is_other_problem(build, &known)) {
        build->messages.size = build->advice.size = 0;
        fail(error, "%s %s", path, known.cause.text);
        text_add(&build->advice, known.advice.text);
    } else if (find_known_error(build, text_string(&build->messages), &known)) {
        fail(error, "%s: %s", path, known.cause.text);
        text_add(&build->advice, known.advice.text);
    }
    return status;
}

BuildStatus build_user_file(Build *build, const char *path, Wanted wanted, Error *error) {
    return build_submission(build, path, wanted, NULL, error);
}

void show_build(Build *build, bool has_failed) {
    enum { WIDTH = 80 };
    Text text = {0};
    progress_end();
    if (has_failed) add_compiler_errors(&text, text_string(&build->messages));
    Path said = has_failed ? path_of("%s", text_string(&build->advice))
                           : path_of("%s: %s", build->path, text_string(&build->notes));
    if ((has_failed ? build->advice : build->notes).size > 0)
        text_add_paragraph(&text, make_printable(said.text), WIDTH);
    fputs(text_string(&text), stderr);
    text_free(&text);
}
