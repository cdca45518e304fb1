/* The two rules of the game. What differs between them is looked up here, or in a table by RuleId.
 */
#ifndef RULE_H
#define RULE_H

typedef enum { RULE_REUSE, RULE_TABLETOP, RULE_COUNT } RuleId;

extern const char *const rule_names[]; /* NULL-ended */

#endif
