/* Files that the build compiles into the program (scripts/embed.sh). Those that only one folder
 * uses are declared there. */
#ifndef EMBEDDED_H
#define EMBEDDED_H

extern const char embedded_cflags[];
/* The git revision of this build, such as "8e8454a" or "8e8454a-dirty"; "" if it is not known. */
extern const char embedded_commit[];

#endif
