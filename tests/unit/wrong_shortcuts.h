/* Shortcuts that look right and are not, to measure how strong the judge's tests are. */
#ifndef WRONG_SHORTCUTS_H
#define WRONG_SHORTCUTS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name; /* N in it stands for `number` */
    bool (*answer)(const char *board, const char *word, int number); /* on a board of 5x5 */
    int number;
} WrongShortcut;

extern const WrongShortcut wrong_shortcuts[];
extern const size_t wrong_shortcut_count;

/* The search that the shortcuts are added to. */
bool answer_without_shortcut(const char *board, const char *word);

#endif
