/* The course of a check, and its report. */
#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "judge.h"
#include "problem/path.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Defendant defendant;
    Hearing failure, other;
    Random random;
    size_t papers, words;
    Label purpose; /* of the timing paper that it failed, or was slowest on */
    Text diagnosis;
} Check;

static bool passes(Check *check) {
    progress("input %zu", ++check->papers);
    check->words += check->failure.paper.count;
    return hear(&check->defendant, &check->failure) == ACCEPTED && !check->defendant.broken;
}

/* Returns whether it was a timing paper that failed. */
static bool search(Check *check) {
    Paper *paper = &check->failure.paper;
    for (size_t i = 0; answers_paper(i, &check->random, paper); i++)
        if (!passes(check)) return false;
    Label purpose;
    for (size_t i = 0; timing_paper(i, &check->random, paper, &purpose); i++) {
        bool passed = passes(check);
        if (!passed || check->failure.ns == check->defendant.slowest_ns) check->purpose = purpose;
        if (!passed) return true;
    }
    return false;
}

/* A mistake is named only if it predicts every answer on a fresh paper of mixed words. */
static void look_for_mistake(Check *check) {
    enum { A_SEEDED_PAPER = 8, TRIES = 3 };
    for (size_t i = 0; i < TRIES; i++) {
        Hearing *hearing = &check->other;
        answers_paper(A_SEEDED_PAPER, &check->random, &hearing->paper);
        if (hear(&check->defendant, hearing) != WRONG_ANSWER) continue;
        const char *mistake = diagnose(&hearing->paper, hearing->expected, hearing->answers);
        if (!mistake) continue;
        text_printf(&check->diagnosis,
                    "On %zu further words, every answer matches a solver that %s.",
                    hearing->paper.count, mistake);
        return;
    }
}

static Verdict hear_alone(Check *check, size_t word) {
    check->other.paper.count = 1;
    check->other.paper.questions[0] = check->failure.paper.questions[word];
    return hear(&check->defendant, &check->other);
}

static void look_for_leftovers(Check *check) {
    const Paper *paper = &check->failure.paper;
    size_t word = check->failure.ruling.word;
    if (word == 0 || hear_alone(check, word) != ACCEPTED) return;
    bool same_case = paper->questions[0].case_number == paper->questions[word].case_number;
    text_printf(
        &check->diagnosis,
        "Asked alone, that word is answered rightly: something is left over from an earlier %s.",
        same_case ? "word" : "word or case");
}

/* An input cut down until it only just overran would not fail reliably, so a full-size one stays
 * whole, unless a single word is enough. */
static void time_one_word(Check *check) {
    Verdict alone = hear_alone(check, 0);
    if (alone == TIME_LIMIT) check->failure = check->other;
    if (alone == ACCEPTED)
        text_printf(&check->diagnosis, "That word alone takes %s. ",
                    time_label(check->other.ns).text);
    text_printf(&check->diagnosis, "The input is built to defeat %s.", check->purpose.text);
}

static void investigate(Check *check, bool on_timing_paper) {
    Verdict verdict = check->failure.ruling.verdict;
    if (verdict == TIME_LIMIT && on_timing_paper) {
        time_one_word(check);
        return;
    }
    shrink(&check->defendant, &check->failure);
    if (verdict == WRONG_ANSWER) look_for_leftovers(check);
    if (verdict == WRONG_ANSWER && check->diagnosis.size == 0) look_for_mistake(check);
}

static void show_trace(Question question, Text *text) {
    boggle_cell path[JUDGE_LENGTH];
    boggle_tracer *tracer =
        boggle_tracer_new(&(boggle_board){JUDGE_SIDE, JUDGE_SIDE, question.board});
    if (!tracer) out_of_memory();
    if (boggle_trace(tracer, question.word, NULL, path) == BOGGLE_YES) {
        text_add(text, "  trace:   ");
        path_print(path, strlen(question.word), text);
        text_add(text, "  (row,column from 0)\n");
    }
    boggle_tracer_free(tracer);
}

static void show_questions(const Hearing *hearing, Text *text) {
    enum { SHOWN = 3 };
    const Paper *paper = &hearing->paper;
    size_t shown = paper->count <= SHOWN ? paper->count : 1;
    size_t first =
        shown == paper->count || hearing->ruling.word >= paper->count ? 0 : hearing->ruling.word;
    for (size_t i = first; i < first + shown; i++) {
        const Question *question = &paper->questions[i];
        text_add(text, "\n");
        if (i == first || question->case_number != question[-1].case_number)
            for (size_t y = 0; y < JUDGE_SIDE; y++)
                text_printf(text, "  %-10s%.*s\n", y ? "" : "board:", JUDGE_SIDE,
                            question->board + y * JUDGE_SIDE);
        text_printf(text, "  word:     %s\n  expected: %s\n", question->word,
                    hearing->expected[i] ? "YES" : "NO");
        if (hearing->ruling.verdict == WRONG_ANSWER)
            text_printf(text, "  got:      %s\n", hearing->answers[i] ? "YES" : "NO");
        show_trace(*question, text);
    }
    if (shown < paper->count) text_printf(text, "  (one of the input's %zu words)\n", paper->count);
}

static bool save_failure(const Check *check, const char *folder, Text *text, Error *error) {
    Input input = paper_input(&check->failure.paper);
    Text command = {0};
    char *in = format_string("%s/failing.in", folder),
         *out = format_string("%s/expected.out", folder);
    for (char *const *word = check->defendant.command; *word; word++)
        text_add_shell_word(&command, *word);
    text_add(&command, " <");
    text_add_shell_word(&command, in);
    text_add(&command, " | diff -b -");
    text_add_shell_word(&command, out);
    text_add(&command, "\n");
    bool saved =
        make_folders(folder, error) &&
        input_save(&input, check->failure.expected, folder, "failing.in", "expected.out", error) &&
        write_file(folder, "reproduce.sh", &command, error);
    if (saved) text_printf(text, "\nTo reproduce it:\n  %s", text_string(&command));
    free(in);
    free(out);
    text_free(&command);
    input_free(&input);
    return saved;
}

static void show_failure(Check *check, Text *text) {
    const Ruling *ruling = &check->failure.ruling;
    if (ruling->verdict == TIME_LIMIT)
        text_printf(text, "It was still running after %g s.\n", check->defendant.limits.seconds);
    else if (ruling->verdict != WRONG_ANSWER)
        text_printf(text, "%s\n", ruling->reason.text);
    show_questions(&check->failure, text);
    text_add(text, "\n");
    text_add_wrapped(text, text_string(&check->diagnosis), 80, "");
    if (check->diagnosis.size > 0) text_add(text, "\n");
}

static void show_pass(const Check *check, Text *text) {
    const Defendant *defendant = &check->defendant;
    text_printf(text, "%s in %zu inputs; the slowest took %s of the %g s allowed.\n",
                plural((double)check->words, "word").text, check->papers,
                time_label(defendant->slowest_ns).text, defendant->limits.seconds);
    if (defendant->slowest_ns > defendant->limits.seconds * 1e9 / 10 && check->purpose.text[0])
        text_printf(text, "A slower judge may not agree. That input is built to defeat %s.\n",
                    check->purpose.text);
}

static ExitCode pronounce(Check *check, const char *out, Error *error) {
    Verdict verdict = check->failure.ruling.verdict;
    double peak_kib = check->defendant.peak_kib;
    Text text = {0};
    text_printf(&text, "%s%s%s\n", style(verdict == ACCEPTED ? GOOD : BAD), verdict_names[verdict],
                style(PLAIN));
    if (verdict == ACCEPTED)
        show_pass(check, &text);
    else
        show_failure(check, &text);
    text_printf(&text, "Peak memory: %s%s.\n", memory_label(peak_kib).text,
                peak_kib > JUDGE_MIB * 1024 ? ", which is over the judge's 64 MiB" : "");
    ExitCode code = verdict == ACCEPTED ? EXIT_DONE : EXIT_FINDING;
    if (verdict != ACCEPTED && !out)
        text_add(&text, "\nWith --out DIR, the input is saved as DIR/failing.in.\n");
    else if (verdict != ACCEPTED && !save_failure(check, out, &text, error))
        code = EXIT_ERROR;
    return finish_output(&text, code, error);
}

ExitCode check_program(char *const *command, Limits limits, uint64_t seed, const char *out,
                       Error *error) {
    Check *check = allocate(1, sizeof *check);
    check->defendant = (Defendant){.command = command, .limits = limits};
    check->random = (Random){seed};
    catch_interrupts();
    bool on_timing_paper = search(check);
    bool convicted = check->failure.ruling.verdict != ACCEPTED;
    if (convicted) investigate(check, on_timing_paper);
    progress_end();
    ExitCode code = EXIT_ERROR;
    if (convicted || !check->defendant.broken) /* Ctrl-C while shrinking keeps the best so far */
        code = pronounce(check, out, error);
    else
        *error = check->defendant.error;
    text_free(&check->diagnosis);
    free(check);
    return interrupted() ? EXIT_INTERRUPTED : code;
}
