#!/bin/sh
# Mistakes in a cache, and the lines that the sanitizers find.
. tests/cli/lib.sh

unset CFLAGS CXXFLAGS
EXAMPLES=$ROOT/docs/examples

says() {
    tr '\n' ' ' < out > said
    has said "$1"
}

# Some systems have the sanitizers, but nothing that turns an address into a line.
needs_sanitizers() {
    echo 'int main(int n, char **words) { char a[1], *p = a; return p[n]; }' > probe.c
    $CC -g -fsanitize=address probe.c -o probe 2> /dev/null || skip 'no sanitizers'
    ./probe 2>&1 | grep -q ' main .*probe.c:1' || skip 'no lines from the sanitizers'
}

# cached SED_SCRIPT: checks a right program with the book's kind of cache, after an edit.
cached() {
    sed "$1" > mine.c << 'END'
#include <stdio.h>
#include <string.h>
char rows[5][6], word[11];
int memo[5][5][10];
int from(int y, int x, int n) {
    if (y < 0 || y > 4 || x < 0 || x > 4 || rows[y][x] != word[n]) return 0;
    if (!word[n + 1]) return 1;
    int *known = &memo[y][x][n];
    if (*known != -1) return *known;
    for (int move = 0; move < 9; move++)
        if (move != 4 && from(y + move / 3 - 1, x + move % 3 - 1, n + 1)) return *known = 1;
    return *known = 0;
}
int main(void) {
    int cases, words;
    for (scanf("%d", &cases); cases--;) {
        for (int y = 0; y < 5; y++) scanf("%s", rows[y]);
        for (scanf("%d", &words); words-- && scanf("%s", word);) {
            int found = 0;
            memset(memo, -1, sizeof memo);
            for (int cell = 0; cell < 25; cell++) found |= from(cell / 5, cell % 5, 0);
            printf("%s %s\n", word, found ? "YES" : "NO");
        }
    }
    return 0;
}
END
    exits "${2:-1}" "$BB" check mine.c
}

test_a_cache_without_the_place_is_named_whatever_the_order_of_moves() {
    for order in '' 's/move = 0; move < 9; move++/move = 8; move >= 0; move--/' '/word.n + 1/{h;d;}; /known != -1/G'; do
        cached "s/memo.y..x..n./memo[y][x][0]/; $order"
        says 'has a cache that ignores the place in the word'
    done
}

test_a_cache_that_is_partly_cleared_is_named() {
    for edit in 's/sizeof memo/250/' 's/sizeof memo/sizeof memo[0]/' \
        's/sizeof memo/250/; s/memo.y..x..n./memo[y][x][strlen(word) - n - 1]/' \
        's/sizeof memo/250/; s/memo.5..5..10./memo[10][5][5]/; s/memo.y..x..n./memo[n][y][x]/'; do
        cached "$edit"
        says 'clears only the start of its cache'
    done
}

test_other_mistakes_are_not_blamed_on_the_cache() {
    for edit in 's/y > 4/y > 3/' 's/y > 4/n > 3 || &/' 's/move < 9/move < 0/'; do
        cached "$edit"
        lacks out cache
    done
}

test_the_line_that_overruns_a_cache_is_shown() {
    needs_sanitizers
    cached 's/memo.y..x..n./memo[y][x][strlen(word) - n]/; s/known != -1/known >= 0/'
    says 'On this input, line 9 reads past the end of the array memo:'
    has out '  if (*known >= 0) return *known;'
}

test_a_fault_on_another_input_is_not_called_the_cause() {
    needs_sanitizers
    cached 's/move != 4 && //; s/int found = 0;/& volatile int n = strlen(word), a[10]; if (n == 10) a[0] = a[n];/'
    says 'may stay in place. On one of the short tests, line 19 goes outside an array, with the index 10:'
}

HARMLESS='s/rows.5..6.,/rows[5][5] = {""}, spare[9] = "",/'

test_a_finding_that_passing_inputs_share_is_only_a_remark() {
    needs_sanitizers
    cached "$HARMLESS; s/move != 4 && //"
    says 'line 17 writes past the end of the array rows. That happens on an input that it passes too'
    says 'it may or may not be the cause. Mend it, and check again'
    lacks said 'On this input'
    cached "$HARMLESS; s/int found = 0;/& if (strlen(word) == 7) *(volatile int *)0 = 1;/"
    says 'On this input, line 19 uses a null pointer'
    lacks said 'line 17'
}

test_a_missing_return_is_blamed_only_if_it_is_reached() {
    needs_sanitizers
    needs c++
    unused='int sign(int a) { if (a > 0) return 1; }'
    echo "$unused int main() { return 0; }" > unused.cpp
    exits 1 "$BB" check unused.cpp
    lacks out return
    echo "$unused int main(void) { return *(volatile int *)0; }" > null.c
    exits 1 "$BB" check null.c
    says 'uses a null pointer'
    lacks said Wreturn-type
    printf '%s\nint main(int count, char **) { return sign(-count) * 0; }\n' "$unused" > used.cpp
    exits 1 "$BB" check used.cpp
    says 'line 1 starts a function that reaches its end without a return'
    has out Wreturn-type
    echo "$unused int main(void) { return 3; }" > silent.c
    exits 1 "$BB" check silent.c
    has out Wreturn-type
    { echo "$unused" && sed 's/found ?/found != (strlen(word) == 7) ?/' "$EXAMPLES/right.c"; } > odd.c
    exits 1 "$BB" check odd.c
    same "$(head -n 1 out)" 'wrong answer'
    has out Wreturn-type
}

test_a_missing_return_is_looked_for_after_a_time_limit_too() {
    needs_sanitizers
    needs c++
    sed 's/^int main(void) {/int sign(int a) { if (a > 0) return 1; }\
& { volatile int zero = 0; (void)zero;\
#ifdef __OPTIMIZE__\
while (!zero) continue;\
#else\
sign(zero);\
#endif\
}/' "$ROOT/docs/examples/right.c" > loops.cpp
    exits 1 "$BB" check loops.cpp --timeout 0.2
    same "$(head -n 1 out)" 'time limit'
    has out Wreturn-type
    sed 's/^sign(zero);//' loops.cpp > unreached.cpp
    exits 1 "$BB" check unreached.cpp --timeout 0.2
    lacks out Wreturn-type
}

test_the_line_is_shown_with_the_defaults_of_other_compilers() {
    needs_sanitizers
    CC="$CC -fcommon"
    test_the_line_that_overruns_a_cache_is_shown
    needs c++
    printf '#include <vector>\nint main(int count, char **) {\nstd::vector<int> one(1); one[count] = 1; }\n' > writes.cpp
    # GCC 15 turns the library's assertions on when it does not optimise, unless it is told not to.
    printf '#if !defined(__OPTIMIZE__) && !defined(_GLIBCXX_NO_ASSERTIONS)\n#define _GLIBCXX_ASSERTIONS 1\n#endif\n' > newer.h
    exits 1 env CXX="c++ -include $PWD/newer.h" "$BB" check writes.cpp
    says 'line 3 writes outside an array'
}

test_an_accepted_file_keeps_its_verdict() {
    needs_sanitizers
    cached '' 0
    lacks out line
    cached "$HARMLESS" 0
    same "$(head -n 1 out)" accepted
    says 'On one of the short tests, line 17 writes past the end of the array rows:'
    bb grade --trusted mine.c
    has out 'line 17 writes past the end of the array rows'
}

test_a_function_is_run_with_the_sanitizers_too() {
    needs_sanitizers
    with_body null 'if (word[1]) *(volatile int *)getenv("absent") = 1;'
    echo 'int main(void) { return 0; }' >> null.c
    exits 1 "$BB" check null.c
    says 'uses a null pointer, or a string or vector that is empty or outside its array:'
    has out 'getenv("absent")'
    needs c++
    sed 's/y >= 5/y > 5/' "$EXAMPLES/book.cpp" > book.cpp
    exits 1 "$BB" check --timeout 0.1 book.cpp
    says 'line 10 goes outside an array, with the index 5:'
}

test_recursion_without_end_is_shown() {
    needs_sanitizers
    echo 'int deeper(int n) { volatile int m = n; return deeper(m + 1) + m; } int main(void) { return deeper(0); }' > mine.c
    exits 1 "$BB" check --memory 32 mine.c
    says 'line 1 fills the stack'
}

test_without_sanitizers_the_rest_is_the_same() {
    # shellcheck disable=SC2016 # the dollars are the script's
    printf '#!/bin/sh\ncase "$*" in *-fsanitize*) echo >> %s/tries; exit 1 ;; esac\nexec %s "$@"\n' "$PWD" "$CC" > plain
    chmod +x plain
    export CC="$PWD/plain"
    cached "$HARMLESS" 0
    same "$(wc -l < out | tr -d ' ') $(wc -l < tries | tr -d ' ')" '3 1'
}

run_tests
