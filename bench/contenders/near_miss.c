#include "near_miss.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "build.h"
#include "build_copy.h"
#include "language.h"
#include "outline.h"
#include "process/ending.h"
#include "process/process.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_other_problem(const Build *build, KnownError *known) {
    const char *source = build->text.bytes;
    bool is_word_search =
        (find_pattern(source, "(class|impl) Solution", NULL) &&
         find_pattern(source, " exist *\\(", NULL)) ||
        find_pattern(source, " exist *(= *function *)?\\((char *\\*\\* *)?board", NULL);
    if (!is_word_search || find_pattern(source, "YES|has_?word|no exist|boggle_contender", NULL))
        return false;
    known->cause = label("solves another problem, LeetCode's Word Search");
    known->advice =
        label("In Word Search a path moves to four neighbours and uses a cell only once. In BOGGLE "
              "it moves to all eight neighbours and may reuse a cell. Change those two rules, and "
              "add a main that reads the judge's input.");
    return true;
}

BuildStatus refuse_without_entry(Build *build, const Outline *outline, Error *error) {
    build->messages.size = 0;
    if (!outline) {
        fail(error, "%s has no main function", build->path);
        text_add(&build->advice,
                 "Add a main function that reads the input and prints the answers.");
        return BUILD_COMPILE_ERROR;
    }
    text_add(&build->messages,
             "A file needs a main that reads the judge's input, or one of these:\n"
             "  bool hasWord(int y, int x, const string &word)  (with a global 5x5 board)\n"
             "  bool has_word(const char *cells, int rows, int cols, const char *word)\n"
             "  const boggle_solver boggle_contender  (in C, after #include \"boggle.h\")\n");
    if (!outline->signature.text[0]) {
        fail(error, "%s has no main, hasWord, has_word or boggle_contender", build->path);
        return BUILD_COMPILE_ERROR;
    }
    fail(error, "%s has no main, and its %s cannot be called", build->path,
         outline->signature.text);
    if (outline->is_nested)
        text_printf(&build->advice,
                    "Its %s is inside a class or a function. Move it and its board to the top "
                    "level of the file.",
                    outline->signature.text);
    else
        text_printf(
            &build->advice,
            "It has %s. Add a function that calls it, outside any class or namespace, such as "
            "bool has_word(const char *cells, int rows, int cols, const char *word).",
            outline->signature.text);
    return BUILD_COMPILE_ERROR;
}

BuildStatus refuse_without_board(Build *build, const char *finding, Error *error) {
    build->messages.size = 0;
    fail(error, "%s: found no board for %s", build->path, build->book.name.text);
    text_printf(
        &build->advice,
        "%s%s%s needs a global board that is not const and has 5x5 letters from [0][0]: a "
        "char array, five strings, or a vector of strings or of vector<char>. Only the board is "
        "filled: main is not run, so all other globals keep their first values.",
        finding, *finding ? ". " : "", build->book.name.text);
    return BUILD_COMPILE_ERROR;
}

void refuse_in_namespace(Build *build, Error *error) {
    int size = 0;
    const char *name =
        find_pattern(text_string(&build->messages),
                     "did you mean [^[:alnum:]_]*([[:alnum:]_:]*)::has_?word", &size);
    if (!name) return;
    fail(error, "%s: its function is inside a namespace", build->path);
    text_printf(&build->advice, "After the end of that namespace, add: using namespace %.*s;", size,
                name);
    build->messages.size = 0;
}

/* The name that a linker or a loader could not find, or "". */
static Label undefined_name(const char *said) {
    static const char *const patterns[] = {
        "undefined reference to .([^']*)'", /* GNU ld */
        "undefined symbol:? \"?([^\"]*)",   /* lld, and the loaders of glibc and FreeBSD */
        "\"_?(.*)\", referenced from",      /* the linker of macOS, where names start with _ */
        "symbol not found.* '?_([^']*)",    /* its loader */
        ": (.*): symbol not found",         /* the loader of musl */
    };
    int size = 0;
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        const char *name = find_pattern(said, patterns[i], &size);
        if (name) return label("%.*s", size, name);
    }
    return label("%s", "");
}

/* A loader gives a C++ name as it is in the object: _Z7inRangeii for inRange(int, int). Without -n,
 * a Mac's c++filt would take off another underscore. */
static Label readable_name(const Build *build, Label name) {
    Outcome outcome;
    Error ignored;
    if (!build_run_script(build, "c++filt -n \"$1\"", (const char *[]){name.text, NULL}, &outcome,
                          &ignored))
        return name;
    if (ended_well(outcome.ending)) name = error_line(text_string(&outcome.output));
    outcome_free(&outcome);
    return name;
}

bool lacks_definition(Build *build, const char *said, Error *error) {
    KnownError known;
    if (!undefined_name(said).text[0] || !find_known_error(build, said, &known)) return false;
    build->messages.size = 0;
    fail(error, "%s: %s", build->path, known.cause.text);
    text_add(&build->advice, known.advice.text);
    return true;
}

#define PYTHON_2                                                                                   \
    "written for Python 2",                                                                        \
        "This is Python 2 under Python 3. Change it to print(...), input() and range(), or give "  \
        "the command: check -- python2 FILE."

static const struct {
    const char *pattern, *cause, *advice;
} known_errors[] = {
    {"Missing parentheses in call to 'print'|name '(raw_input|xrange)' is not defined", PYTHON_2},
    {"name 'ABCDE' is not defined", "takes its input for code",
     "Python 2's input() runs the line as code. Use raw_input(), or run it with python3."},
    {"error: '?(stdafx|pch)\\.h", "includes a header of Visual Studio",
     "Remove the #include of stdafx.h or pch.h, which only Visual Studio has. Include the standard "
     "headers that the code needs in its place."},
    {"error: '?([a-z]*windows?|conio)\\.h", "includes a header of Windows",
     "The judge has no headers of Windows. Remove that #include, and the calls that need it."},
    {"(error|undefined).*(scanf|strcpy|gets|freopen)_s", "uses a function of Visual Studio",
     "Functions that end in _s, such as scanf_s, are only in Visual Studio. Use scanf and the "
     "like, without the size after each buffer."},
};

static Path path_beside(const Build *build, const char *name) {
    return path_of("%.*s%s", (int)(name_in_path(build->path) - build->path), build->path, name);
}

/* The name again if it is that of another file beside the user's; else "". */
static Label sibling(const Build *build, Label name) {
    bool exists = !strchr(name.text, '/') && strcmp(name_in_path(build->path), name.text) != 0 &&
                  access(path_beside(build, name.text).text, F_OK) == 0;
    return exists ? name : label("%s", "");
}

static Label sibling_in_language(const Build *build, const char *stem, int size) {
    return sibling(build, label("%.*s%s", size, stem, strrchr(build->path, '.')));
}

/* Most tools name the file that they miss. */
static Label missing_file(const Build *build, const char *said) {
    static const char *const patterns[] = {"No module named '([^'.]*)",
                                           "Cannot find module '[^']*/([^'/.]*)[^'/]*'",
                                           "symbol: *class ([^ ]*)$", "symbol: *variable ([^ ]*)$",
                                           "file not found for module `([^`]*)"};
    int size = 0;
    const char *header =
        find_pattern(said, "fatal error: '?([^':]*)(: No such file|' file not found)", &size);
    Label name = header ? sibling(build, label("%.*s", size, header)) : label("%s", "");
    for (size_t i = 0; i < COUNT_OF(patterns) && !name.text[0]; i++) {
        const char *stem = find_pattern(said, patterns[i], &size);
        if (stem) name = sibling_in_language(build, stem, size);
    }
    return name;
}

static bool mentions(const char *path, const char *undefined) {
    Text text = {0};
    Error ignored;
    struct stat status;
    Label name = label("%.*s", (int)strcspn(undefined, "(["), undefined);
    const char *scope_end = strrchr(name.text, ':');
    bool found = lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                 read_file(path, &text, &ignored) &&
                 strstr(text_string(&text), scope_end ? scope_end + 1 : name.text);
    text_free(&text);
    return found;
}

/* A linker names no file. It is the one that goes with an included header, if it has that name. */
static Label file_that_defines(const Build *build, const char *undefined) {
    int size = 0;
    for (const char *at = build->text.bytes;
         (at = find_pattern(at, "^ *#include *\"([^\".]*)\\.h", &size));) {
        Label name = sibling_in_language(build, at, size);
        if (name.text[0] && mentions(path_beside(build, name.text).text, undefined)) return name;
    }
    return label("%s", "");
}

bool find_known_error(const Build *build, const char *said, KnownError *known) {
    enum { WIDEST_NAME = 80 }; /* with all its types, a C++ name may not fit in a label */
    for (size_t i = 0; i < COUNT_OF(known_errors); i++)
        if (find_pattern(said, known_errors[i].pattern, NULL)) {
            *known = (KnownError){label("%s", known_errors[i].cause),
                                  label("%s", known_errors[i].advice)};
            return true;
        }
    if (!build) return false;
    Label file = missing_file(build, said), name = undefined_name(said);
    bool lacks_name = name.text[0] && build->language->is_c_family;
    if (lacks_name) name = readable_name(build, name);
    if (lacks_name && !file.text[0]) file = file_that_defines(build, name.text);
    if (file.text[0]) {
        known->cause = label("needs %s, but a submission is one file", file.text);
        known->advice = label(
            "A submission is one file, as on the judge. Copy the code of %s into it.", file.text);
        return true;
    }
    if (!lacks_name) return false;
    name = shortened(name.text, WIDEST_NAME);
    known->cause = label("uses %s, but does not define it", name.text);
    known->advice =
        label("Add the definition of %s to the file. If it is there, check that its name and "
              "types are the same as in the declaration.",
              name.text);
    return true;
}
