#!/bin/sh
# Fails if a file includes from a folder that is not below its own in docs/changing.md.
set -eu
layers=$(sed -n 's,^    \(\(bench\|src\)/[a-z/]*\) .*,\1,p' docs/changing.md | tr '\n' ' ')

# shellcheck disable=SC2016 # the dollars are awk's
find bench src -name '*.[ch]' ! -path '*/embedded/*' -exec awk -v layers="$layers" '
    # A folder that is not drawn is part of the drawn one that holds it.
    function folder(path) {
        sub(/[^\/]*$/, "", path)
        while (!(path in depth) && path ~ /\/.*\/.*\//) sub(/[^\/]*\/$/, "", path)
        return path
    }
    function exists(path, line) { found = (getline line < path) >= 0; close(path); return found }
    BEGIN { for (i = split(layers, names, " "); i > 0; i--) depth[names[i]] = i }
    FNR == 1 && !((from = folder(FILENAME)) in depth) { print FILENAME ": its folder is not drawn"; bad = 1 }
    /^#include "/ {
        split($0, part, "\"")
        here = FILENAME; sub(/[^\/]*$/, "", here)
        to = folder((exists(here part[2]) ? here : exists("src/" part[2]) ? "src/" : "bench/") part[2])
        if (part[2] ~ /\.\./ || depth[to] < depth[from]) { print FILENAME ":" FNR ": includes from above, " to; bad = 1 }
    }
    END { exit bad }' {} +
