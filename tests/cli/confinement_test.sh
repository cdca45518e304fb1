#!/bin/sh
# grade and package keep a submission away from everything but its own temporary folder.
. tests/cli/lib.sh

unset CFLAGS CXXFLAGS
RIGHT=$ROOT/docs/examples/right.c

can_confine() {
    : > probe.c
    ! "$BB" grade probe.c 2>&1 | grep -q 'cannot confine'
}

# A class with one right submission, and a file of the teacher's beside it.
needs_confinement() {
    can_confine || skip 'no confinement'
    mkdir class
    cp "$RIGHT" class/zoe.c
    echo 'int the_teachers_words;' > notes.h
    printf '1\nABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWXY\n2\nAGM\nAC\n' > one.in
}

# needs_landlock VERSION
needs_landlock() {
    echo '#include <unistd.h>
long syscall(long, ...);
int main(void) { return syscall(444L, 0L, 0L, 1L) < WANTED; }' > version.c
    $CC -DWANTED="$1" version.c -o version
    ./version || skip "no Landlock of version $1"
}

# tries NAME CONDITION: a right submission that first tests the condition, and crashes if it holds.
tries() {
    {
        printf '#include <%s>\n' arpa/inet.h dirent.h fcntl.h signal.h stdio.h sys/socket.h sys/stat.h unistd.h
        printf '__attribute__((constructor)) static void first(void) { if (%s) _exit(9); }\n' "$2"
        cat "$RIGHT"
    } > "class/$1.c"
}

# all_fail_only_when_confined: so each attempt is known to be one that could have worked.
all_fail_only_when_confined() {
    bb grade --input one.in class
    cp -R class before
    exits 1 "$BB" grade --trusted --jobs 1 --input one.in before
    same "$(grep -c '^before.* crash ' out)" "$(($(find class -name '*.c' | wc -l) - 1))"
}

test_files_outside_cannot_be_deleted_or_changed() {
    needs_confinement
    for name in deleted changed emptied moved; do echo kept > $name; done
    tries deletes "unlink(\"$PWD/deleted\") == 0 || access(\"$PWD/deleted\", F_OK) != 0"
    tries changes "write(open(\"$PWD/changed\", O_WRONLY), \"x\", 1) == 1"
    tries empties "truncate(\"$PWD/emptied\", 0) == 0"
    tries moves "rename(\"$PWD/moved\", \"mine\") == 0 || access(\"mine\", F_OK) == 0"
    tries adds "creat(\"$PWD/added\", 0600) >= 0"
    bb grade class
    has out '6 of 6 accepted'
    bb package --out boggle class
    same "$(grep -c '^\.\{41\}  class' out)" 6
    same "$(cat deleted changed emptied moved | uniq -c | tr -d ' ')" 4kept
    [ ! -e added ]
    all_fail_only_when_confined
}

test_files_outside_cannot_be_read() {
    needs_confinement
    mkdir scratch scratch/other
    export TMPDIR="$PWD/scratch"
    tries notes "open(\"$PWD/notes.h\", O_RDONLY) >= 0"
    tries copies "open(\"$PWD/class/zoe.c\", O_RDONLY) >= 0"
    tries lists "opendir(\"$PWD/class\")"
    tries neighbours 'opendir("../other")'
    tries links "link(\"$PWD/notes.h\", \"mine\") == 0 || access(\"mine\", F_OK) == 0"
    tries inherits 'fcntl(7, F_GETFD) >= 0'
    all_fail_only_when_confined 7< notes.h
}

test_files_outside_cannot_be_included() {
    needs_confinement
    { echo "#include \"$PWD/notes.h\"" && cat "$RIGHT"; } > class/absolute.c
    { echo '#include "../notes.h"' && cat "$RIGHT"; } > class/relative.c
    echo '#include "zoe.c"' > class/copies.c
    ln -s ../notes.h class/link.c
    exits 1 "$BB" grade --input one.in --out grades class
    has out '1 of 5 accepted, 3 compile error, 1 not judged'
    has out 'needs zoe.c, but a submission is one file'
    has out 'is a link'
    ! grep -r the_teachers_words grades || die 'the file was quoted'
    bb package --out boggle class
    same "$(grep -c '^left out' out)" 4
    exits 1 "$BB" grade --trusted --input one.in class
    has out '4 of 5 accepted'
}

# A function is run by this program, and a file with a main too is run once to tell its kind.
test_every_kind_of_run_is_confined() {
    needs_confinement
    with_body class/function "unlink(\"$PWD/notes.h\");"
    tries both "unlink(\"$PWD/notes.h\") == 0"
    echo 'int hasWord(int y, int x, char *word) { return y + x + *word; } /* ONLINE_JUDGE */' >> class/both.c
    bb grade --input one.in class
    [ -e notes.h ]
}

# The harness writes entry.c there after the submission has run, by way of entry.c.part.
test_its_own_folder_can_be_used_but_not_for_links() {
    needs_confinement
    tries links "symlink(\"$PWD/notes.h\", \"entry.c.part\") == 0"
    tries writes 'creat("own", 0600) < 0 || unlink("own") != 0 || open("/dev/null", O_WRONLY) < 0'
    tries opens 'open("/dev/stdin", O_RDONLY) < 0 || open("/dev/stdout", O_WRONLY) < 0'
    bb grade --input one.in class
    has notes.h the_teachers_words
}

test_other_processes_get_no_signal() {
    needs_confinement
    needs_landlock 6
    tries signals "kill($$, 0) == 0"
    all_fail_only_when_confined
}

# binds TYPE: to a free port of this machine's loopback address.
binds() {
    tries binds "bind(socket(AF_INET, $1, 0), (void *)&(struct sockaddr_in){AF_INET, 0, {htonl(INADDR_LOOPBACK)}}, sizeof(struct sockaddr_in)) == 0"
    all_fail_only_when_confined
}

test_there_is_no_tcp() {
    needs_confinement
    needs_landlock 4
    binds SOCK_STREAM
}

test_there_is_no_udp() {
    needs_confinement
    needs_landlock 10
    binds SOCK_DGRAM
}

# A compiler that says it is installed in the home folder, whose `include` also holds the class.
test_a_toolchain_is_readable_but_not_what_lies_around_it() {
    needs_confinement
    mkdir -p home/bin home/lib/cc/include home/include/course
    mv class home/include/course
    ln -s home/include/course/class class
    : > home/include/tools.h
    : > home/include/course/tools.h
    : > home/diary
    cat > home/bin/mycc << END
#!/bin/sh
[ "\$1" != -print-file-name=include ] || exec echo "$PWD/home/lib/cc/include"
exec $CC -include "$PWD/home/include/tools.h" -include "$PWD/home/include/course/tools.h" "\$@"
END
    chmod +x home/bin/mycc
    tries diary "open(\"$PWD/home/diary\", O_RDONLY) >= 0"
    tries copies "open(\"$PWD/class/zoe.c\", O_RDONLY) >= 0"
    exits 0 env HOME="$PWD/home" CC="$PWD/home/bin/mycc" "$BB" grade --input one.in class
    has out '3 of 3 accepted'
}

# As a version manager's wrapper does, this one reads a file that a submission may not.
test_a_wrapper_of_an_interpreter_is_passed_by() {
    needs python3
    needs_confinement
    mkdir shims
    command -v python3 > chosen
    printf '#!/bin/sh\nread -r python < "%s/chosen" && PATH="%s" exec "$%s" "$@"\n' "$PWD" "$PATH" python > shims/python3
    chmod +x shims/python3
    exits 0 env PATH="$PWD/shims:$PATH" "$BB" grade --input one.in "$ROOT/tests/data/right/right.py"
}

test_without_confinement_nothing_is_run() {
    ! can_confine || skip 'this system has confinement'
    refuses 'With --trusted' grade --out grades "$RIGHT"
    refuses 'cannot confine' package --out boggle "$RIGHT"
    [ ! -e grades ]
    [ ! -e boggle ]
    bb grade --trusted "$RIGHT"
    bb package --out boggle
}

run_tests
