/* Talking to the person: messages and progress on stderr, colour on stdout, and Ctrl-C. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include "error.h"

#include <stdbool.h>

typedef enum { PLAIN, BOLD, DIM, GOOD, BAD, RED, GREEN, BLUE } Style;

/* The escape code that starts a style; "" unless stdout is a terminal and NO_COLOR is unset. */
const char *style(Style wanted);

/* One line on stderr, after the program's name. */
void note(const char *format, ...) PRINTF_LIKE(1, 2);
/* A line on stderr that the next one replaces; nothing unless stderr is a terminal. */
void progress(const char *format, ...) PRINTF_LIKE(1, 2);
void progress_end(void);
bool shows_progress(void);

void on_signal(int number, void (*handler)(int), int flags); /* those of sigaction */
/* From here on Ctrl-C, SIGTERM and SIGHUP only set a flag, and interrupt a wait. */
void catch_interrupts(void);
bool interrupted(void);
/* Forgets the flag, so that finished work can still be reported. Returns what it was. */
bool acknowledge_interrupt(void);
/* How often the process has gone on after being suspended (Ctrl-Z), since the first call. */
long resumptions(void);

#endif
