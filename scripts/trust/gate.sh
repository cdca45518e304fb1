#!/bin/sh
# The gate of `make ab`, in a copy of the tree: unchanged, and with dp slowed by up to an eighth.
# SAME (20) and SLOWED (10) set the runs of each; SCENARIOS has the flags that choose them.
. scripts/trust/lib.sh

cp -R Makefile src bench scripts "$work"
cd "$work"
git init -q
git add .
git -c user.name=trust -c user.email=trust@example.com -c commit.gpgsign=false commit -qm base

# count RUNS: prints how many of them fail the gate.
count() {
    failed=0 run=0
    while [ $((run += 1)) -le "$1" ]; do
        rm -rf run
        make -s ab ARGS="${SCENARIOS:---workloads planted,random} --fail-slower 2 --seed $run --out run" \
            > screen 2>&1 || failed=$((failed + 1))
        [ -s run/pairs.csv ] || { cat screen >&2 && exit 2; }
        field pairs.csv ratio new dp | tail -n 1 >> ratios
        awk -F, '$3 == "all" && $2 != "dp" { print $2, $8 }' run/pairs.csv >> others
    done
    printf '%d of %d runs fail --fail-slower 2; dp takes %.3f times as long\n' $failed "$1" "$(middle < ratios)"
    cut -d ' ' -f 1 others | sort -u | while read -r solver; do
        awk -v solver="$solver" '$1 == solver { print $2 }' others | middle
    done | sort -g | awk '{ ratio[NR] = $1 } END { printf "    the other solvers take %.3f to %.3f times as long\n", ratio[1], ratio[NR] }'
    rm ratios others
}

if [ "${SAME:-20}" -gt 0 ]; then printf 'unchanged: ' && count "${SAME:-20}"; fi
[ "${SLOWED:-10}" -gt 0 ] || exit 0

# dp answers every eighth board twice. The processor has learnt the branches by then, so that costs
# less than an eighth.
sed 's/^const boggle_solver TWIN(dp)/#include "again.h"\
&/; s/\.answer = answer/.answer = answer_again/' src/solvers/dp.c > dp.c
mv dp.c src/solvers
cat > src/solvers/again.h << 'END'
static bool answer_again(void *prepared, boggle_job *job) {
    static size_t calls;
    if (++calls % 8 == 0) {
        boggle_job again = *job; /* whose steps are not counted */
        answer(prepared, &again);
    }
    return answer(prepared, job);
}
END
printf 'dp slowed: ' && count "${SLOWED:-10}"
