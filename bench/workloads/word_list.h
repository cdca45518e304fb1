/* The word list of a run: the user's, the system's, or made up. */
#ifndef WORKLOADS_WORD_LIST_H
#define WORKLOADS_WORD_LIST_H

#include "base/error.h"
#include "base/label.h"
#include "boggle.h"
#include "problem/input.h"

#include <stdbool.h>

/* The words of A-Z in the file, or in the system's list if `path` is NULL, or made-up ones if the
 * system has none. `origin` receives which, in words. */
bool dictionary_load(boggle_words *dictionary, RuleId rule, const char *path, Label *origin,
                     Error *error);
/* Words that look like English and are not, the same ones everywhere. */
void make_up_words(boggle_words *words);

#endif
