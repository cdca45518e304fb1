#!/bin/sh
# How often the tables of a plain run show a difference between dp and itself, and how a user's copy
# of naive compares with the built-in one.
. scripts/trust/lib.sh

measure --solvers dp,dp --workloads planted --length 2..41 --rounds 12
for column in speedup speedup_low speedup_high; do
    field summary.csv $column solver 'dp#2' > "$work/$column"
done
paste "$work/speedup" "$work/speedup_low" "$work/speedup_high" > "$work/rows"
printf 'dp against itself: a difference in %d of 40 scenarios; median interval +-%.1f%%\n' \
    "$(awk '$3 < 1 || $2 > 1 { found++ } END { print found + 0 }' "$work/rows")" \
    "$(awk '{ print 50 * ($3 - $2) / $1 }' "$work/rows" | middle)"

cat > "$work/copy.c" << END
#include "$PWD/src/moves.h"
#define COUNT_STEPS(job, n)
$(sed -n '/^static bool has_word/,/^static bool answer/p' src/solvers/naive.c | sed '$d; s/has_word/starts_at/')
bool has_word(const char *cells, int rows, int cols, const char *word) {
    boggle_board board = {rows, cols, (char *)cells};
    return naive_search(&(boggle_job){.board = &board}, word);
}
END
measure --solvers naive "$work/copy.c" --workloads all-a,planted,random --length 4..8
printf "a user's copy of naive: %.3f times the built-in one's time; x%.3f steps a letter on all-a\n" \
    "$(field pairs.csv ratio workload all)" \
    "$(awk -F, '$1 == "all-a" && $2 == "copy" && $4 == "steps" { print $6 }' "$work/run/growth.csv")"
