#!/bin/sh
# Prints boggle.pc.  Usage: pkg-config.sh VERSION PREFIX INCLUDEDIR LIBDIR
set -eu
version=$1 prefix=$2

# A folder under the prefix is written relative to it, so that the installation can be moved.
variable() {
    case $2 in
        "$prefix"/*) value=\$\{prefix\}${2#"$prefix"} ;;
        *) value=$2 ;;
    esac
    printf '%s=%s\n' "$1" "$value" | sed 's/ /\\ /g'
}

variable prefix "$prefix"
variable includedir "$3"
variable libdir "$4"
echo
iconv=$([ "$(uname)" != Darwin ] || echo ' -liconv')
sed "s/@VERSION@/$version/; s/@ICONV@/$iconv/" src/boggle.pc.in
