/* Files that the build compiles into the program (scripts/embed.sh). Those of a folder's own
 * embedded/ are declared where they are used. */
#ifndef EMBEDDED_H
#define EMBEDDED_H

extern const char embedded_cflags[];
extern const char embedded_report_css[];
extern const char embedded_style_gp[], embedded_lines_gp[], embedded_heat_gp[],
    embedded_ladder_gp[];

#endif
