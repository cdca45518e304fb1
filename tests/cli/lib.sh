# shellcheck shell=sh
# Helpers for the tests of the real binary. A test is a function; `run_tests` gives each its own
# folder and ends it at the first command that fails.
BB=$BUILD/boggle-bench

die() {
    echo "$*"
    exit 1
}

SKIPPED=77

# skip REASON: ends the test, which counts as neither passed nor failed.
skip() {
    echo "$*"
    exit $SKIPPED
}

# needs PROGRAM...
needs() {
    for program; do command -v "$program" > /dev/null || skip "no $program"; done
}

needs_linux() {
    case "$(uname) ${CPPFLAGS:-}" in
        *BOGGLE_POSIX_ONLY*) skip 'built without the calls of Linux' ;;
        Linux*) ;;
        *) skip 'not Linux' ;;
    esac
}

# exits CODE COMMAND...: leaves the output in the files `out` and `err`.
exits() {
    wanted=$1
    shift
    got=0
    "$@" > out 2> err || got=$?
    [ "$got" = "$wanted" ] || die "exit $got, wanted $wanted: $* ($(cat out err | tail -n 20))"
}

bb() { exits 0 "$BB" "$@"; }
without_gnuplot() { exits 0 env PATH=/none "$BB" "$@"; }

# prints LINE...: `out` is exactly these lines.
prints() {
    printf '%s\n' "$@" | cmp -s - out || die "printed: $(cat out)"
}

has() { grep -qF -e "$2" "$1" || die "$1 lacks \"$2\": $(head -n 30 "$1")"; }
lacks() {
    [ -f "$1" ] || die "there is no file $1"
    ! grep -qF -e "$2" "$1" || die "$1 has \"$2\""
}
same() { [ "$1" = "$2" ] || die "got \"$1\", wanted \"$2\""; }

# refuses MESSAGE ARGUMENT...
refuses() {
    message=$1
    shift
    exits 2 "$BB" "$@" < /dev/null
    has err "$message"
}

# column_of FILE NAME [SOLVER]: the values on one line. No field before it may hold a comma.
column_of() {
    awk -F, -v name="$2" -v solver="${3:-}" '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
        solver == "" || $at["solver"] == solver { printf "%s%s", gap, $at[name]; gap = " " }' "$1"
}

# eventually COMMAND...: within about twenty seconds.
eventually() {
    tries=0
    until "$@"; do
        [ $((tries += 1)) -lt 400 ] || die "never happened: $*"
        sleep 0.05
    done
}

is_gone() {
    ! kill -0 "$1" 2> /dev/null || grep -qs '^State:.*Z' "/proc/$1/status"
}

# with_body NAME STATEMENTS: the example, which does this before each word.
with_body() {
    {
        printf '#include <%s>\n' stdio.h stdlib.h time.h unistd.h
        awk -v body="$2" '{ print } /^bool has_word/ { print body }' "$ROOT/docs/examples/has_word.c"
    } > "$1.c"
}

# Charts only slow most tests down.
no_charts() {
    mkdir -p "$WORK/no-charts-$$"
    printf '#!/bin/sh\nexit 1\n' > "$WORK/no-charts-$$/gnuplot"
    chmod +x "$WORK/no-charts-$$/gnuplot"
    PATH=$WORK/no-charts-$$:$PATH
}

# A stand-in for gnuplot, whose picture is the script that it was given.
keep_scripts() {
    mkdir bin
    printf '#!/bin/sh\nexec cat\n' > bin/gnuplot
    chmod +x bin/gnuplot
    PATH=$PWD/bin:$PATH
}

run_tests() {
    sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$0" | grep -e "${ONLY:-}" | while read -r name; do
        folder=$(mktemp -d "$WORK/test.XXXXXX")
        (
            set -e
            cd "$folder"
            "$name"
        ) > "$folder.log" 2>&1 < /dev/null
        status=$? # not `if (...)`, which would turn `set -e` off
        if [ $status -eq 0 ]; then
            echo "ok $name"
        elif [ $status -eq $SKIPPED ]; then
            echo "skipped $name: $(tail -n 1 "$folder.log")"
        else
            echo "FAIL $name"
            sed 's/^/  /' "$folder.log"
        fi
    done
}
