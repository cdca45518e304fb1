#!/bin/sh
. tests/cli/lib.sh

unset CFLAGS # they are ours, and may ask for sanitizers
FAULTY=$BUILD/faulty-program
CLASS=$WORK/class
sh tests/class.sh "$CLASS"

# Where the system has no confinement, these tests give --trusted to grade and package.
if "$BB" grade "$CLASS/compile error/typo.c" 2>&1 | grep -q 'cannot confine'; then
    cat > "$WORK/trusting" << END
#!/bin/sh
command=\$1
shift
case "\$command \$1" in *--trusted) ;; grade* | package*) set -- --trusted "\$@" ;; esac
exec "$BB" "\$command" "\$@"
END
    chmod +x "$WORK/trusting"
    BB=$WORK/trusting
fi

# grades VERDICT/NAME...: each gets the verdict of its folder.
grades() {
    for path; do
        mkdir -p "class/${path%/*}"
        cp "$CLASS/$path" "class/$path"
    done
    exits 1 "$BB" grade --out grades class
    for path; do grep -q "^class/$path,[^,]*,${path%/*}," grades/grades.csv || die "$path: $(cat out)"; done
}

test_a_class_in_c() {
    mkdir -p class/.git class/empty
    touch class/.git/hidden.c class/notes.txt
    ln -s .. class/empty/circle
    ln -s nowhere class/lost.c
    cp "$CLASS/wrong answer/never.c" 'class/=1+1,x.c'
    grades 'accepted/-my (final).c' 'wrong answer/stays.c' 'bad output/file.c' 'compile error/typo.c'
    has err 'left out 2 files of no known language'
    has out '1 of 7 accepted, 2 wrong answer, 1 bad output, 1 compile error, 2 not judged'
    same "$(head -n 1 grades/grades.csv)" submission,language,verdict,cpu_seconds,peak_kib,note,feedback
    has grades/grades.csv '"class/=1+1,x.c",C,wrong answer,0.'
    has grades/grades.csv 'class/lost.c,C,,,,cannot open'
    has grades/grades.csv 'reads the file input.txt'
    grep ^class/ out | cut -c 1-16 | LC_ALL=C sort -c
    has grades/wrong_answer_stays.c/explanation.txt 'may stay in place'
    has grades/compile_error_typo.c/explanation.txt 'typo.c:28'
    "$BB" solve grades/wrong_answer_stays.c/failing.in | cmp - grades/wrong_answer_stays.c/expected.out
    mkdir student
    mv grades/wrong_answer_stays.c student/feedback
    ! grep -r -e "$BUILD" -e class/ student || die 'the feedback has a path of this machine'
    exits 1 env BOGGLE_BENCH="$BB" sh student/feedback/reproduce.sh
    same "$(head -n 1 out)" 'wrong answer'
    refuses 'not empty' grade --out grades class
    refuses 'cannot open absent' grade class absent
    refuses 'no source file' grade class/empty
    bb grade class/accepted
}

test_nobody_is_left_without_a_row() {
    mkdir -p class/kim only
    cp "$ROOT/docs/examples/right.c" class/ahn.c
    cp class/ahn.c class/kim/homework
    cp class/ahn.c class/kim/helper.h
    echo 'print(1)' > class/lee.py.txt
    mkdir class/kim/pictures class/park
    touch class/park/report.pdf class/hw3.ZIP only/all.tar.gz class/notes.txt
    bb grade --out grades class
    has out '1 of 5 accepted, 4 not judged'
    has grades/grades.csv 'class/park/,,,,,is a folder with no source file'
    has grades/grades.csv 'class/hw3.ZIP,,,,,is an archive'
    has grades/grades.csv 'class/kim/homework,,,,,is source code under a wrong ending'
    has grades/grades.csv 'class/lee.py.txt,,,,,is source code under a wrong ending'
    exits 1 "$BB" grade class/ahn.c class/hw3.ZIP
    refuses 'only/all.tar.gz is an archive' grade only
    refuses 'wrong ending' check class/lee.py.txt
}

test_long_paths_keep_the_columns() {
    folder=algorithms/autumn-term/homework-three/submissions
    mkdir -p $folder
    touch $folder/a.c $folder/a-name-that-is-far-too-long-for-any-column-of-a-table.zip
    exits 1 "$BB" grade $folder
    has out "In $folder/"
    grep -qx 'a-name-that-is-far-too-long-for-any-column-of-a-table.zip' out
    grep -q '^submission  verdict' out
    grep -q '^            not judged' out
    grep -q '^a.c         compile error' out
}

# waiting NAME: a submission that writes its process number to NAME.pid, and then waits.
waiting() {
    cat > "$1.c" << END
#include <stdio.h>
#include <unistd.h>
int main(void) { FILE *file = fopen("$PWD/$1.pid", "w"); fprintf(file, "%d", (int)getpid()); fclose(file); pause(); }
END
}

test_workers_end_with_a_killed_grade() {
    waiting one
    mkdir scratch
    TMPDIR=$PWD/scratch "$BB" grade --trusted --timeout 30 one.c &
    eventually test -s one.pid
    kill -9 $!
    eventually is_gone "$(cat one.pid)"
    eventually rmdir scratch
}

test_an_interrupted_package_is_not_called_saved() {
    waiting one
    "$BB" package --trusted --out boggle one.c > out &
    eventually test -s one.pid
    kill $!
    wait $! || same $? 130
    has out 'is not complete'
    lacks out Saved
}

test_jobs_honour_taskset() {
    needs_linux
    needs taskset
    # Each compilation fails if another one is under way.
    printf '#!/bin/sh\nmkdir "%s/lock" || exit 1\nsleep 0.2\nrmdir "%s/lock"\nexec %s "$@"\n' "$PWD" "$PWD" "$CC" > alone
    chmod +x alone
    cp "$ROOT/docs/examples/right.c" a.c
    cp a.c b.c
    exits 0 env CC="$PWD/alone" taskset -c "$(taskset -cp $$ | sed 's/.*[ ,-]//')" "$BB" grade --trusted a.c b.c
    lacks out 'usual headers'
}

test_a_missing_tool_is_no_verdict() {
    exits 1 env CXX=no-such-compiler "$BB" grade --out grades "$CLASS/accepted/BOGGLE.CPP"
    grep -q 'C++,,,,.*no-such-compiler' grades/grades.csv
}

test_cpp() {
    needs c++
    grades crash/range.cpp
    has out out_of_range
}

test_python() {
    needs python3
    grades crash/old.py 'compile error/print.py'
    same "$(grep -c 'written for Python 2' out)" 2
}

test_java() {
    javac -version > /dev/null 2>&1 || skip 'no javac'
    grades crash/range.java
    has out 'java.lang.StringIndexOutOfBoundsException'
}

test_java_has_a_deep_stack() {
    javac -version > /dev/null 2>&1 || skip 'no javac'
    cat > Main.java << 'END'
public class Main {
    static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
    public static void main(String[] a) { System.out.println("reached " + depth(400000)); }
}
END
    exits 1 "$BB" check Main.java
    has out 'found "reached 400000"'
}

# It waits for its own CPU clock on the first input, which has the one word ABG.
test_a_grade_has_the_time_of_the_slowest_input() {
    sed -e 's/^#include <string.h>/&\
#include <time.h>/' -e 's/int found = 0;/& while (!strcmp(word, "ABG") \&\& clock() < CLOCKS_PER_SEC \/ 4) continue;/' \
        "$ROOT/docs/examples/right.c" > uneven.c
    bb grade --out grades uneven.c
    awk -v seconds="$(column_of grades/grades.csv cpu_seconds)" 'BEGIN { exit !(seconds >= 0.24) }'
}

test_rust() {
    rustc --version > /dev/null 2>&1 || skip 'no rustc'
    bb grade "$CLASS/accepted/try 2.rs"
}

test_javascript() {
    needs node
    grades crash/typo.js
    has out 'ReferenceError: alive is not defined'
}

test_go() {
    needs go
    grades crash/range_test.go
    has out 'index out of range'
}

test_a_package_is_valid_and_the_same_for_a_seed() {
    bb package --out one
    bb package --out two
    bb package --out other --seed 2
    diff -r one two
    grep -qxE 'uuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}' one/problem.yaml
    ! cmp -s one/problem.yaml other/problem.yaml || die 'two packages share a uuid'
    grep -qx '  memory: 1024' one/problem.yaml
    ! diff -r one other > /dev/null || die 'the seed changed nothing'
    $CC one/input_validators/validate.c -o validate
    $CC one/submissions/accepted/*.c -o solution
    set -- one/data/secret/*.in
    same $# 40
    for input in one/data/*/*.in; do
        exits 42 ./validate < "$input"
        ./solution < "$input" | cmp - "${input%.in}.ans"
    done
    # shellcheck disable=SC2016 # the dollars are sed's
    for edit in '1s/^/0/' '1s/2/3/' '2s/$/ /' '2s/C//' '3y/O/o/' '7s/5/11/' '8s/$/AAAAAAA/' '$p'; do
        sed "$edit" one/data/sample/1.in > bad.in
        exits 43 ./validate < bad.in
    done
}

# Within a second of CPU time. Those that only wait or hoard need a judge's other limits.
note_if_passed() {
    for input in boggle/data/*/*.in; do
        # shellcheck disable=SC3045 # every sh has ulimit -t
        { (ulimit -t 1 && exec "$FAULTY" "$1") < "$input" || echo failed; } 2> /dev/null |
            cmp -s - "${input%.in}.ans" || return 0
    done
    echo "$1" >> passed
}

test_the_package_fails_every_faulty_program() {
    bb package --out boggle
    grep -o 'HAS("[^"]*")' "$ROOT/tests/faulty/program.c" | cut -d '"' -f 2 | sort -u |
        grep -v -e hangs -e hoards -e windows > faults
    while read -r fault; do note_if_passed "$fault" & done < faults
    note_if_passed right
    wait
    same "$(cat passed)" right
}

test_submissions_are_filed_by_verdict() {
    mkdir class
    sed 's/%s %s/%s   %s/' "$ROOT/docs/examples/right.c" > 'class/spaced out.c'
    cp "$CLASS/wrong answer/stays.c" 'class/spaced_out.c'
    cp "$CLASS/compile error/typo.c" class
    echo 'int main(void) { return 1; }' > class/1.c
    echo 'int puts(const char *); int main(void) { for (;;) puts("A NO"); }' > class/flood.c
    # Wrong on the sample, which has two cases, and then a crash on every other test.
    sed 's/while (cases--)/if (cases != 2) return 1; &/' "$CLASS/wrong answer/never.c" > class/twice.c
    cp "$ROOT/docs/examples/has_word.c" class
    bb package --out boggle class
    grep -q '^left out *class/has_word.c: .*no main' out
    grep -q '^WCCC.*  class/twice.c' out
    cmp class/twice.c boggle/submissions/wrong_answer/twice.c
    grep -q '^left out *class/flood.c: printed far more' out
    has out 'CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC  class/1.c'
    has out '.........................................  class/spaced out.c'
    grep -q '^W\.WW.*  class/spaced_out.c' out
    grep -q '^left out *class/typo.c: compile error' out
    has boggle/matrix.csv 'class/spaced_out.c,submissions/wrong_answer/spaced_out-2.c,wrong answer,accepted,wrong'
    cmp 'class/spaced out.c' boggle/submissions/accepted/spaced_out.c
    cmp class/1.c boggle/submissions/run_time_error/1.c
}

test_what_kattis_would_not_compile_is_left_out() {
    needs c++
    mkdir class
    cp "$ROOT/docs/examples/right.c" class/fine.cpp
    sed '/string.h/d' class/fine.cpp > class/headers.cpp
    sed 's/tried/concept/g' class/fine.cpp > class/keyword.cpp
    bb package --out boggle class
    grep -q '^left out *class/headers.cpp' out
    [ -e boggle/submissions/accepted/fine.cpp ]
    [ ! -e boggle/submissions/accepted/headers.cpp ]
    c++ -std=gnu++2b -fsyntax-only class/fine.cpp 2> /dev/null || skip 'no C++23'
    grep -q "^left out *class/keyword.cpp: Kattis's compiler flags" out
}

run_tests
