#include "plugin.h"

#include "base/files.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

extern const char embedded_block_counter_c[], embedded_entry_c[], embedded_boggle_h[];

/* libboggle's functions are found in the program that loads the object. */
#ifdef __APPLE__
#define SHARED "-shared", "-undefined", "dynamic_lookup"
#else
#define SHARED "-shared"
#endif

/* As the built-in solvers have it: code elsewhere in the file cannot shift a loop across a line of
 * the instruction cache. */
#define FIXED_ALIGNMENT "-falign-functions=64"

static bool write_beside(const Build *build, const char *name, const char *content, Error *error) {
    Text text = {0};
    text_add(&text, content);
    bool written = write_file(build->folder, name, &text, error);
    text_free(&text);
    return written;
}

/* Does a line of the assembly start with this label, with or without Mach-O's underscore? */
static bool defines(const char *assembly, const char *start) {
    return strstr(assembly, label("\n%s", start).text) ||
           strstr(assembly, label("\n_%s", start).text);
}

BuildStatus find_file_kind(Build *build, FileKind *kind, Error *error) {
    static const struct {
        const char *start;
        FileKind kind;
    } labels[] = {{"main:", FILE_PROGRAM},
                  {"boggle_contender:", FILE_SOLVER},
                  {"has_word:", FILE_HAS_WORD},
                  {"_Z8has_word", FILE_HAS_WORD}, /* in C++ */
                  {"_ZL8has_word", FILE_HAS_WORD}};
    if (!write_beside(build, "boggle.h", embedded_boggle_h, error)) return BUILD_FAILED;
    char *path = format_string("%s/listing.s", build->folder);
    const char *arguments[] = {"-O0",         "-fno-lto", "-I", build->folder, "-S",
                               build->source, "-o",       path, NULL};
    BuildStatus status = build_with(build, arguments, error);
    Text assembly = {0};
    if (status == BUILD_DONE && !read_file(path, &assembly, error)) status = BUILD_FAILED;
    size_t found = 0;
    while (found < COUNT_OF(labels) && !defines(text_string(&assembly), labels[found].start))
        found++;
    text_free(&assembly);
    free(path);
    if (status != BUILD_DONE) return status;
    if (found < COUNT_OF(labels)) {
        *kind = labels[found].kind;
        build->is_in_process = *kind != FILE_PROGRAM;
        return BUILD_DONE;
    }
    text_free(&build->messages);
    text_add(&build->messages,
             "To be timed in process, a file defines one of these, and no main:\n"
             "    bool has_word(const char *cells, int rows, int cols, const char *word)\n"
             "    const boggle_solver boggle_contender    (in C, after #include \"boggle.h\")\n");
    fail(error, "%s defines no has_word, boggle_contender or main", build->path);
    return BUILD_COMPILE_ERROR;
}

/* The source and its entry point, as one object. */
static BuildStatus compile_unit(Build *build, FileKind kind, bool counting, const char *object,
                                Error *error) {
    static const char *const switches[] = {[FILE_PROGRAM] = "-DBOGGLE_ENTRY_MAIN",
                                           [FILE_HAS_WORD] = "-DBOGGLE_ENTRY_HAS_WORD",
                                           [FILE_SOLVER] = "-DBOGGLE_ENTRY_SOLVER"};
    Label name = label("entry%s", strrchr(build->source, '.'));
    if (!write_beside(build, name.text, embedded_entry_c, error)) return BUILD_FAILED;
    char *unit = format_string("%s/%s", build->folder, name.text);
    const char *arguments[] = {"-fPIC",
                               "-fvisibility=hidden",
                               FIXED_ALIGNMENT,
                               switches[kind],
                               "-I",
                               build->folder,
                               "-include",
                               build->source,
                               "-c",
                               unit,
                               "-o",
                               object,
                               counting ? "-fsanitize-coverage=trace-pc" : NULL,
                               NULL};
    BuildStatus status = build_with(build, arguments, error);
    free(unit);
    return status;
}

/* The counter is compiled here, apart from the unit, so that it does not count itself. */
static BuildStatus link_unit(Build *build, FileKind kind, bool counting, const char *object,
                             const char *path, Error *error) {
    Label name = label("counter%s", strrchr(build->source, '.'));
    if (!write_beside(build, name.text, counting ? embedded_block_counter_c : "extern int none;\n",
                      error))
        return BUILD_FAILED;
    char *counter = format_string("%s/%s", build->folder, name.text);
    const char *arguments[] = {"-fPIC", "-fvisibility=hidden",
                               object,  counter,
                               "-o",    path,
                               "-lm",   kind == FILE_PROGRAM ? NULL : SHARED,
                               NULL};
    BuildStatus status = build_with(build, arguments, error);
    free(counter);
    return status;
}

BuildStatus build_plugin(Build *build, FileKind kind, bool counting, char **path, Error *error) {
    char *object = format_string("%s/unit.o", build->folder);
    *path = format_string("%s/%s", build->folder, counting ? "counting" : "timed");
    BuildStatus status = compile_unit(build, kind, counting, object, error);
    if (status == BUILD_DONE) status = link_unit(build, kind, counting, object, *path, error);
    free(object);
    return status;
}

double blocks_reported(const char *errors) {
    static const char mark[] = "\nboggle_blocks ";
    const char *at = strstr(errors, mark);
    return at ? strtod(at + strlen(mark), NULL) : NAN;
}
