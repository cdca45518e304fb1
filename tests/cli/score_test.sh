#!/bin/sh
# `score`, and `solve` under the tabletop rule.
. tests/cli/lib.sh

# For the board QIT/SEN/TRA. SENSE would need a cell twice, and QIS a Q without its U.
list() { printf '%s\n' sin Quite "rent's" QUINTERS quite it sense qis quiets net > list; }

# The board has enough of each letter, and holds the word if a B may be reused.
HARD_BOARD=BAAAAA/AAAAAA/AAAAAA/AAAAAA/AAAAAA/AAAACB
HARD_WORD=AAAAAAAAAAAAAAABCBAAAAAAAAAAAAAAA

test_score_lists_the_words_best_first() {
    list
    for solver in naive pruned trie queue auto; do
        bb score --words list --board QIT/SEN/TRA --solver $solver
        prints 'QUINTERS 11' 'quiets 3' 'Quite 2' 'net 1' 'sin 1' 'total 18'
    done
    has err "1 word with a character outside A-Z: left out (\"rent's\")"
    bb score --words list --board QITSENTRA --min-length 2
    has out 'it 0'
    bb score --words list --board ABC/DEF
    prints 'total 0'
}

test_score_reads_a_board_file_with_a_qu_tile() {
    list
    printf '3 3\nQu I T\nS E N\nT R A\n' > board.txt
    bb score --words - --board board.txt --path --min-length 6 < list
    prints 'QUINTERS 11 0,0 0,1 1,2 0,2 1,1 2,1 1,0' 'quiets 3 0,0 0,1 1,1 2,0 1,0' 'total 14'
    refuses 'a file of one board goes after --board' score --words list board.txt
}

test_score_takes_a_board_a_line() {
    list
    printf '%s\r\n' NET/XXX qitsentra '' 'QuIT/SEN/TRA' qitxsenxtraxxxxx QuITXSENXTRAXXXXX > boards
    bb score --words list < boards
    prints 'NET/XXX 1' 'qitsentra 18' 'QuIT/SEN/TRA 18' 'qitxsenxtraxxxxx 18' 'QuITXSENXTRAXXXXX 18'
    printf '%s\n' NET/XXX NETXXXXXXXXXXXX7 NET/XXX > bad
    exits 2 "$BB" score --words list bad
    prints 'NET/XXX 1'
    has err 'bad:2: '
}

test_score_answers_a_board_before_the_next_is_typed() {
    list
    mkfifo typing
    "$BB" score --words list < typing > answers &
    exec 3> typing
    echo QITSENTRA >&3
    eventually grep -q 'QITSENTRA 18' answers
    exec 3>&-
    wait $!
}

test_score_refuses_what_does_not_go_together() {
    list
    refuses 'needs a word list' score --board ABC/DEF
    refuses '--path needs --board' score --words list --path
    refuses 'cannot both be standard input' score --words -
    refuses 'either --board or a file' score --words list --board ABC/DEF list
    refuses 'cannot open missing' score --words missing
    for solver in dp bitset simd sparse; do
        refuses "$solver is wrong under the tabletop rule" score --words list --solver $solver
    done
    refuses 'dp is wrong under the tabletop rule' solve --rule tabletop --solver dp
    refuses '--explain goes only with --rule reuse' solve --rule tabletop --explain
    refuses '--timeout goes only with --rule tabletop' solve --timeout 1
}

test_a_file_that_is_no_word_list_is_refused_by_every_command() {
    printf '%s\n' 3 net/SM sin/DG ten > hunspell.dic
    for command in 'score --board NET/SIX' 'solve --board NET/SIX' 'gen dictionary'; do
        # shellcheck disable=SC2086 # the command is several words
        refuses 'hunspell.dic: this is not a list of words: 3 of its 4' $command --words hunspell.dic
        has err unmunch
    done
    printf '%s\n' 'net 52' 'sin 17' > counted
    bb score --words counted --board NET/SIX
    prints 'net 1' 'sin 1' 'total 2'
}

test_score_notes_the_names_in_a_list_of_small_letters() {
    printf '%s\n' net Stein "Ian's" sin ten Nita > names
    bb score --words names --board QIT/SEN/TRA
    has out 'Stein 2'
    has err '2 words with a capital, in a list of mostly small letters: counted (the first is "Stein")'
    for filter in 's/^[[:upper:]].*//' 'y/ns/NS/'; do
        sed "$filter" names > others
        bb score --words others --board QIT/SEN/TRA
        lacks err 'with a capital'
    done
}

test_gen_rolls_boards_for_score() {
    list
    bb gen dice --rule tabletop --words list --cases 2 --count 1
    sed -n '2,5p; 8,11p' out | paste -d / - - - - > rolled
    bb gen dice --rule tabletop --only-boards --cases 2
    cmp out rolled
    [ ! -s err ]
    for size in 4 1x16 3x1; do
        "$BB" gen dice --rule tabletop --only-boards --cases 300 --size $size > boards
        bb score --words list boards
        sed 's/ [0-9]*$//' out | cmp - boards
    done
}

test_solve_under_the_tabletop_rule() {
    printf '%s\n' 2 QuIT SEN TRA 5 quite SENSE I qis Quite BAAA 2 AAAB AAAAB > in
    for solver in naive pruned trie queue auto; do
        bb solve --rule tabletop --solver $solver in
        prints 'quite YES' 'SENSE NO' 'I YES' 'qis NO' 'Quite YES' 'AAAB YES' 'AAAAB NO'
    done
    bb solve --rule tabletop --found --path in
    prints 'quite 0,0 0,1 0,2 1,1' 'I 0,1' 'Quite 0,0 0,1 0,2 1,1' 'AAAB 0,3 0,2 0,1 0,0'
    bb solve --rule tabletop --board BAAA --from 0,2 --path AAB AAAB B
    prints 'AAB YES 0,2 0,1 0,0' 'AAAB NO' 'B NO'
    bb solve --rule tabletop --board BAAA --from 1,0 B
    prints 'B NO'
    printf '%s\n' ABXXX XXXXX XXXXX XXXXX XXXXX ABA '0 0' | bb solve --rule tabletop --format hasword
    prints 'no exist'
}

test_a_time_limit_ends_an_exponential_search() {
    printf '%s\n' AAA $HARD_WORD > list
    printf '%s\n' AA/AA $HARD_BOARD > boards
    refuses 'stopped after 20 ms on one board' score --words list --timeout 0.02 boards
    prints 'AA/AA 1'
    has err 'boards: BAAAAA/'
    refuses 'stopped after' score --words list --timeout 0.02 --board $HARD_BOARD --path
    refuses 'stopped after' solve --rule tabletop --timeout 0.02 --board $HARD_BOARD $HARD_WORD
    [ ! -s out ]
}

run_tests
