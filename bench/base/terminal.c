#include "terminal.h"

#include "text.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool progress_shown;
static volatile sig_atomic_t interrupt_seen, resumption_count;

static bool is_smart_terminal(int descriptor) {
    const char *term = getenv("TERM");
    return isatty(descriptor) && !(term && strcmp(term, "dumb") == 0);
}

const char *style(Style wanted) {
    static const char *const codes[] = {
        [PLAIN] = "\033[0m",  [BOLD] = "\033[1m", [DIM] = "\033[2m",    [GOOD] = "\033[1;32m",
        [BAD] = "\033[1;31m", [RED] = "\033[31m", [GREEN] = "\033[32m", [BLUE] = "\033[34m"};
    static int coloured = -1;
    if (coloured < 0) {
        const char *no_colour = getenv("NO_COLOR");
        coloured = is_smart_terminal(STDOUT_FILENO) && !(no_colour && *no_colour);
    }
    return coloured ? codes[wanted] : "";
}

void note(const char *format, ...) {
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    progress_end();
    fprintf(stderr, "boggle-bench: %s\n", make_printable(line));
}

enum { PROGRESS_WIDTH = 76 };

bool shows_progress(void) {
    return is_smart_terminal(STDERR_FILENO);
}

void progress(const char *format, ...) {
    if (!shows_progress()) return;
    char line[PROGRESS_WIDTH + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%s\033[K", make_printable(line));
    progress_shown = true;
}

void progress_end(void) {
    if (progress_shown) fputs("\r\033[K", stderr);
    progress_shown = false;
}

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupt_seen = 1;
}

void on_signal(int number, void (*handler)(int), int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void catch_interrupts(void) {
    on_signal(SIGINT, on_interrupt, 0);
    on_signal(SIGTERM, on_interrupt, 0);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) on_signal(SIGHUP, on_interrupt, 0); /* not nohup */
}

bool interrupted(void) {
    return interrupt_seen;
}

bool acknowledge_interrupt(void) {
    bool was = interrupt_seen;
    interrupt_seen = 0;
    return was;
}

static void on_resume(int signal_number) {
    (void)signal_number;
    resumption_count++;
}

long resumptions(void) {
    on_signal(SIGCONT, on_resume, SA_RESTART);
    return resumption_count;
}
