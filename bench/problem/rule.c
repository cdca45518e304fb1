#include "rule.h"

const Rule *const rules[] = {[RULE_REUSE] = &reuse_rule, [RULE_TABLETOP] = &tabletop_rule};
const char *const rule_names[] = {[RULE_REUSE] = "reuse", [RULE_TABLETOP] = "tabletop", NULL};

bool is_usual_shape(RuleId rule, Shape shape) {
    Shape usual = rules[rule]->lesson.usual;
    return shape.rows == usual.rows && shape.cols == usual.cols && shape.length <= usual.length &&
           shape.count <= usual.count;
}
