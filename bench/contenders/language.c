#include "language.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"

#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define BASIC_BLOCK "a basic block entered, without inlining"
#define C_ARGUMENTS "\"$source\" -o \"$dir/program\" -lm"

/* Java and node do not size their stacks by the system's limit; they get the judge's 64 MiB.
 * Java's heap starts small, so that garbage is collected before it counts as memory. */
static const Language languages[] = {
    {.name = "C",
     .endings = ".c ",
     .tool = "${CC:-cc}",
     .find_toolchain = "find_c ${CC:-cc}",
     .flags = "${CFLAGS:--O2}",
     .in_process_flags = "${CFLAGS:--O3}",
     .version = "--version",
     .arguments = C_ARGUMENTS,
     .run = {"$program"},
     .least_program = "int main(void) { return 0; }\n",
     .older_dialect = "gnu11",
     .algospot_flags = "-std=c11 -pedantic-errors",
     .kattis_flags = "-std=gnu17",
     .step = BASIC_BLOCK,
     /* The first is for GCC 14 and later, and the rest are for clang 15 and later. */
     .leniency = "-fpermissive -Wno-error=implicit-int -Wno-error=implicit-function-declaration "
                 "-Wno-error=int-conversion -Wno-error=incompatible-pointer-types "
                 "-Wno-error=return-type",
     .is_c_family = true},
    {.name = "C++",
     .endings = ".cpp .cc .cxx .c++ .C ",
     .tool = "${CXX:-c++}",
     .find_toolchain = "find_c ${CXX:-c++}",
     .flags = "${CXXFLAGS:--O2 -std=gnu++17}",
     .in_process_flags = "${CXXFLAGS:--O3 -std=gnu++17}",
     .version = "--version",
     .arguments = C_ARGUMENTS,
     .run = {"$program"},
     .least_program = "int main() {}\n",
     .older_dialect = "gnu++11",
     .algospot_flags = "-std=c++0x -pedantic-errors",
     .kattis_flags = "-std=gnu++2b", /* gnu++23, by the name that more compilers know */
     .step = BASIC_BLOCK,
     .is_c_family = true},
    /* Its $program starts the interpreter itself: a version manager's wrapper can take longer than
     * the submission. */
    {.name = "Python",
     .endings = ".py .py3 ",
     .tool = "\"${tool:-python3}\"",
     .find_toolchain = "find_python",
     .flags = "",
     .version = "--version",
     .arguments =
         "-I -c 'import importlib.util, shlex, sys; sys.tracebacklimit = 0; "
         "text = importlib.util.decode_source(open(sys.argv[1], \"rb\").read()); "
         "compile(text, sys.argv[1], \"exec\"); "
         "print(\"exec\", shlex.quote(sys.executable), \"\\\"$@\\\"\", shlex.quote(sys.argv[1]))' "
         "\"$source\" > \"$dir/program\"",
     .run = {"/bin/sh", "$program"},
     .least_program = "\n",
     .step = "a line executed"},
    {.name = "Java",
     .endings = ".java ",
     .tool = "\"${tool:-javac}\"",
     .find_toolchain = "find_java",
     .flags = "",
     .version = "-version",
     .arguments = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "
                  "-J-Duser.language=en "
                  "-encoding UTF-8 -cp \"$dir\" -d \"$dir\" \"$source\"",
     .run = {"$java", "-Xss64m", "-Xms8m", "$heap", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp",
             "$dir", "$class"},
     .least_program = "class Main {}\n",
     .runtime_mib = 64},
    {.name = "Rust",
     .endings = ".rs ",
     .tool = "\"${tool:-rustc}\"",
     .find_toolchain = "find_rust",
     .flags = "-O --edition 2021",
     .version = "--version",
     .arguments = "\"$source\" -o \"$dir/program\"",
     .run = {"$program"},
     .least_program = "fn main() {}\n"},
    {.name = "JavaScript",
     .endings = ".js .cjs .mjs ",
     .tool = "\"${tool:-node}\"",
     .find_toolchain = "find_node",
     .flags = "",
     .version = "--version",
     .arguments = "--check \"$source\"",
     .run = {"$node", "--stack-size=64000", "$source"},
     .least_program = "\n",
     .keeps_ending = true},
    /* Without the build mode, a package other than main would give an archive and no error. */
    {.name = "Go",
     .endings = ".go ",
     .tool = "cd \"$dir\" && \"${tool:-go}\"",
     .find_toolchain = "find_go",
     .flags = "",
     .version = "version",
     .arguments = "build -buildmode=exe -o \"$dir/program\" \"$source\"",
     .run = {"$program"},
     .least_program = "package main\nfunc main() {}\n"},
};

const Language *language_at(size_t index) {
    return index < COUNT_OF(languages) ? &languages[index] : NULL;
}

typedef int Compare(const char *a, const char *b, size_t size);

/* Its place in a list of endings, or NULL. */
static const char *find_ending(const char *list, const char *ending, Compare *compare) {
    size_t size = ending ? strlen(ending) : 0;
    for (const char *known = list; ending && *known; known += strcspn(known, " ") + 1)
        if (strcspn(known, " ") == size && compare(known, ending, size) == 0) return known;
    return NULL;
}

static const Language *find_language(const char *ending, Compare *compare) {
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        if (find_ending(languages[i].endings, ending, compare)) return &languages[i];
    return NULL;
}

/* The exact case is tried first, since .C is C++. */
const Language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    const Language *exact = find_language(ending, strncmp);
    return exact ? exact : find_language(ending, strncasecmp);
}

Label copy_ending(const char *path) {
    const Language *language = language_of(path);
    const char *known = language->endings;
    if (language->keeps_ending) known = find_ending(known, strrchr(path, '.'), strncasecmp);
    return label("%.*s", (int)strcspn(known, " "), known);
}

static bool starts_like_source(const char *path) {
    char start[4096] = "";
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); /* it may be a named pipe */
    if (file < 0) return false;
    bool has_bytes = read(file, start, sizeof start - 1) > 0;
    close(file);
    return has_bytes &&
           find_pattern(start,
                        "^(#include *[<\"]|import (java|sys)|def [a-z_]+ *\\(|package main)|"
                        "(int|void|fn) main *\\(",
                        NULL);
}

const char *unusable_file_reason(const char *path) {
    static const char archives[] = ".zip .7z .rar .tar .gz .tgz .bz2 .xz .egg .alz .jar ",
                      other_languages[] = ".kt .scala .cs .rb .swift .hs .ts .php .lua .ipynb ",
                      companions[] = ".h .hpp .hh .md .o .obj .d ";
    const char *name = name_in_path(path), *ending = strrchr(name, '.');
    if (language_of(name) || find_ending(companions, ending, strncasecmp)) return NULL;
    if (find_ending(archives, ending, strncasecmp)) return "an archive: unpack it first";
    if (find_ending(other_languages, ending, strncasecmp))
        return "in no known language: use check -- INTERPRETER FILE, or run --program NAME=COMMAND";
    bool has_two_endings = ending && language_of(label("%.*s", (int)(ending - name), name).text);
    return has_two_endings || starts_like_source(path)
               ? "source code under a wrong ending: rename it"
               : NULL;
}
