/* The output of `compare`. */
#ifndef TERMINAL_CHANGES_VIEW_H
#define TERMINAL_CHANGES_VIEW_H

#include "analysis/changes.h"
#include "analysis/findings.h"
#include "base/text.h"

void print_changes(const Analysis *before, const Analysis *after, const Changes *changes,
                   Text *text);

#endif
