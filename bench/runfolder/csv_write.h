/* Writing the rows of a CSV file. */
#ifndef RUNFOLDER_CSV_WRITE_H
#define RUNFOLDER_CSV_WRITE_H

#include "base/text.h"
#include "csv.h"

/* Text that a spreadsheet would take for a formula gets an apostrophe, which reading removes. */
void csv_add_text(Text *csv, const char *text);
void csv_add_header(Text *csv, const Column *columns);
void csv_add_record(Text *csv, const Column *columns, const void *record);

#endif
