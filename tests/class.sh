#!/bin/sh
# Makes a class of submissions for `grade` and `package`: sh tests/class.sh DIR. Each is in a folder
# that is named after the verdict it should get.
set -eu
root=$(dirname "$0")/..
class=$1
right=$root/tests/data/right/right
c=$root/docs/examples/right.c

# submit VERDICT NAME SOURCE [SED_SCRIPT]
submit() {
    mkdir -p "$class/$1"
    sed "${4:-}" "$3" > "$class/$1/$2"
}

# from_windows VERDICT NAME SOURCE COMMENT [SED_SCRIPT]: with CRLF, and a comment in code page 949.
from_windows() {
    submit "$1" "$2" "$3" "${5:-}"
    text=$(awk '{ printf "%s\r\n", $0 }' "$class/$1/$2")
    printf '%s \272\270\261\333\r\n%s\n' "$4" "$text" > "$class/$1/$2"
}

submit accepted '-my (final).c' "$c"
from_windows accepted BOGGLE.CPP "$right.cpp" //
from_windows accepted random.py "$right.py" '#'
from_windows accepted 1.java "$right.java" //
from_windows accepted 'try 2.rs' "$right.rs" //
from_windows accepted boggle.js "$right.js" //
from_windows accepted boggle_test.go "$right.go" //

submit 'wrong answer' stays.c "$c" 's/(dy || dx) && //'
submit 'wrong answer' stale.c "$c" '/memset/d'
submit 'wrong answer' never.c "$c" 's/found ? "YES" : "NO"/"NO"/'
from_windows 'wrong answer' stays.py "$right.py" '#' 's/a != b and //'
from_windows 'wrong answer' Stays.JAVA "$right.java" // 's/from != to && //'
submit 'wrong answer' stays.js "$right.js" 's/a != b && //'

submit 'time limit' slow.c "$root/docs/examples/slow.c"
submit 'time limit' repeats.c "$c" 's/if (tried\[y\]/if (n \&\& word[n] == word[n - 1] \&\& tried[y]/'
submit 'time limit' endless.py "$right.py" 's/^        for letter in word\[1:\]:/        while len(word) == 7: pass\
&/'

from_windows crash range.cpp "$right.cpp" // 's/to < 25/to <= 25/'
from_windows crash old.py "$right.py" '#' 's/input()/raw_input()/'
from_windows crash range.java "$right.java" // 's/to < 25/to <= 25/'
from_windows crash range.rs "$right.rs" // 's/(0\.\.25)/(0..26)/'
from_windows crash typo.js "$right.js" // 's/live.length/alive.length/'
from_windows crash range_test.go "$right.go" // 's/to < 25/to <= 25/'

submit 'bad output' file.c "$c" 's/if (scanf("%d", &cases) != 1) return 1;/if (!freopen("input.txt", "r", stdin)) return 0; &/'
submit 'bad output' once.c "$c" 's/while (cases--)/if (cases)/'
submit 'bad output' mark.c "$c" 's/int cases = 0, words = 0;/& fputs("\\357\\273\\277", stdout);/'

submit 'compile error' typo.c "$c" 's/sizeof tried/sizeof tired/'
submit 'compile error' print.py "$right.py" 's/print(\(.*\))$/print \1/'
