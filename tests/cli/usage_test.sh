#!/bin/sh
. tests/cli/lib.sh

test_help_version_and_man_page() {
    bb --version
    has out 'boggle-bench 2.'
    for command in list solve score gen run report compare check grade package worst; do
        bb --help
        has out "  $command "
        bb $command --help
        has out 'Examples:'
    done
    bb --man
    cmp out "$ROOT/docs/boggle-bench.1" || die 'run: make man'
    sh "$ROOT/scripts/flags.sh" "$BB" | cmp - "$ROOT/docs/reference/flags.md" || die 'run: make man'
}

test_slips_get_a_suggestion() {
    refuses 'Did you mean solve?' slove
    refuses 'Did you mean bitset?' solve --solver bitste
    refuses 'Did you mean --solvers?' run --solver dp
    refuses 'Did you mean all-a?' gen alla
    refuses 'Did you mean dp?' run --solvers naive,db
    refuses 'Did you mean dp?' run --solvers pd
}

test_bad_flags_are_refused_before_anything_is_made() {
    refuses 'no command'
    refuses 'needs a value' run --rounds
    refuses 'given twice' run --seed 1 --seed 2
    refuses 'takes no value' solve --found=yes
    for list in 0 3..2 1..99999999999999999999 1..100000 '4,,8' '4,' 2.5 x 100001; do
        refuses "--length: found \"$list\"" run --length "$list"
    done
    refuses '--size: found "4097x1"' gen all-a --size 4097x1
    refuses '--size: found "4,5"' gen all-a --size 4,5
    refuses '--timeout: found "nan"' run --timeout nan
    refuses 'a run takes at most 4000' run --size 1..1000 --length 1..1000
    refuses 'unknown workload "late"' run --workloads "$(awk 'BEGIN { while (n++ < 1000) printf "snake," }')late"
    refuses 'expected NAME=COMMAND' run --program mine
    refuses 'unknown baseline' run --solvers dp --baseline naive
    refuses 'does not go with --input' run --input x --size 5
    refuses 'nothing is left to run' run --workloads decoy --length 3
    refuses 'cannot open absent.txt' solve --board absent.txt A
    refuses 'needs either words' solve --board AB
    refuses 'a word of 0 letters' solve --board AB ''
    BOGGLE_VECTOR=mmx refuses 'BOGGLE_VECTOR is "mmx"' list solvers
    [ ! -e results ]
}

test_gen() {
    bb list workloads
    same "$(head -n 8 out | cut -d ' ' -f 1 | tr '\n' ' ')" 'all-a walled decoy two-letter planted random snake dictionary '
    bb gen walled --size 3x4 --length 3 --count 2
    prints 1 AAAA AACC AACB 2 AAB AAB
    bb gen all-a --size 1x25 --length 2
    prints 1 1x25 AAAAAAAAAAAAAAAAAAAAAAAAA 1 AB
    printf "it's\ncat\nelephant\n" > words
    bb gen dictionary --words words --length 5 --count 1
    same "$(tail -n 1 out)" CAT
    refuses 'decoy needs a board with a side of at least 5' gen decoy --size 3
}

test_install_and_the_librarys_example() {
    prefix="$PWD/stage/opt/a b"
    exits 0 make -C "$ROOT" -o all install BUILD="${BUILD#"$ROOT"/}" DESTDIR="$PWD/stage" PREFIX='/opt/a b'
    exits 0 "$prefix/bin/boggle-bench" --version
    has "$prefix/lib/pkgconfig/boggle.pc" 'prefix=/opt/a\ b'
    awk '/^```$/ { keep = 0 } keep; /^```c$/ { keep = 1 }' "$ROOT/docs/reference/library.md" > example.c
    # shellcheck disable=SC2086 # these are lists of words
    $CC $CFLAGS $LDFLAGS -I"$prefix/include" example.c -L"$prefix/lib" -lboggle -o example
    exits 0 ./example
    prints 'CARE YES'
    exits 0 make -C "$ROOT" uninstall DESTDIR="$PWD/stage" PREFIX='/opt/a b'
    same "$(find stage -type f)" ''
}

run_tests
