/* Reads what we wrote, also after a crash cut it short or a spreadsheet saved it again. */
#ifndef RUNFOLDER_CSV_READ_H
#define RUNFOLDER_CSV_READ_H

#include "base/error.h"
#include "base/text.h"
#include "csv.h"

#include <stdbool.h>
#include <stddef.h>

/* Parses in place. Columns are found by name, and others are ignored. Those after the first
 * `required` may be missing: a number is then NAN, and a choice its first. */
bool csv_parse(Text *csv, const char *file, const Column *columns, size_t required,
               size_t record_size, CsvTable *table, Error *error);

#endif
