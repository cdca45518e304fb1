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
#include <unistd.h>

bool is_other_problem(Build *build, Error *error) {
    const char *source = text_string(&build->text);
    bool is_word_search =
        (find_pattern(source, "(class|impl) Solution", NULL) &&
         find_pattern(source, " exist *\\(", NULL)) ||
        find_pattern(source, " exist *(= *function *)?\\((char *\\*\\* *)?board", NULL);
    if (!is_word_search || find_pattern(source, "YES|has_?word|no exist|boggle_contender", NULL))
        return false;
    fail(error, "%s solves another problem, LeetCode's Word Search", build->path);
    text_add(&build->advice,
             "In Word Search a path moves to four neighbours and uses a cell only once. In BOGGLE "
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

/* A loader gives a C++ name as it is in the object: _Z7inRangeii for inRange(int, int). */
static Label readable_name(const Build *build, Label name) {
    Outcome outcome;
    Error ignored;
    if (!build_run_script(build, "c++filt \"$1\"", (const char *[]){name.text, NULL}, &outcome,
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

/* The name of a file of the same language beside the user's, or "". */
static Label sibling(const Build *build, const char *stem, int size) {
    Label name = label("%.*s%s", size, stem, strrchr(build->path, '.'));
    const char *own = name_in_path(build->path);
    Path path = path_of("%.*s%s", (int)(own - build->path), build->path, name.text);
    return strcmp(own, name.text) != 0 && access(path.text, F_OK) == 0 ? name : label("%s", "");
}

/* Most tools name what they miss. A linker does not, but a header of the same name does. */
static Label missing_file(const Build *build, const char *said) {
    static const char *const patterns[] = {"No module named '([^'.]*)",
                                           "Cannot find module '[^']*/([^'/.]*)[^'/]*'",
                                           "symbol: *class ([^ ]*)$", "symbol: *variable ([^ ]*)$",
                                           "file not found for module `([^`]*)"};
    int size = 0;
    Label name = {""};
    for (size_t i = 0; i < COUNT_OF(patterns) && !name.text[0]; i++) {
        const char *stem = find_pattern(said, patterns[i], &size);
        if (stem) name = sibling(build, stem, size);
    }
    if (!undefined_name(said).text[0]) return name;
    for (const char *at = build->text.bytes;
         !name.text[0] && (at = find_pattern(at, "#include *\"([^\".]*)\\.h", &size));)
        name = sibling(build, at, size);
    return name;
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
    if (file.text[0]) {
        known->cause = label("needs %s, but a submission is one file", file.text);
        known->advice = label(
            "A submission is one file, as on the judge. Copy the code of %s into it.", file.text);
        return true;
    }
    if (!name.text[0] || !build->language->is_c_family) return false;
    name = shortened(readable_name(build, name).text, WIDEST_NAME);
    known->cause = label("uses %s, but does not define it", name.text);
    known->advice =
        label("Add the definition of %s to the file. If it is there, check that its name and "
              "types are the same as in the declaration.",
              name.text);
    return true;
}
