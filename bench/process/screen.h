/* The terminal's size. */
#ifndef SCREEN_H
#define SCREEN_H

#include <stddef.h>

/* COLUMNS, else the width of the terminal on stdout, else 80. */
size_t terminal_width(void);

#endif
