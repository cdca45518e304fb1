#!/bin/sh
# A verdict and its cause do not depend on the compiler's version, language or system.
. tests/cli/lib.sh

unset CFLAGS CXXFLAGS
EXAMPLES=$ROOT/docs/examples

# compiler STATEMENTS: CC becomes a script that runs these before the real compiler.
compiler() {
    printf '#!/bin/sh\n%s\nexec %s "$@"\n' "$1" "$CC" > compiler
    chmod +x compiler
    export CC="$PWD/compiler"
}

# These are errors by default from GCC 14 and clang 16 on.
test_old_c_is_accepted_by_a_strict_compiler() {
    compiler 'set -- -Werror=implicit-int -Werror=implicit-function-declaration "$@"'
    sed 's/^int main(void) {/main() { later();/' "$EXAMPLES/right.c" > old.c
    echo 'int later(void) { return 0; }' >> old.c
    bb check old.c
    has out 'needs an older standard'
}

test_messages_are_not_translated() {
    # shellcheck disable=SC2016 # the dollar is the script's
    compiler '[ "$LANGUAGE" = C ] || { echo "Fehler"; exit 1; }'
    echo 'int absent(void); int main(void) { return absent(); }' > mine.c
    exits 1 env LANGUAGE=de "$BB" check mine.c
    has out 'Add the definition of absent'
}

test_a_name_is_shown_without_the_underscore_of_macos() {
    # shellcheck disable=SC2016 # the dollar is the script's
    compiler 'case " $* " in *" -E "*) ;; *) ! grep -q MINE "$TMPDIR/solution.c" || { echo "$SAID"; exit 1; } ;; esac'
    echo 'int MINE; int main(void) { return 0; }' > mine.c
    for said in '  "_grid", referenced from:' "symbol not found in flat namespace '_grid'" 'Symbol not found: _grid'; do
        exits 1 env SAID="$said" "$BB" check mine.c
        has out 'Add the definition of grid to'
    done
}

test_what_algospot_would_refuse_gets_a_remark() {
    bb check "$EXAMPLES/right.c"
    lacks out Algospot
    { cat "$EXAMPLES/right.c" && echo 'int empty[0];'; } > extension.c
    bb check extension.c
    has out "Algospot's compiler flags (-std=c11 -pedantic-errors) refuse it"
    { cat "$EXAMPLES/cached.c" && echo 'int empty[0];'; } > function.c
    bb check function.c
    lacks out Algospot
    compiler 'case "$*" in *-pedantic-errors*) exit 1 ;; esac'
    bb check extension.c
    lacks out Algospot
}

test_a_program_that_needs_online_judge_gets_a_remark() {
    printf '#ifndef ONLINE_JUDGE\n#define FIRST return 1;\n#else\n#define FIRST\n#endif\n' > harmless.c
    cp harmless.c guarded.c
    cat "$EXAMPLES/right.c" >> harmless.c
    sed 's/^int main(void) {/& FIRST/' "$EXAMPLES/right.c" >> guarded.c
    bb check guarded.c
    has out 'It fails when it is built as on Algospot'
    bb check harmless.c
    lacks out Algospot
}

run_tests
