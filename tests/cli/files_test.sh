#!/bin/sh
# Users' files and other builds as contenders, and the verdicts on pairs.
. tests/cli/lib.sh

unset CFLAGS CXXFLAGS
EXAMPLES=$ROOT/docs/examples

# with_body NAME STATEMENTS: the example, which does this before each word.
with_body() {
    {
        printf '#include <%s>\n' stdio.h stdlib.h unistd.h
        awk -v body="$2" '{ print } /^bool has_word/ { print body }' "$EXAMPLES/has_word.c"
    } > "$1.c"
}

# Charts only slow these tests down.
mkdir -p "$WORK/no-charts"
printf '#!/bin/sh\nexit 1\n' > "$WORK/no-charts/gnuplot"
chmod +x "$WORK/no-charts/gnuplot"
PATH=$WORK/no-charts:$PATH

test_a_lone_file_is_timed_and_counted_beside_dp() {
    mkdir home
    cp "$EXAMPLES/has_word.c" 'home/my code.c'
    bb run 'home/my code.c' --workloads all-a --length 3..7 --rounds 2 --out run
    same "$(ls home)" 'my code.c'
    same "$(column_of run/summary.csv timing 'my code' | tr ' ' '\n' | uniq)" in-process
    has run/meta.csv baseline,dp
    has run/meta.csv 'step:my code,a basic block'
    has run/meta.csv "flags:my code,'-O3"
    has run/growth.csv 'all-a,my code,length,steps,exponential,6.4'
    has run/pairs.csv 'dp,my code,all,,,,,'
}

test_a_whole_program_is_counted_and_outweighs_its_start_up() {
    bb run naive="$EXAMPLES/slow.c" "$EXAMPLES/right.c" --workloads all-a --length 3..7 --rounds 1 --out run
    same "$(column_of run/summary.csv solver | cut -d ' ' -f 1-3)" 'naive right naive'
    has run/meta.csv baseline,naive
    has run/meta.csv "flags:naive,'-O2"
    column_of run/summary.csv steps_per_word naive | awk '{ exit !($5 / $4 > 6.4 && $5 / $4 < 6.5) }'
    [ "$(column_of run/samples.csv passes right | cut -d ' ' -f 1)" -gt 1 ]
}

test_a_program_that_takes_only_the_judges_cases_gets_no_more() {
    cat > strict << END
read -r cases
[ "\$cases" -le 50 ] || exit 9
{ echo "\$cases"; cat; } | '$BUILD/faulty-program'
END
    bb run --solvers none --program 'dp=sh strict' --workloads all-a --length 2 --rounds 2 --out run
    same "$(column_of run/summary.csv status)" ok
    for passes in $(column_of run/samples.csv passes); do [ "$passes" -le 50 ]; done
}

test_a_whole_solver_and_one_in_cpp() {
    needs "${CXX:-c++}"
    cat > whole.c << 'END'
#include "boggle.h"
static bool answer(void *prepared, boggle_job *job) { return boggle_solver_run(boggle_solver_find("bitset"), job); }
const boggle_solver boggle_contender = {.idea = "borrowed", .max_length = 5, .answer = answer};
END
    cp "$EXAMPLES/has_word.c" whole.cpp
    bb run whole.c whole.cpp --workloads planted --length 5,6 --rounds 1 --out run
    same "$(column_of run/summary.csv status whole)" 'ok unsupported'
    same "$(column_of run/summary.csv status 'whole#2')" 'ok ok'
    has run/meta.csv solver:whole,borrowed
    refuses 'define has_word' run --rule tabletop whole.c
}

# Preparing sleeps for 0.1 ms or more, so all 800 boards together take at least 80 ms.
test_setup_is_for_one_board() {
    cat > naps.c << 'END'
#include "boggle.h"
#include <unistd.h>
static void *prepare(const boggle_board *board) { return usleep(100), (void *)board; }
static void release(void *prepared) {}
static bool answer(void *prepared, boggle_job *job) { return boggle_solver_run(boggle_solver_find("dp"), job); }
const boggle_solver boggle_contender = {.prepare = prepare, .answer = answer, .release = release};
END
    bb run --solvers none naps.c --workloads random --rounds 1 --out run
    awk -v ns="$(column_of run/samples.csv setup_ns)" -v boards="$(column_of run/samples.csv boards)" \
        'BEGIN { exit !(ns >= 1e5 && ns < 1e5 * boards) }'
}

test_a_broken_file_is_a_row_and_one_that_prints_is_harmless() {
    with_body prints 'puts("status ok"); fputs("noise", stderr);'
    with_body crashes 'abort();'
    with_body quits 'exit(0);'
    with_body spins 'for (volatile int i = 0;; i = 1) continue;'
    with_body wrong 'return true;'
    exits 1 "$BB" run prints.c crashes.c quits.c spins.c wrong.c --workloads all-a --length 3 --rounds 2 --timeout 0.2 --out run
    same "$(column_of run/summary.csv status)" 'ok crash crash timeout wrong'
}

test_a_file_that_cannot_be_timed_is_explained() {
    echo 'int has_word(const char *cells) { return oops; }' > broken.c
    refuses 'broken.c:1:' run broken.c
    has err oops
    echo 'int solve(void) { return 0; }' > none.c
    refuses 'bool has_word(const char *cells, int rows, int cols, const char *word)' run none.c
    has err 'const boggle_solver boggle_contender'
    echo 'int has_word(int y, int x, int n, int m) { return y + x + n + m; }' > other.c
    refuses has_word run other.c
    with_body lacking 'void absent(void); absent();'
    refuses absent run lacking.c
    refuses 'cannot open missing.c' run missing.c
    refuses 'leaves nothing to time' run --solvers none
    refuses 'needs a pair' run --solvers dp --fail-slower 2
    [ ! -e results ]
}

test_the_gate_fails_on_far_more_work_and_not_on_far_less() {
    with_body old ''
    with_body new 'for (volatile int i = 0; i < 30000; i++) continue;'
    exits 1 "$BB" run old.c new.c --workloads all-a --length 1 --rounds 8 --fail-slower 100 --out worse
    same "$(column_of worse/pairs.csv verdict)" 'slower slower'
    bb run new.c old.c --workloads all-a --length 1 --rounds 8 --fail-slower 100 --out better
    same "$(column_of better/pairs.csv verdict)" 'faster faster'
}

test_precision_adds_rounds_only_while_it_must() {
    bb run --solvers dp,dp --workloads all-a --rounds 1 --precision 100 --out run
    rounds=$(column_of run/summary.csv rounds dp)
    [ "$rounds" -ge 3 ]
    [ "$rounds" -lt 50 ]
    awk -F, 'NR > 1 && !($10 <= 2 * $8) { exit 1 }' run/pairs.csv
}

test_another_build_runs_in_the_same_rounds() {
    bb run --solvers dp,bitset --build "old=$BUILD/faulty-bench" --workloads all-a --rounds 2 --out run
    has err 'the build old has no solver bitset'
    same "$(column_of run/summary.csv solver)" 'dp dp@old bitset'
    same "$(column_of run/pairs.csv old) $(column_of run/pairs.csv new)" 'dp@old dp@old dp dp'
    has run/meta.csv compiler:dp@old,
    bb run --solvers naive,dp,auto --build "old=$BB" --workloads all-a --length 2 --rounds 4 --out order
    same "$(column_of order/samples.csv solver | sed 's/@old//g' | awk '{ for (i = 1; i < NF; i += 2) n += $i == $(i + 1); print n }')" 12
    refuses 'is no boggle-bench' run --solvers dp --build old=true
    refuses 'cannot run ./absent' run --solvers dp --build old=./absent
}

# An observer written from docs/observer.md alone.
test_a_scripted_observer_gives_exact_figures() {
    cat > observer << 'END'
#!/bin/sh
printf '%s\n' 'protocol 1' 'step a tick' 'first_answers 0 0 0 0' 'last_answers 0 0 0 0' 'passes 5' \
    'pass_ns 1000' 'pass_cpu_ns 1200' 'pass_wall_ns 1400' 'setup_ns 7' 'steps 44' 'status ok'
grep Cpus_allowed_list /proc/self/status 2> /dev/null | cut -f 2 >> cores
END
    chmod +x observer
    bb run --solvers dp --build x=./observer --workloads all-a --count 4 --rounds 1 --out run
    for figure in ns_per_word=250 cpu_ns_per_word=300 wall_ns_per_word=350 passes=5 setup_ns=7; do
        same "${figure%=*}=$(column_of run/samples.csv "${figure%=*}" dp@x)" "$figure"
    done
    same "$(column_of run/summary.csv steps_per_word dp@x) $(column_of run/summary.csv ns_per_board dp@x)" '11 1000'
    grep -q pinned,yes run/meta.csv || return 0
    tail -n 1 cores | grep -qx '[0-9]*' || die "not on one core: $(cat cores)"
}

test_make_ab_leaves_the_tree_and_the_index_alone() {
    needs git
    mkdir -p scripts build
    cp "$ROOT/scripts/ab.sh" scripts
    ln -s "$BB" build/boggle-bench
    # shellcheck disable=SC2016 # the dollars are make's
    printf '%%/boggle-bench:\n\tmkdir -p $(@D); ln -s "$(REAL)" $@; echo "old $(CC), $(CFLAGS)" > $(@D)/made\n' > Makefile
    printf '%s\n' build run out err > .gitignore
    git init -q
    git add .
    git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm old
    sed s/old/staged/ Makefile > edited && mv edited Makefile && git add Makefile
    echo '# unstaged' >> Makefile
    before=$(git diff && git diff --cached)
    exits 0 env MAKEFLAGS= REAL="$BB" sh scripts/ab.sh build HEAD 'CC=x CFLAGS=-O1 -g' --solvers dp --workloads all-a --rounds 2 --out run
    same "$(cat build/ab/base/build/made)" 'old x, -O1 -g'
    has run/pairs.csv dp@base,dp,all,
    same "$(git diff && git diff --cached)" "$before"
    exits 2 sh scripts/ab.sh build nonsense ''
    has err 'no revision nonsense'
}

test_the_tabletop_rule_in_a_run() {
    printf '%s\n' tea TEA eat quit tin net nest sent rest rate late at "it's" > words
    bb run --rule tabletop --solvers naive,pruned,trie,queue,auto "$EXAMPLES/tabletop.c" --words words --size 4 --rounds 1 --out run
    same "$(grep -c ,ok, run/summary.csv)" 18
    has run/meta.csv rule,tabletop
    has run/summary.csv dice,4,4,4,10,tabletop,ok
    [ -n "$(column_of run/summary.csv compile_ns trie | tr -d ' ')" ]
    exits 1 "$BB" run --rule tabletop "$EXAMPLES/has_word.c" --workloads near-best --count 3000 --rounds 1 --out reuses
    has reuses/summary.csv 'should score'
    bb run --rule tabletop --solvers trie --input reuses/wrong-1.in --rounds 1 --out again
    same "$(column_of again/samples.csv input)" "$(column_of reuses/samples.csv input trie)"
    refuses 'dp' run --rule tabletop --solvers dp
    refuses 'only for --rule tabletop' run --workloads dice
    refuses 'reuse rule only' run --rule tabletop --program x=true
}

run_tests
