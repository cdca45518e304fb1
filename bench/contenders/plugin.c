#include "plugin.h"

#include "base/files.h"
#include "base/label.h"
#include "build.h"
#include "language.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

extern const char embedded_block_counter_c[], embedded_count_lines_py[], embedded_entry_c[];

/* libboggle's functions are found in the program that loads the object. */
#ifdef __APPLE__
#define SHARED "-shared -undefined dynamic_lookup"
#else
#define SHARED "-shared"
#endif

/* As the built-in solvers have it: code elsewhere in the file cannot shift a loop across a line of
 * the instruction cache. */
#define FIXED_ALIGNMENT "-falign-functions=64"

/* Compiles the source and its entry points as one unit, into a file of the folder. `how` is shell
 * text. */
static BuildStatus compile_unit(Build *build, const char *output, const char *how, Error *error) {
    static const char *const kinds[] = {[FILE_PROGRAM] = "PROGRAM",
                                        [FILE_HAS_WORD] = "HAS_WORD",
                                        [FILE_SOLVER] = "SOLVER",
                                        [FILE_BOOK] = "BOOK"};
    Label name = label("entry%s", copy_ending(build->path).text),
          function = label("-DBOGGLE_FUNCTION=%s", build->book.name.text),
          board = label("-DBOGGLE_BOARD=%s", build->book.board.text);
    if (!write_string(build->folder, name.text, embedded_entry_c, error)) return BUILD_FAILED;
    Path arguments = path_of("-fPIC -fvisibility=hidden " FIXED_ALIGNMENT
                             " -DBOGGLE_%s -DBOGGLE_TAKES_STRING=%d \"$@\" -include \"$source\" "
                             "\"$dir/%s\" -o \"$dir/%s\" %s",
                             kinds[build->kind], build->book.takes_string, name.text, output, how);
    return build_with(build, arguments.text, (const char *[]){function.text, board.text, NULL},
                      error);
}

BuildStatus build_plugin(Build *build, Error *error) {
    return compile_unit(build, "object", "-lm " SHARED, error);
}

BuildStatus build_with_direct_thread_locals(Build *build, Error *error) {
    return compile_unit(build, DIRECT_OBJECT_FILE, "-ftls-model=initial-exec -lm " SHARED, error);
}

/* AddressSanitizer does not guard common symbols, which Apple's clang makes of globals. From GCC 15
 * on, the library's own assertions would abort before it could name the line. */
BuildStatus build_sanitized(Build *build, Error *error) {
    build->is_settled = true;
    Label how = label("-O0 -g1 -fsanitize=address,undefined -fsanitize-recover=address "
                      "-fno-common -D_GLIBCXX_NO_ASSERTIONS -lm %s",
                      build->kind == FILE_PROGRAM ? "" : "-Dmain=boggle_unused_main");
    return compile_unit(build, "sanitized", how.text, error);
}

/* gcc counts every basic block. Unless it is told otherwise, clang counts edges, and leaves out
 * those that others imply. gcc refuses the options that tell it. */
static const char *options_to_count_blocks(const Build *build) {
    Label version, flags;
    build_describe(build, &version, &flags);
    return strstr(version.text, "clang") ? ",bb,no-prune" : "";
}

/* Inlining would merge the blocks of some levels of a recursion and not of others, so that the
 * counts would not grow evenly. The counter is compiled apart, or it would count itself. */
static BuildStatus build_block_counter(Build *build, Error *error) {
    Label name = label("counter%s", copy_ending(build->path).text),
          counted = label("-c -fno-inline -fsanitize-coverage=trace-pc%s",
                          options_to_count_blocks(build)),
          link = label("-O2 \"$dir/unit.o\" \"$dir/%s\" -o \"$dir/" COUNTING_FILE "\" -lm %s",
                       name.text,
                       build->kind == FILE_PROGRAM ? "-DBOGGLE_PROGRAM"
                                                   : "-fPIC -fvisibility=hidden " SHARED);
    if (!write_string(build->folder, name.text, embedded_block_counter_c, error))
        return BUILD_FAILED;
    BuildStatus status = compile_unit(build, "unit.o", counted.text, error);
    return status == BUILD_DONE ? build_with(build, link.text, NULL, error) : status;
}

BuildStatus build_counting(Build *build, Error *error) {
    if (build->language->is_c_family) return build_block_counter(build, error);
    return write_string(build->folder, COUNTING_FILE, embedded_count_lines_py, error)
               ? BUILD_DONE
               : BUILD_FAILED;
}

/* Python's command hands its further arguments to the interpreter, ahead of the source. */
void counting_command(const Build *build, char *path, char *command[MOST_RUN_WORDS]) {
    size_t count = 0;
    for (; !build->language->is_c_family && build->command[count]; count++)
        command[count] = build->command[count];
    command[count] = path;
    command[count + 1] = NULL;
}

double steps_reported(const char *errors) {
    static const char mark[] = "\nboggle_steps ";
    const char *at = strstr(errors, mark);
    return at ? strtod(at + strlen(mark), NULL) : NAN;
}
