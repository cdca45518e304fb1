#!/bin/sh
# `make ab`: builds the old version under BUILD/ab, and times it against the working tree's build.
#     ab.sh BUILD REVISION 'VARIABLE=VALUE...' [FLAG...]
set -eu
build=$1 revision=$2 other=$3
shift 3

name=other
if [ -n "$revision" ] || [ -z "$other" ]; then
    commit=$(git rev-parse --verify --quiet "${revision:-HEAD}^{commit}") || {
        echo "make ab: git knows no revision ${revision:-HEAD} here" >&2
        exit 2
    }
    tree=$build/ab/base name=base
    other="COMMIT=$(git rev-parse --short "$commit") $other"
    if [ ! -f "$tree/$commit" ]; then
        rm -rf "$tree"
        mkdir -p "$tree"
        git archive -o "$tree/tree.tar" "$commit"
        tar -C "$tree" -xf "$tree/tree.tar"
        mv "$tree/tree.tar" "$tree/$commit"
    fi
fi

# A value may have spaces, quoted or not: a word without NAME= in front belongs to the one before.
make_old() {
    count=$#
    eval "set -- \"\$@\" $other"
    setting=
    for word; do
        shift
        [ $((count -= 1)) -lt 0 ] || { set -- "$@" "$word" && continue; }
        case $word in
            [A-Z]*=*) [ -z "$setting" ] || set -- "$@" "$setting"; setting=$word ;;
            *) setting="$setting $word" ;;
        esac
    done
    [ -z "$setting" ] || set -- "$@" "$setting"
    "${MAKE:-make}" -s "$@" >&2
}
program=$build/ab/$name-harness/boggle-bench
if [ $name = base ]; then
    # The revision gives only its solvers, so that one and the same code times both versions. What
    # the harness needs and an older library lacks, the linker takes from ours.
    make_old -C "$tree" BUILD=build build/libboggle.a
    rm -f "$program"
    make_old BUILD="${program%/*}" SOLVERS="$tree/build/libboggle.a $build/libboggle.a" "$program"
else
    make_old BUILD="${program%/*}" "$program"
fi
exec "$build/boggle-bench" run --build "$name=$program" "$@"
