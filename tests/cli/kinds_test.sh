#!/bin/sh
# The kinds of users' files, which run, check and worst tell apart in the same way.
. tests/cli/lib.sh

unset CFLAGS CXXFLAGS
EXAMPLES=$ROOT/docs/examples
no_charts

says() {
    cat out err | tr '\n' ' ' > said
    has said "$1"
}

# book FILE GLOBALS WORD [MAIN]: the book's function on `grid`, in the C that is also C++.
book() {
    case $3 in *string*) rest='word.substr(1)' ;; *) rest='word + 1' ;; esac
    cat > "$1" << END
#include <stdio.h>
#ifdef __cplusplus
#include <string>
#include <vector>
using namespace std;
#endif
$2
static int hasWord(int y, int x, $3 word) {
    if (y < 0 || y >= SIDE || x < 0 || x >= SIDE || grid[y][x] != word[0]) return 0;
    if (!word[1]) return 1;
    for (int move = 0; move < 9; move++)
        if (move != 4 && hasWord(y + move / 3 - 1, x + move % 3 - 1, $rest)) return 1;
    return 0;
}
${4:-}
END
}

FIVE='enum { SIDE = 5 };'

# timed_as TIMING FILE...
timed_as() {
    timing=$1
    shift
    rm -rf run
    bb run "$@" --solvers none --workloads planted --length 4 --rounds 1 --out run
    same "$(column_of run/summary.csv status | tr ' ' '\n' | uniq)" ok
    same "$(column_of run/summary.csv timing | tr ' ' '\n' | uniq)" "$timing"
}

test_the_books_function_is_timed_and_counted_on_5x5_only() {
    needs c++
    bb run "$EXAMPLES/book.cpp" --solvers none --workloads all-a --length 3..7 --rounds 1 --out run
    column_of run/summary.csv steps_per_word | awk '{ exit !($5 / $4 > 6.4 && $5 / $4 < 6.5) }'
    book mine.c "$FIVE char grid[5][5];" 'const char *'
    bb run mine.c --solvers none --workloads planted --size 4..6 --rounds 1 --out sizes
    same "$(column_of sizes/summary.csv status)" 'unsupported ok unsupported'
    refuses 'follows the reuse rule' run --rule tabletop mine.c
}

test_each_form_of_board_and_word() {
    needs c++
    book wide.c "$FIVE static char grid[8][6];" 'char *'
    book strings.cpp "$FIVE string grid[5];" 'const string &'
    book lines.cpp "$FIVE vector<string> grid;" string
    book vectors.cpp "$FIVE typedef vector<vector<char>> Board; Board grid;" 'const char *'
    timed_as in-process wide.c strings.cpp lines.cpp vectors.cpp
}

test_the_board_is_told_from_other_globals() {
    book mine.c "$FIVE char marks[5][5], grid[5][5]; void mark(void) { marks[0][0] = 1; }" 'const char *'
    timed_as in-process mine.c
}

test_a_board_that_is_not_found_is_explained() {
    book sized.c 'int SIDE; char grid[9][9];' 'const char *'
    refuses 'found no board for hasWord' run sized.c
    says "With the letters A to Y in \`grid\`, hasWord gave answers that did not depend on them"
    says "all other globals keep their first values"
    book small.c 'enum { SIDE = 3 }; char grid[3][3];' 'const char *'
    exits 1 "$BB" check small.c
    says "Code that fills \`grid\` and calls hasWord does not compile"
    says 'needs a global board'
    lacks said entry
    book declared.c "$FIVE extern char grid[5][5];" 'const char *'
    refuses 'uses grid, but does not define it' run declared.c
    book listing.c "$FIVE" 'const char *'
    refuses 'The book prints hasWord alone' run listing.c
}

test_every_function_is_checked_like_a_program() {
    book right.c "$FIVE char grid[5][5];" 'const char *'
    sed 's/move != 4 && //' right.c > book.c
    sed 's/(dy || dx) && //; s/^bool has_word/static &/' "$EXAMPLES/has_word.c" > function.c
    for file in book.c function.c; do
        exits 1 "$BB" check --out "$file.out" $file
        says 'may stay in place'
        same "$(wc -c < "$file.out/expected.out" | tr -d ' ')" 6
        exits 1 sh "$file.out/reproduce.sh"
    done
    cat > whole.c << 'END'
#include "boggle.h"
#include <stdio.h>
static bool answer(void *prepared, boggle_job *job) { return puts("noise"), boggle_solver_run(boggle_solver_find("dp"), job); }
const boggle_solver boggle_contender = {.answer = answer};
END
    bb check whole.c
    exits 1 "$BB" check --timeout 0.1 right.c
    same "$(head -n 1 out)" 'time limit'
    bb worst right.c --length 5 --seconds 0.5
    [ "$(tr -d , < err | sed 's/.* takes \([0-9]*\) .*/\1/')" -gt 100000 ]
}

test_a_self_test_is_passed_over_with_a_note() {
    book mine.c "$FIVE char grid[5][5];" 'const char *' 'int main(void) { puts(hasWord(0, 0, "A") ? "YES" : "NO"); }'
    timed_as in-process mine.c
    says 'Only its hasWord is used'
    exits 1 "$BB" grade --trusted --timeout 0.1 mine.c
    has out 'Only its hasWord is used'
}

test_a_cache_that_nothing_clears_is_pointed_out() {
    book plain.c "$FIVE char grid[5][5], seen[5][5];" 'const char *'
    sed 's/if (!word.1.) return 1;/& if (seen[y][x]++) return 0;/' plain.c > cached.c
    exits 1 "$BB" check cached.c
    says 'nothing else sets up or clears a global between words'
    book table.c "$FIVE char grid[5][5]; int memo[5][5][99];" 'const char *'
    sed 's/if (!word.1.) return 1;/& if (memo[y][x][word[1]] != -1) return 0;/' table.c > unset.c
    exits 1 "$BB" check unset.c
    says 'nothing else sets up or clears memo between words'
    for fault in 's/move != 4 && //' 's/move < 9/move < 0/' 's/move != 4/move > 5/'; do
        sed "$fault" plain.c > uncached.c
        exits 1 "$BB" check uncached.c
        same "$(head -n 1 out)" 'wrong answer'
        lacks out clear
    done
}

test_a_function_gets_only_advice_that_fits_it() {
    book plain.c "$FIVE char grid[7][7];" 'const char *'
    sed 's/y < 0 || y >= SIDE || x < 0 || x >= SIDE/y < 1 || y > SIDE || x < 1 || x > SIDE/' plain.c > from-one.c
    exits 1 "$BB" check from-one.c
    says 'The board is filled from [0][0]'
    with_body exits 'if (word[1]) exit(0); fopen("input.txt", "r");'
    exits 1 "$BB" check exits.c
    says 'Its function ended the process'
    lacks said input.txt
    sed 's/return 1;/return one;/' plain.c > typo.c
    exits 1 "$BB" check typo.c
    grep -q 'typo.c:10:.*one' out
    lacks out board
}

test_macros_and_other_names_for_types_do_not_hide_a_function() {
    needs c++
    book macros.cpp "$FIVE vector<string> grid;
#define int long long
#define size(list) ((int)(list).size())
#define resize(list) (list).clear()" 'const string &'
    book typedef.cpp "$FIVE typedef std::string Word; Word grid[5];" 'const Word /* string */ &'
    book using.cpp "$FIVE using Word = string; Word grid[5];" 'Word /* string */'
    book letters.c "$FIVE typedef const char *Letters; char grid[5][5];" Letters
    for file in macros.cpp typedef.cpp using.cpp letters.c; do accepts $file; done
}

test_a_namespace_is_named_as_the_cause() {
    needs c++
    book inside.cpp "$FIVE char grid[5][5]; namespace mine {" string '}'
    exits 1 "$BB" check inside.cpp
    says 'its function is inside a namespace'
    says 'add: using namespace mine;'
    echo 'using namespace mine;' >> inside.cpp
    accepts inside.cpp
}

test_a_self_test_whose_function_cannot_be_called_is_told_why() {
    needs c++
    book member.cpp "$FIVE struct Game { static char grid[5][5];" 'const char *' '};
        char Game::grid[5][5];
        int main() { puts(Game::hasWord(0, 0, "A") ? "failed" : "passed"); }'
    exits 1 "$BB" run member.cpp --solvers none --workloads planted --rounds 1 --out run
    says "Its main does not answer in the judge's format"
    says 'hasWord(int y, int x, const char * word) is inside a class'
    echo 'int hasWord(int y, int x, int at) { return y + x + at; } int main(void) { return hasWord(0, 0, 0); }' > other.c
    exits 1 "$BB" check other.c
    says 'It has hasWord(int y, int x, int at). Add a function'
    { echo 'struct Unused { void hasWord() {} };' && cat "$EXAMPLES/right.c"; } > judged.cpp
    accepts judged.cpp
    lacks out 'Its main'
}

# with_main FILE FIRST PRINT: a main for the judge, which does FIRST and prints with PRINT.
with_main() {
    book "$1" "$FIVE char grid[5][6];" 'const char *' "int main(void) {
        int cases = 0, words = 0; char word[11]; $2;
        for (scanf(\"%d\", &cases); cases--;) {
            for (int y = 0; y < 5; y++) scanf(\"%s\", grid[y]);
            for (scanf(\"%d\", &words); words-- && scanf(\"%s\", word);) {
                const char *answer = \"NO\";
                for (int i = 0; i < 25; i++) if (hasWord(i / 5, i % 5, word)) answer = \"YES\";
                $3;
            }
        }
    }"
}

test_a_main_for_the_judge_is_judged_with_its_faults() {
    with_main right.c '' 'printf("%s %s\n", word, answer)'
    timed_as whole-process right.c
    with_main joined.c '' 'printf("%s:%d\n", word, answer[0])'
    with_main bare.c '' 'puts(answer)'
    with_main file.c 'if (!freopen("input.txt", "r", stdin)) return 0' 'puts(answer)'
    with_main crash.c 'if (!cases) return 3' 'puts(answer)'
    exits 1 "$BB" grade --trusted --timeout 0.2 joined.c bare.c file.c crash.c
    has out '0 of 4 accepted, 1 crash, 3 bad output'
}

test_a_program_that_reads_one_board_gets_the_next_step() {
    with_main right.c '' 'printf("%s %s\n", word, answer)'
    sed 's/hasWord/search/; s/scanf("%d", &cases)/cases = 1/' right.c > uncounted.c
    exits 1 "$BB" run uncounted.c --solvers none --workloads planted --rounds 1 --out run
    says 'boggle-bench check'
    exits 1 "$BB" check uncounted.c
    says 'Read that number, and then a board and its words'
    lacks said input.txt
    sed 's/for (int y = 0; y < 5; y++) scanf/static int y; for (; y < 5; y++) scanf/' right.c > once.c
    exits 1 "$BB" check once.c
    says 'reads a new board and its words for each case'
    sed 's/printf("%s %s/printf(words ? "%s %s" : "%s %s/' right.c > joined.c
    exits 1 "$BB" check joined.c
    lacks out 'for each case'
}

test_a_near_miss_gets_the_next_step() {
    echo 'int hasWord(int y, int x, int index) { return y + x + index; }' > other.c
    exits 1 "$BB" check other.c
    says 'It has hasWord(int y, int x, int index). Add a function'
    echo 'int has_word(int y, int x, int n, int m) { return y + x + n + m; }' > types.c
    refuses 'has_word(int y, int x, int n, int m) cannot be called' worst types.c
    lacks err entry
    { echo '#include "stdafx.h"' && cat "$EXAMPLES/right.c"; } > studio.c
    refuses 'Remove the #include of stdafx.h' run studio.c
    echo 'bool exist(char** board, int size, int* columns, char* word) { return false; }' > search.c
    exits 1 "$BB" check search.c
    says 'solves another problem'
    exits 1 "$BB" check -- "$BUILD/faulty-program" asked
    says 'with --format hasword'
}

test_a_function_of_a_namespace_is_found_in_the_other_file() {
    needs c++ c++filt
    echo 'namespace grid { int solve(); }' > helper.h
    echo 'namespace grid { int solve() { return 0; } }' > helper.cpp
    printf '#include "helper.h"\nint main() { return grid::solve(); }\n' > main.cpp
    exits 1 "$BB" check main.cpp
    says 'Copy the code of helper.cpp into it'
}

test_a_submission_is_one_file() {
    echo 'int solve(void);' > helper.h
    echo 'int solve(void) { return 0; }' > helper.c
    printf '#include "helper.h"\nint main(void) { return solve(); }\n' > main.c
    exits 1 "$BB" check main.c
    says 'Copy the code of helper.c into it'
    echo 'int other(void) { return 0; }' > helper.c
    exits 1 "$BB" check main.c
    lacks out 'one file'
    needs python3
    touch tools.py
    echo 'import tools' > main.py
    exits 1 "$BB" check main.py
    says 'Copy the code of tools.py into it'
}

test_an_undefined_name_is_shown_as_it_was_written() {
    needs c++ c++filt
    book book.cpp 'int side(int, char); char grid[5][5], marks[5][5]; void mark() { marks[0][0] = 1; }
#define SIDE side(0, 0)' string
    with_body function 'int side(int, char); side(0, 0);'
    mv function.c function.cpp
    echo 'int side(int, char); int main() { return side(0, 0); }' > program.cpp
    for file in book.cpp function.cpp program.cpp; do
        refuses "$file: uses side(int, char), but does not define it" run $file
        exits 1 "$BB" check $file
        same "$(head -n 1 out)" 'compile error'
        says 'Add the definition of side(int, char) to the file'
        same "$(grep -o 'Add the definition' said)" 'Add the definition'
        lacks said _Z
    done
    # As on a Mac, where it takes off an underscore unless it is told not to.
    mkdir mac
    printf '#!/bin/sh\nexec %s -_ "$@"\n' "$(command -v c++filt)" > mac/c++filt
    chmod +x mac/c++filt
    exits 1 env PATH="$PWD/mac:$PATH" "$BB" check book.cpp
    says 'Add the definition of side(int, char)'
    printf '#!/bin/sh\necho broken; exit 1\n' > c++filt
    chmod +x c++filt
    exits 1 env PATH="$PWD:$PATH" "$BB" check book.cpp
    says _Z4sideic
}

# accepts FILE [FLAG...]: on one input.
accepts() {
    file=$1
    shift
    printf '1\nABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWXY\n2\nAGM\nAC\n' > one.in
    bb grade --trusted --input one.in "$@" "$file"
}

test_what_the_judge_accepted_compiles() {
    needs c++
    sed '/string.h/d' "$EXAMPLES/right.c" > headers.cpp
    accepts headers.cpp
    has out 'It lacks an #include or'
    { printf '#include <bits/stdc++.h>\nusing namespace std;\n' && sed 's/tried/data/g' "$EXAMPLES/right.c"; } > names.cpp
    accepts names.cpp
    has out "an older standard, so it was compiled with the usual headers and -std=gnu++11"
    accepts "$EXAMPLES/right.c"
    lacks out 'usual headers'
}

# Empty headers stand for a library that has no <bits/stdc++.h>.
test_all_headers_at_once_without_gccs_library() {
    needs c++
    mkdir library
    sed -n 's/#include <\(.*\)>/\1/p' "$ROOT/bench/contenders/embedded/all_headers.h" | (cd library && xargs touch)
    { echo '#include <bits/stdc++.h>' && cat "$EXAMPLES/right.c"; } > all.cpp
    export CXXFLAGS="-nostdinc++ -I$PWD/library"
    accepts all.cpp
}

test_a_fault_of_the_machine_is_no_verdict() {
    { cat "$EXAMPLES/right.c" && echo 'char large[400000] = {1};'; } > large.c
    # shellcheck disable=SC2016 # the dollar is the inner shell's
    exits 2 sh -c 'ulimit -f 200 && exec "$@"' sh "$BB" check large.c
    says 'needs room'
    # As on a disk that is mounted with noexec.
    # shellcheck disable=SC2016 # the dollars are the script's
    printf '#!/bin/sh\n%s "$@" && find "$TMPDIR" -type f -exec chmod a-x {} +\n' "$CC" > no-exec
    chmod +x no-exec
    for file in right.c has_word.c; do
        exits 2 env CC="$PWD/no-exec" "$BB" check "$EXAMPLES/$file"
        says noexec
    done
}

test_utf16_is_read() {
    needs iconv
    { printf '\377\376' && iconv -f UTF-8 -t UTF-16LE "$EXAMPLES/right.c"; } > wide.c
    accepts wide.c
}

# Two names of one Korean letter each, in code page 949.
test_names_in_an_old_code_page_stay_apart() {
    needs python3
    printf '\260\241 = 1\n\263\252 = 2\nassert \260\241 == 1\n' > names
    cat names "$ROOT/tests/data/right/right.py" > plain.py
    accepts plain.py
    { printf '# coding: cp949\nassert len("\260\241") == 1\n' && cat plain.py; } > declared.py
    accepts declared.py
}

test_javascript_keeps_its_ending() {
    needs node
    # shellcheck disable=SC2016 # the dollar is JavaScript's
    echo 'console.log(`is ${import.meta.url.slice(-3)}`)' > module.MJS
    exits 1 "$BB" check module.MJS
    has out 'found "is mjs"'
    echo 'console.log("is", __filename.slice(-3))' > common.cjs
    exits 1 "$BB" check common.cjs
    has out 'found "is cjs"'
}

test_java_needs_a_main_and_its_garbage_is_no_memory() {
    javac -version > /dev/null 2>&1 || skip 'no javac'
    echo 'class Tools { int one() { return 1; } }' > Tools.java
    exits 1 "$BB" check Tools.java
    has out 'has no main function'
    cat > Main.java << 'END'
public class Main {
    static byte[] kept = new byte[24 << 20], litter;
    public static void main(String[] a) {
        for (int i = 0; i < 8000; i++) litter = new byte[1 << 16];
        System.out.println("heap " + (Runtime.getRuntime().maxMemory() >> 24));
    }
}
END
    exits 1 "$BB" check --memory 60 Main.java
    has out 'found "heap 3"'
    exits 1 "$BB" check Main.java
    lacks out 'over the judge'
}

test_the_evidence_comes_before_a_guess() {
    exits 1 "$BB" check -- sh -c 'echo "NameError: oops" >&2'
    has out '  NameError: oops'
    lacks out input.txt
    printf 'int start(void) {}\nint main(void) { start(); }\n' > quiet.c
    exits 1 "$BB" check quiet.c
    grep -q 'quiet.c:1:.*Wreturn-type' out
    lacks out input.txt
}

# edited FILE STATEMENTS: the right program, which does this first.
edited() {
    sed "s|^int main(void) {|& $2|" "$EXAMPLES/right.c" > "$1"
}

test_a_file_is_blamed_only_if_it_is_used() {
    edited reads.c 'if (!freopen("./words.in", "r", stdin)) return 0;'
    exits 1 "$BB" check reads.c
    says 'It reads the file ./words.in'
    sed 's/"YES"/"Yes"/' reads.c > two-faults.c
    exits 1 "$BB" check two-faults.c
    says 'It reads the file ./words.in'
    edited writes.c 'freopen("output.txt", "w", stdout); freopen("input.txt", "r", stdin);'
    exits 1 "$BB" check writes.c
    says 'It writes the file output.txt'
    for unused in 'if (0) freopen("input.txt", "r", stdin);' 'fputs("start", fopen("log.txt", "w"));' \
        'if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);'; do
        edited prompts.c "$unused printf(\"cases: \");"
        exits 1 "$BB" check prompts.c
        says 'found "cases: '
        lacks said .txt
    done
}

test_another_problem_is_not_read_from_a_comment() {
    { echo '/* After class Solution { bool exist(board, word) } */' && sed 's/"YES"/"Yes"/' "$EXAMPLES/right.c"; } > mine.c
    exits 1 "$BB" check mine.c
    says 'Yes", expected'
    lacks said LeetCode
    needs python3
    printf 'class Solution:\n    def exist(self, board, word):\n        return False\n' > search.py
    exits 1 "$BB" check search.py
    says 'In Word Search a path moves to four neighbours'
}

test_a_word_with_its_line_break_is_noticed() {
    sed 's/%s %s/%s\\n %s/' "$EXAMPLES/right.c" > kept.c
    exits 1 "$BB" check kept.c
    says 'The word still has its line break'
    sed 's/%s %s/%s\\n%s/' "$EXAMPLES/right.c" > apart.c
    exits 1 "$BB" check apart.c
    lacks out 'line break'
}

test_a_function_in_python_is_told_what_to_add() {
    needs python3
    printf 'def hasWord(y, x, word):\n    return True\n' > function.py
    { cat function.py && echo 'print(hasWord(0, 0, "A"))'; } > tested.py
    for file in function.py tested.py; do
        exits 1 "$BB" check $file
        says 'Only a C or C++ file may be just a function. A Python file must read'
    done
    echo 'import sys; print(len(sys.stdin.read()))' > counts.py
    exits 1 "$BB" check counts.py
    lacks out 'just a function'
}

run_tests
