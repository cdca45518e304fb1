#include "rule.h"

#include "judge_limits.h"

const char *const rule_names[] = {"reuse", "tabletop", NULL};

const Rule rules[] = {
    [RULE_REUSE] = {.unit = "word", .side = JUDGE_SIDE},
    [RULE_TABLETOP] = {.unit = "board", .side = 4, .has_one_list = true},
};
