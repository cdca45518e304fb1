#include "rule.h"

#include <stddef.h>

const char *const rule_names[] = {"reuse", "tabletop", NULL};
