#!/bin/sh
# `make ab`: builds the old version under BUILD/ab, and times it against the working tree's build.
#     ab.sh BUILD REVISION 'VARIABLE=VALUE...' [FLAG...]
set -eu
build=$1 revision=$2 other=$3
shift 3

tree=. name=other objects=$build/ab/other
if [ -n "$revision" ] || [ -z "$other" ]; then
    commit=$(git rev-parse --verify --quiet "${revision:-HEAD}^{commit}") || {
        echo "make ab: git knows no revision ${revision:-HEAD} here" >&2
        exit 2
    }
    tree=$build/ab/base name=base objects=build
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
    eval "set -- $other"
    setting=
    for word; do
        shift
        case $word in
            [A-Z]*=*) [ -z "$setting" ] || set -- "$@" "$setting"; setting=$word ;;
            *) setting="$setting $word" ;;
        esac
    done
    [ -z "$setting" ] || set -- "$@" "$setting"
    "${MAKE:-make}" -s -C "$tree" BUILD="$objects" "$@" "$objects/boggle-bench" >&2
}

make_old
case $objects in /*) program=$objects ;; *) program=$tree/$objects ;; esac
exec "$build/boggle-bench" run --build "$name=$program/boggle-bench" "$@"
