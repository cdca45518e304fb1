#!/bin/sh
. tests/cli/lib.sh

sample() { printf '%s\n' 2 CAT ORE DOG 3 CARE CARROT door AB 1 ABAB; }

test_every_solver_prints_the_judges_format() {
    sample > in
    bb list solvers
    cut -d ' ' -f 1 out > solvers
    has solvers auto
    while read -r solver; do
        bb solve --solver="$solver" in
        prints 'CARE YES' 'CARROT NO' 'door YES' 'ABAB YES'
    done < solvers
    bb solve - --found < in
    prints CARE door ABAB
}

test_a_board_as_rows_or_as_a_file() {
    bb solve --board CAT/ORE/DOG tea TO --path
    prints 'tea YES 0,2 1,2 0,1' 'TO NO'
    printf '3 3\nC A T\nO R E\nD O G\n' > board.txt
    printf "Cat\ncat's\nCat\nc\303\241t\ndog\nzoo\n" > words
    bb solve --board board.txt --words - --found < words
    prints Cat Cat dog
    has err '2 words with a character outside A-Z'
    has err "the first is \"cat's\""
    bb solve --board board.txt --words /dev/null
    has err 'found no words'
}

test_a_mistyped_board_file_does_not_pass_unseen() {
    bb solve --board data/grid DATA
    has err 'no file is named data/grid'
    mkdir -p A/B
    refuses 'A/B: cannot read' solve --board A/B AB
}

test_the_readers_remarks_on_a_board_are_passed_on() {
    bb solve --board Grid/CATS/OREN CAT
    has err 'board:1: warning'
    printf '%s\n' CATS OREN '' DOGS TEAM > two.txt
    bb solve --board two.txt CAT
    has err 'two.txt:4: warning: read the board as 4x4 with this line in it, though the line follows'
    printf '%s\n' 'My own board' CATS OREN > board.txt
    bb solve --board board.txt CAT
    has err ':1: note: skipped the title'
}

test_the_start_cell() {
    bb solve --board CAT/ORE/DOG --from 2,1 OD OC
    prints 'OD YES' 'OC NO'
    bb solve --board CAT/ORE/DOG --from -1,0 C
    prints 'C NO'
    printf '%s\n' AAAAA AAAAA AAAAA AAAAA AAAAB AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB > question
    { cat question && echo 0 0; } | bb solve --format hasword
    prints exist
    { cat question && echo 4 4; } | bb solve --format hasword
    prints 'no exist'
}

test_explain() {
    bb solve --board AAAAA/AAAAA/AAAAA/AAAAA/AAAAA --explain AAAAAAAAAB
    has out 'died at letter 10: the board has no B'
    has out 'naive 77,734,153, dp 225.'
    bb solve --board CAT/ORE/DOG --explain TOO DOOR
    has out 'no O is beside it.'
    has out 'Trace (row,column): 2,0'
    lacks out "$(printf '\033')"
    "$BB" gen all-a --length 1000 > long
    bb solve --explain --solver naive long
    has out 'naive about '
    has out 'dp 24,975.'
}

test_explain_counts_what_the_solvers_count() {
    for seed in 1 2 3; do
        for workload in two-letter planted; do
            "$BB" gen $workload --size 4x3 --length 6 --count 1 --seed $seed > in
            without_gnuplot run --input in --solvers naive,dp --rounds 1 --out $workload$seed
            counted=$(column_of $workload$seed/summary.csv steps_per_word)
            bb solve --explain in
            same "$(tr -d , < out | sed -n 's/.*naive \([0-9]*\) dp \([0-9]*\)\./\1 \2/p')" "$counted"
        done
    done
}

test_answers_before_an_error_are_printed() {
    printf '%s\n' 2 AB 1 BA CAT OR 1 A > bad.in
    exits 2 "$BB" solve bad.in
    prints 'BA YES'
    has err 'bad.in:6: found the row "OR" of 2 letters, expected 3'
}

test_a_case_is_answered_before_the_next_is_typed() {
    mkfifo typing
    "$BB" solve < typing > answers &
    exec 3> typing
    printf '2\nAB\n1\nABA\n' >&3
    eventually grep -q 'ABA YES' answers
    printf 'C\n1\nD\n' >&3
    exec 3>&-
    wait $!
    has answers 'D NO'
}

test_a_large_input_streams_through_every_path() {
    "$BB" gen planted --cases 3 --count 9000 --length 17 > in
    bb solve in
    same "$(grep -c '^[A-Z]\{17\} YES$' out)" 27000
    BOGGLE_VECTOR=portable "$BB" solve in | cmp - out
    awk '{ printf "%s\r\n", $0 }' in | "$BB" solve | cmp - out
}

test_failed_writes_and_closed_pipes() {
    "$BB" gen random --count 100000 > in
    "$BB" solve in 2> err | head -n 1 > /dev/null
    [ ! -s err ]
    exits 2 sh -c "\"\$0\" solve in >&-" "$BB"
    has err 'cannot write to standard output'
}

test_sizes_that_a_solver_does_not_take() {
    "$BB" gen all-a --length 100000 > long
    refuses 'naive takes words of at most 5000 letters' solve --solver naive long
    refuses 'dp would need 6 MiB' solve --solver dp --memory 1 long
    bb solve --solver dp long
    has out 'AB NO'
}

run_tests
