/* Numbers as people read them. A label is a value, so time_label(ns).text can be an argument. */
#ifndef LABEL_H
#define LABEL_H

#include "boggle.h"
#include "error.h"

#include <stddef.h>

typedef struct {
    char text[256];
} Label;

Label label(const char *format, ...) PRINTF_LIKE(1, 2); /* cut short if it is too long */
Label shortened(const char *string, size_t width);      /* ends in an ellipsis if it was longer */
Label name_within(const char *name, size_t width);      /* has it in the middle */
Label whole_label(double number);                       /* 77,734,153 */
Label rounded_label(double number);                     /* three figures: 6.46, 345,000 */
Label compact_label(double number);                     /* two figures: 6.5, 65, 350k, 6.5M */
Label time_label(double ns);                            /* 2.20 ns ... 5.10 hours */
Label round_time(double ns, int figures);               /* at most that many: 3 s, not 3.00 s */
Label memory_label(double kib);
Label plural(double number, const char *noun); /* 1 word; 2,048 words */
Label count_label(boggle_count count);         /* exact, or "about 3.1e+81" */

#endif
