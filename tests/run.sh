#!/bin/sh
# Runs every test and counts the "ok" and "FAIL" lines. `make test` builds what it needs first.
# SUITES='unit solve' picks the unit tests and tests/cli/solve_test.sh; ONLY=text picks by name.
set -u
ROOT=$(pwd)
BUILD=$(cd "${BUILD:-build}" && pwd)
WORK=$(mktemp -d)
export ROOT BUILD WORK
trap 'rm -rf "$WORK"' EXIT
trap 'exit 130' INT TERM
unset BOGGLE_VECTOR NO_COLOR

suite() {
    "$@" > "$WORK/output" 2>&1 || grep -q '^FAIL ' "$WORK/output" ||
        echo "FAIL $*: it ended early" >> "$WORK/output"
    grep -v '^ok ' "$WORK/output"
    cat "$WORK/output" >> "$WORK/log"
}

is_chosen() {
    case " ${SUITES:-$1} " in *" $1 "*) ;; *) return 1 ;; esac
}

for path in $("$BUILD/boggle-bench" --help | sed -n 's/.*forces a vector path://p' | tr -d ,); do
    if is_chosen unit && BOGGLE_VECTOR=$path "$BUILD/boggle-bench" list solvers > /dev/null 2>&1; then
        echo "unit tests, $path"
        suite env BOGGLE_VECTOR=$path "$BUILD/unit-tests" --each
    fi
done
for file in tests/cli/*_test.sh; do
    is_chosen "$(basename "$file" _test.sh)" || continue
    echo "$file"
    suite sh "$file"
done

passed=$(grep -c '^ok ' "$WORK/log")
failed=$(grep -c '^FAIL ' "$WORK/log")
echo "$passed passed, $failed failed, $(grep -c '^skipped ' "$WORK/log") skipped"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
