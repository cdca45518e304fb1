# shellcheck shell=sh
# Each find_ function asks a tool where it is installed, without showing it any submission. It prints
# "read PATH" for what the tool needs, and "tool PATH" for the program itself. That program is then
# run directly, because a version manager's wrapper would need much more of the home folder.

# parts FOLDER NAME...: only these parts, since a tool may be installed straight into the home folder.
parts() {
    root=$1
    shift
    [ -d "$root" ] || return 0
    for name; do [ -z "$name" ] || printf 'read %s\n' "$root/$name"; done
}

program() {
    printf 'tool %s\nread %s\n' "$1" "$1"
}

# find_c WORD...: a command such as "ccache gcc", which is run as it is.
find_c() {
    for word; do
        path=$(command -v -- "$word") || continue
        case $path in /*) ;; *) path=$PWD/$path ;; esac
        [ ! -f "$path" ] || printf 'read %s\n' "$path"
    done
    headers=$("$@" -print-file-name=include)
    case $headers in
        /*/lib/* | /*/lib64/*)
            parts "${headers%/lib*/*}" bin lib lib64 libexec include "$("$@" -dumpmachine)"
            ;;
    esac
}

find_python() {
    program "$(python3 -I -c 'import sys; print(sys.executable)')"
    python3 -I -c 'import sys; print(sys.prefix); print(sys.base_prefix)' |
        while read -r prefix; do parts "$prefix" lib lib64 pyvenv.cfg; done
}

find_java() {
    jdk=$(javac -J-XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')
    jdk=${jdk%/jre}
    [ ! -d "$jdk" ] || program "$jdk/bin/javac"
    parts "$jdk" bin lib conf jre release
}

find_rust() {
    sysroot=$(rustc --print sysroot) && program "$sysroot/bin/rustc"
    parts "$sysroot" lib
    find_c cc
}

find_node() {
    node=$(node -p process.execPath) && program "$node"
    parts "${node%/bin/*}" lib
}

# A confined build may not share Go's cache, and would compile the standard library afresh. So it
# starts with a copy of a cache that holds only the usual packages.
find_go() {
    goroot=$(go env GOROOT) && program "$goroot/bin/go"
    parts "$goroot" .
    usual=$(go env GOCACHE)/boggle-bench
    GOCACHE=$usual go build bufio bytes fmt io os sort strconv strings &&
        mkdir "$TMPDIR/.cache" && cp -R "$usual" "$TMPDIR/.cache/go-build"
}
