#include "check_save.h"

#include "attempt.h"
#include "base/files.h"
#include "check.h"
#include "check_view.h"
#include "problem/verdict.h"
#include "process/platform.h"
#include "test.h"

#include <stdlib.h>

static void add_check_flags(Text *command, const CheckOptions *options) {
    text_printf(command, " check%s --timeout %g --memory %.0f",
                options->format == FORMAT_HASWORD ? " --format hasword" : "", options->seconds,
                options->mib);
}

/* diff shows a wrong answer. Any other failure needs the limits, a build or many runs. */
static void add_command(Text *command, const Check *check, const char *in, const char *out) {
    bool by_diff =
        check->verdict == WRONG_ANSWER && !check->is_source && !check->clues[IS_FLAKY].is_found;
    if (!by_diff) {
        char *program = realpath(own_program(), NULL);
        text_add_shell_word(command, program ? program : "boggle-bench");
        free(program);
        add_check_flags(command, &check->options);
        text_add(command, " --input");
        text_add_shell_word(command, in);
        text_add(command, " --");
    }
    for (char *const *word = check->typed; *word; word++) text_add_shell_word(command, *word);
    if (by_diff) {
        text_add(command, " <");
        text_add_shell_word(command, in);
        text_add(command, " | diff -b -");
        text_add_shell_word(command, out);
    }
    text_add(command, "\n");
}

bool check_save(const Check *check, const char *folder, Text *text, Error *error) {
    const char *lead = *folder == '-' ? "./" : "";
    Path in = path_of("%s%s/failing.in", lead, folder),
         out = path_of("%s%s/expected.out", lead, folder);
    Text command = {0};
    add_command(&command, check, in.text, out.text);
    bool saved = test_save(&check->failure.test, folder, "failing.in", "expected.out", error) &&
                 write_file(folder, "reproduce.sh", &command, error);
    if (saved) text_printf(text, "\nTo reproduce it:\n  %s", text_string(&command));
    text_free(&command);
    return saved;
}

static bool save_portable_script(const Check *check, const char *folder, Error *error) {
    const char *name = name_in_path(check->typed[0]);
    Text script = {0}, source = {0};
    text_add(&script, "# Runs the submission in this folder on failing.in. It needs boggle-bench "
                      "on PATH, or its\n"
                      "# full path in BOGGLE_BENCH.\n"
                      "cd \"$(dirname \"$0\")\" && \"${BOGGLE_BENCH:-boggle-bench}\"");
    add_check_flags(&script, &check->options);
    text_add(&script, " --input failing.in --");
    text_add_shell_word(&script, name);
    text_add(&script, "\n");
    bool saved = read_file(check->typed[0], &source, error) &&
                 write_file(folder, name, &source, error) &&
                 write_file(folder, "reproduce.sh", &script, error);
    text_free(&source);
    text_free(&script);
    return saved;
}

bool check_save_feedback(const Check *check, const char *folder, Error *error) {
    Text text = {0};
    check_print(check, false, &text);
    text_replace(&text, check->typed[0], name_in_path(check->typed[0]));
    bool has_input = check->verdict != COMPILE_ERROR;
    if (has_input)
        text_add(
            &text,
            "\nThe input is in failing.in, and the right output in expected.out. Give that input\n"
            "to your program, or run `sh reproduce.sh` if you have boggle-bench.\n");
    bool saved = write_string(folder, "explanation.txt", text_string(&text), error) &&
                 (!has_input ||
                  (test_save(&check->failure.test, folder, "failing.in", "expected.out", error) &&
                   save_portable_script(check, folder, error)));
    text_free(&text);
    return saved;
}
