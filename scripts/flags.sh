#!/bin/sh
# Prints docs/flags.md: the help of the given program, and of each of its commands.
set -eu
indented() { "$@" | sed 's/^./    &/'; }

cat << 'END'
# Commands and flags

This page is the program's own `--help`, put here by `make man`.

END
indented "$1" --help
"$1" --help | sed -n '/^Commands/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p' | while read -r command; do
    printf '\n## %s\n\n' "$command"
    indented "$1" "$command" --help
done
