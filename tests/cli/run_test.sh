#!/bin/sh
. tests/cli/lib.sh

# Without gnuplot, which report_test.sh covers.
quick() {
    code=$1
    shift
    exits "$code" env PATH=/none "${PROGRAM:-$BB}" run "$@"
}

test_a_run_writes_its_folder() {
    quick 0 --solvers naive,dp,dp --workloads all-a --length 3..6 --rounds 6
    has err 'install gnuplot'
    has out 'dp is '
    has results/latest/report.md 'multiplies its steps by 6.4'
    lacks err "$(printf '\r')"
    find results -type d | grep -qxE 'results/[0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9]{6}'
    cd results/latest || exit
    has summary.csv workload,rows,cols,length,count,solver,status,rounds,ns_per_word,ns_low,ns_high,setup_ns,steps_per_word,peak_kib,speedup,speedup_low,speedup_high
    same "$(column_of summary.csv steps_per_word naive)" '169 1081 6913 44593'
    same "$(column_of summary.csv steps_per_word 'dp#2')" '50 75 100 125'
    same "$(column_of summary.csv speedup dp)" '1 1 1 1'
    same "$(grep -c ,ok, samples.csv)" 72
    same "$(grep -c '"iteration"' benchmark.json)" 72
    has growth.csv all-a,naive,length,steps,exponential,6.4
    has growth.csv all-a,dp,length,steps,linear,25,
    has meta.csv format,1
    column_of samples.csv cpu_ns_per_word | awk '{ for (i = 1; i <= 72; i++) if (!($i > 0)) exit 1 }'
    lacks report.html '<img'
}

test_every_solver_runs_every_workload() {
    printf 'tea\neat\n' > words
    BOGGLE_VECTOR=portable quick 0 --size 5,9x12 --length 4 --rounds 1 --words words --out run \
        --workloads "$("$BB" list workloads | awk '{ print $1 }' | paste -s -d , -)"
    has run/meta.csv vector_path,portable
    same "$(grep -c ,ok, run/summary.csv)" $((2 * $("$BB" list workloads | wc -l) * $("$BB" list solvers | wc -l)))
}

test_rounds_are_shuffled_by_the_seed() {
    for name in a b c; do
        seed=1
        [ $name != c ] || seed=2
        quick 0 --solvers dp,bitset,sparse --workloads all-a --rounds 4 --seed $seed --out $name
        column_of $name/samples.csv solver > $name.order
    done
    cmp a.order b.order
    ! cmp -s a.order c.order || die 'the seed made no difference'
}

test_a_run_is_never_overwritten() {
    mkdir taken
    echo precious > taken/file
    refuses 'taken is not empty' run --out taken
    for _ in 1 2; do quick 0 --solvers dp --workloads all-a --rounds 1; done
    same "$(find results -name meta.csv | wc -l | tr -d ' ')" 2
}

test_one_time_out_skips_the_rest_of_the_sweep() {
    quick 0 --solvers naive,dp --workloads all-a --length 22,20,21 --timeout 0.5 --rounds 2 --out run
    same "$(column_of run/summary.csv status naive)" 'timeout skipped skipped'
    same "$(column_of run/summary.csv ns_per_word naive)" '  '
    same "$(column_of run/summary.csv status dp)" 'ok ok ok'
    has out '> 500 ms'
    has run/benchmark.json '"status": "timeout"'
}

test_a_time_out_skips_nothing_of_another_workload() {
    quick 0 --solvers naive --workloads all-a,random --length 20 --timeout 0.2 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" 'timeout ok'
}

test_a_time_out_on_a_large_board_skips_nothing_on_a_smaller_one() {
    quick 0 --solvers naive --workloads all-a --size 1x40,6 --length 9,28 --timeout 0.2 --rounds 1 --out run
    same "$(column_of run/summary.csv cols) $(column_of run/summary.csv status)" '6 6 40 40 timeout skipped ok timeout'
}

test_too_much_memory_is_unsupported() {
    export ASAN_OPTIONS=quarantine_size_mb=0 # or freed blocks would count against the limit
    quick 0 --solvers dp,bitset --workloads snake --size 256 --length 100 --memory 2 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" 'unsupported ok'
    has out 'dp would need 7 MiB'
}

test_wrong_solvers_are_caught() {
    PROGRAM=$BUILD/faulty-bench
    for solver in last-is-wrong answers-nothing wrong-when-warm; do
        quick 1 --solvers "dp,$solver" --workloads all-a --rounds 2 --out "$solver"
        same "$(column_of "$solver/summary.csv" status)" 'ok wrong'
        "$BB" solve "$solver/wrong-1.in" | cmp - "$solver/wrong-1.expected"
    done
}

test_a_broken_solver_is_a_row_and_the_run_goes_on() {
    PROGRAM=$BUILD/faulty-bench
    quick 0 --solvers hangs,crashes,dp --workloads all-a --timeout 0.5 --rounds 2 --out run
    same "$(column_of run/summary.csv status)" 'timeout crash ok'
}

test_a_solver_that_hoards_memory_is_a_row() {
    needs_linux
    PROGRAM=$BUILD/faulty-bench
    quick 0 --solvers hoards --workloads all-a --memory 64 --rounds 1 --out hoarded
    same "$(column_of hoarded/summary.csv status)" crash
}

test_outside_programs_join_the_rounds() {
    exits 1 "$BB" run --solvers dp --workloads planted --rounds 2 --out run \
        --program "a='$BUILD/faulty-program'" --program "b='$BUILD/faulty-program' windows" \
        --program "c='$BUILD/faulty-program' no-diagonals" --program 'd=exit 3'
    same "$(column_of run/summary.csv status)" 'ok ok ok wrong crash'
    same "$(column_of run/samples.csv words a)" '490 490'
    has run/report.md 'against a†'
    has out 'start-up'
    has run/report.md 'but not its start-up'
    refuses 'cannot run the program x' run --program x=./absent --out other
    [ ! -e other ]
}

test_programs_get_an_input_in_capitals() {
    echo '1 abcde fghij klmno pqrst uvwxy 1 abc' > typed
    quick 0 --input typed --solvers dp --program "p='$BUILD/faulty-program'" --rounds 1
}

# Starts a run whose program hangs, with a child of its own, from the second scenario on.
start_stuck_run() {
    cat > stuck <<END
input=\$(cat)
case \$input in *AAAAB) sleep 60 & echo \$! > pid.part; mv pid.part pid; wait ;; esac
echo "\$input" | '$BUILD/faulty-program'
END
    "$BB" run --solvers dp --workloads all-a --length 4,5 --timeout 50 --program 'p=sh stuck' --out run > out 2> err &
    harness=$!
    eventually test -f pid
}

test_an_interrupt_keeps_what_is_finished() {
    start_stuck_run
    kill -INT "$harness"
    code=0
    wait "$harness" || code=$?
    same $code 130
    is_gone "$(cat pid)"
    has out 'The run was interrupted'
    has run/summary.csv all-a,5,5,4,10,dp,ok,1,
}

test_time_spent_suspended_is_no_time_out() {
    cat > pauses <<END
cat > input
if [ "\$(wc -l < input)" -gt 8 ] && [ ! -f pid ]; then echo \$\$ > pid.part; mv pid.part pid; kill -STOP \$\$; fi
exec '$BUILD/faulty-program' < input
END
    "$BB" run --solvers none --workloads planted --rounds 1 --timeout 0.3 --program 'p=exec sh pauses' --out run > out 2> err &
    harness=$!
    eventually test -f pid
    kill -STOP "$harness"
    sleep 1.8
    kill -CONT "$harness"
    wait "$harness"
    same "$(column_of run/summary.csv status)" ok
}

test_kill_9_leaves_no_child_and_loses_nothing() {
    start_stuck_run
    kill -KILL "$harness"
    eventually is_gone "$(cat pid)"
    bb report run
    has run/summary.csv all-a,5,5,4,10,p,ok,1,
}

test_a_full_disk_loses_nothing() {
    exits 2 sh -c "ulimit -f 8; exec \"\$0\" run --rule tabletop --solvers trie --workloads all-a --rounds 200 --out run" "$BB"
    has err 'cannot write samples.csv'
    bb report run
    [ "$(column_of run/summary.csv rounds)" -gt 10 ]
}

run_tests
