#!/bin/sh
# Prints docs/reference/flags.md: the help of the given program, and of each of its commands.
set -eu

# The paragraph that names the solvers and workloads is left out, so that a new one changes no page.
indented() { "$@" | sed -e '/^Solvers of the/,/^$/d' -e '/^Workloads of the/,/^$/d' -e 's/^./    &/'; }

cat << 'END'
# Commands and flags

This page is the program's own `--help`, put here by `make man`. `boggle-bench list` names the solvers and
the workloads.

END
indented "$1" --help
"$1" --help | sed -n '/^Commands/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p' | while read -r command; do
    printf '\n## %s\n\n' "$command"
    indented "$1" "$command" --help
done
