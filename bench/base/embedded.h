/* Files that the build compiles into the program (scripts/embed.sh). Those that only one folder
 * uses are declared there. */
#ifndef EMBEDDED_H
#define EMBEDDED_H

extern const char embedded_cflags[];

#endif
