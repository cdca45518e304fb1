#include "arguments.h"
#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/terminal.h"
#include "base/text.h"
#include "boggle.h"
#include "command.h"
#include "contenders/function_program.h"
#include "contenders/protocol.h"
#include "contenders/repeater.h"
#include "help.h"
#include "measure/reference_process.h"
#include "measure/worker_main.h"
#include "names.h"
#include "process/platform.h"
#include "process/process.h"
#include "process/supervisor.h"
#include "search/worst.h"

#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *command_name(const void *context, size_t index) {
    (void)context;
    return command_at(index) ? command_at(index)->name : NULL;
}

static bool check_vector_path(Error *error) {
    const char *forced = getenv("BOGGLE_VECTOR"), *path = NULL;
    if (!forced || !*forced || strcmp(forced, boggle_vector_path()) == 0) return true;
    Label here = {""};
    bool available = false;
    for (size_t i = 0; (path = boggle_vector_path_at(i, &available)); i++)
        if (available) here = label("%s%s%s", here.text, here.text[0] ? ", " : "", path);
    return fail(error, "BOGGLE_VECTOR is \"%s\", but this machine has only %s", forced, here.text);
}

static ExitCode run_subcommand(const char *name, char *const *typed, Error *error) {
    size_t index = 0;
    if (!find_name("command", name, command_name, NULL, &index, error)) return EXIT_ERROR;
    const Command *command = command_at(index);
    Arguments arguments;
    ExitCode code = EXIT_ERROR;
    bool parsed = parse_arguments(command, typed, &arguments, error);
    if (parsed && arguments.wants_help) {
        Text help = {0};
        add_help(command, &help);
        code = finish_output(&help, EXIT_DONE, error);
    } else if (parsed && check_vector_path(error)) {
        code = command->run(&arguments, error);
    }
    arguments_free(&arguments);
    return code;
}

static ExitCode dispatch(char *const *words, Error *error) {
    static char *const help_flag[] = {"--help", NULL};
    const char *first = words[0];
    Text text = {0};
    if (!first) {
        fail(error, "no command given: try `boggle-bench --help`");
        return EXIT_ERROR;
    }
    if (strcmp(first, "help") == 0 && words[1]) return run_subcommand(words[1], help_flag, error);
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        add_overview(&text);
    else if (strcmp(first, "--version") == 0)
        text_add(&text, "boggle-bench " BOGGLE_VERSION "\n");
    else if (strcmp(first, "--man") == 0)
        add_man_page(&text);
    else
        return run_subcommand(first, words + 1, error);
    return finish_output(&text, EXIT_DONE, error);
}

/* Undoes what a parent may have left: no file of ours may land on a standard descriptor. */
static void settle_in(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0) /* opened the wrong way, so that using it still fails */
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    signal(SIGPIPE, SIG_DFL); /* a closed pipe ends the program quietly */
    signal(SIGXFSZ, SIG_IGN); /* a file that is too large is a failed write like any other */
    signal(SIGCHLD, SIG_DFL);
}

int main(int argc, char **argv) {
    if (argc < 1) return EXIT_ERROR;
    remember_program(argv[0]);
    if (argc > 1 && strcmp(argv[1], SUPERVISOR_FLAG) == 0) return supervisor_main(argv + 2);
    if (argc > 1 && strcmp(argv[1], WORKER_FLAG) == 0) return worker_main(argv + 2);
    if (argc > 2 && strcmp(argv[1], REFERENCE_FLAG) == 0) return reference_main(argv[2]);
    if (argc > 1 && strcmp(argv[1], REPEATER_FLAG) == 0) return repeater_main(argv + 2);
    if (argc > 1 && strcmp(argv[1], SEARCH_FLAG) == 0) return search_main();
    if (argc > 2 && strcmp(argv[1], FUNCTION_FLAG) == 0) return function_main(argv[2]);
    settle_in();
    Error error = {""};
    ExitCode code = dispatch(argv + 1, &error);
    if (code == EXIT_ERROR) note("%s", error.text);
    return (int)code;
}
