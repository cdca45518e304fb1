#!/bin/sh
# Prints C source that holds the given files as strings, so that the installed program needs
# nothing from the checkout. scripts/lines.gp becomes embedded_lines_gp.
set -eu
echo '#include "base/embedded.h"'
for file; do
    echo "const char embedded_$(basename "$file" | tr .- __)[] = {"
    od -An -v -to1 "$file" | sed "s/[0-7]\{3\}/'\\\\&',/g"
    echo '0};'
done
