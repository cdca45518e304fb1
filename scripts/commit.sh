#!/bin/sh
# Prints the git revision of this source tree, with -dirty if a tracked file differs from it.
# It prints nothing if that is not known: the tree may lie inside a repository that is not its own.
revision=$(git --git-dir=.git rev-parse --quiet --verify --short HEAD 2> /dev/null) || exit 0
changes=$(git --git-dir=.git --no-optional-locks status --porcelain --untracked-files=no) || exit 0
echo "$revision${changes:+-dirty}"
