/* The rules by number. rule.h says what each one is. */
#ifndef RULE_ID_H
#define RULE_ID_H

typedef enum { RULE_REUSE, RULE_TABLETOP, RULE_COUNT } RuleId;

#endif
