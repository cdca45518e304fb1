#!/bin/sh
# Other builds as contenders, and the verdicts on pairs.
. tests/cli/lib.sh

unset CFLAGS CXXFLAGS
EXAMPLES=$ROOT/docs/examples
no_charts

test_the_gate_fails_on_far_more_work_and_not_on_far_less() {
    with_body old ''
    with_body new 'for (volatile int i = 0; i < 30000; i++) continue;'
    exits 1 "$BB" run old.c new.c --workloads all-a --length 1 --rounds 8 --fail-slower 100 --out worse
    same "$(column_of worse/pairs.csv verdict)" 'slower slower'
    bb run new.c old.c --workloads all-a --length 1 --rounds 8 --fail-slower 100 --out better
    same "$(column_of better/pairs.csv verdict)" 'faster faster'
}

test_a_single_round_gives_a_ratio_but_no_verdict() {
    with_body old ''
    with_body new 'usleep(1000);'
    bb run old.c new.c --workloads all-a --length 3 --rounds 1 --out run
    same "$(column_of run/pairs.csv verdict),$(column_of run/pairs.csv ratio_low)" ' , '
    has out 'Measured once, new was'
    echo fail_slower_percent,2 >> run/meta.csv
    bb report run
    has out 'The gate fails, because it could not measure'
}

# The board has the word's letters, and a great many paths that start it, but not the word.
test_a_hopeless_reference_ends_by_itself_and_on_an_interrupt() {
    printf '%s\n' 1 AAAAAA AAAAAA AAAAAA AAAAAA AAAACC AAAACB 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAAAB > hard.in
    refuses 'the right answers were not found in 2' run --rule tabletop --input hard.in --timeout 0.01
    "$BB" run --rule tabletop --input hard.in --timeout 100 --out run > out 2> err &
    harness=$!
    eventually test -f run/meta.csv
    kill -INT "$harness"
    code=0
    wait "$harness" || code=$?
    same $code 130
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
    refuses 'is no boggle-bench' run --solvers dp --build old=true
    has err 'make ab BASE=REVISION'
    refuses 'cannot run ./absent' run --solvers dp --build old=./absent
}

test_another_build_gets_the_whole_suite_for_the_solvers_that_are_named() {
    "$BB" run --solvers bitset --build "old=$BB" --out run > out 2> err &
    harness=$!
    eventually test -f run/meta.csv
    kill -INT "$harness"
    wait "$harness" || true
    has run/meta.csv suite,standard
}

test_make_ab_leaves_the_tree_and_the_index_alone() {
    needs git
    mkdir -p scripts build
    cp "$ROOT/scripts/ab.sh" scripts
    ln -s "$BB" build/boggle-bench
    # shellcheck disable=SC2016 # the dollars are make's
    printf '%%/libboggle.a:\n\tmkdir -p $(@D); echo "old $(CC), $(CFLAGS)" > $@\n' > Makefile
    # shellcheck disable=SC2016
    printf '%%/boggle-bench:\n\tmkdir -p $(@D); ln -s "$(REAL)" $@; cp $(firstword $(SOLVERS)) $(@D)/made\n' >> Makefile
    printf '%s\n' build run out err > .gitignore
    git init -q
    git add .
    git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm old
    sed s/old/staged/ Makefile > edited && mv edited Makefile && git add Makefile
    echo '# unstaged' >> Makefile
    before=$(git diff && git diff --cached)
    exits 0 env MAKEFLAGS= REAL="$BB" sh scripts/ab.sh build HEAD 'CC=x CFLAGS=-O1 -g' --solvers dp --workloads all-a --rounds 2 --out run
    same "$(cat build/ab/base-harness/made)" 'old x, -O1 -g'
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
    same "$(column_of again/samples.csv boards)" "$(grep -c . reuses/wrong-1.expected)"
    refuses 'dp' run --rule tabletop --solvers dp
    refuses 'only for --rule tabletop' run --workloads dice
    refuses 'reuse rule only' run --rule tabletop --program x=true
}

run_tests
