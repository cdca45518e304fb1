#include "language.h"
#include "base/memory.h"

#include <string.h>
#include <strings.h>

#define C_ARGUMENTS "-DONLINE_JUDGE -iquote \"$home\" \"$source\" -o \"$dir/program\" -lm"

/* Java and node do not size their stacks by the system's limit; they get the judge's 64 MiB. */
static const Language languages[] = {
    {.name = "C",
     .endings = ".c ",
     .tool = "${CC:-cc}",
     .flags = "${CFLAGS:--O2}",
     .in_process_flags = "${CFLAGS:--O3}",
     .version = "--version",
     .arguments = C_ARGUMENTS,
     .run = {"$program"},
     .least_program = "int main(void) { return 0; }\n",
     .is_c_family = true},
    {.name = "C++",
     .endings = ".cpp .cc .cxx .c++ .C ",
     .tool = "${CXX:-c++}",
     .flags = "${CXXFLAGS:--O2 -std=gnu++17}",
     .in_process_flags = "${CXXFLAGS:--O3 -std=gnu++17}",
     .version = "--version",
     .arguments = C_ARGUMENTS,
     .run = {"$program"},
     .least_program = "int main() {}\n",
     .is_c_family = true},
    /* Its $program starts the interpreter itself: a version manager's wrapper can take longer than
     * the submission. */
    {.name = "Python",
     .endings = ".py .py3 ",
     .tool = "python3",
     .flags = "",
     .version = "--version",
     .arguments = "-I -c 'import shlex, sys; sys.tracebacklimit = 0; "
                  "compile(open(sys.argv[1], \"rb\").read(), sys.argv[1], \"exec\"); "
                  "print(\"exec\", shlex.quote(sys.executable), shlex.quote(sys.argv[1]))' "
                  "\"$source\" > \"$dir/program\"",
     .run = {"/bin/sh", "$program"},
     .least_program = "\n"},
    {.name = "Java",
     .endings = ".java ",
     .tool = "javac",
     .flags = "",
     .version = "-version",
     .arguments = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 "
                  "-cp \"$dir\" -d \"$dir\" \"$source\"",
     .run = {"java", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "$dir", "$class"},
     .least_program = "class Main {}\n"},
    {.name = "Rust",
     .endings = ".rs ",
     .tool = "rustc",
     .flags = "-O --edition 2021",
     .version = "--version",
     .arguments = "\"$source\" -o \"$dir/program\"",
     .run = {"$program"},
     .least_program = "fn main() {}\n"},
    {.name = "JavaScript",
     .endings = ".js .cjs ",
     .tool = "node",
     .flags = "",
     .version = "--version",
     .arguments = "--check \"$source\"",
     .run = {"node", "--stack-size=64000", "$source"},
     .least_program = "\n"},
    /* Without the build mode, a package other than main would give an archive and no error. */
    {.name = "Go",
     .endings = ".go ",
     .tool = "cd \"$dir\" && go",
     .flags = "",
     .version = "version",
     .arguments = "build -buildmode=exe -o \"$dir/program\" \"$source\"",
     .run = {"$program"},
     .least_program = "package main\nfunc main() {}\n"},
};

const Language *language_at(size_t index) {
    return index < COUNT_OF(languages) ? &languages[index] : NULL;
}

static const Language *find_ending(const char *ending,
                                   int (*compare)(const char *, const char *, size_t)) {
    size_t size = strlen(ending);
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        for (const char *known = languages[i].endings; *known; known += strcspn(known, " ") + 1)
            if (strcspn(known, " ") == size && compare(known, ending, size) == 0)
                return &languages[i];
    return NULL;
}

/* The exact case is tried first, since .C is C++. */
const Language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    if (!ending) return NULL;
    const Language *exact = find_ending(ending, strncmp);
    return exact ? exact : find_ending(ending, strncasecmp);
}
