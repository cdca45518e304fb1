/* Right, but too slow for the judge: plain recursion. */
#include <stdio.h>

static char board[5][6], word[11];

static int has_word(int y, int x, int n) {
    if (y < 0 || y >= 5 || x < 0 || x >= 5) return 0;
    if (board[y][x] != word[n]) return 0;
    if (word[n + 1] == '\0') return 1;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if ((dy || dx) && has_word(y + dy, x + dx, n + 1)) return 1;
    return 0;
}

int main(void) {
    int cases = 0, words = 0;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        for (int y = 0; y < 5; y++)
            if (scanf("%5s", board[y]) != 1) return 1;
        if (scanf("%d", &words) != 1) return 1;
        while (words-- && scanf("%10s", word) == 1) {
            int found = 0;
            for (int cell = 0; cell < 25 && !found; cell++) found = has_word(cell / 5, cell % 5, 0);
            printf("%s %s\n", word, found ? "YES" : "NO");
        }
    }
    return 0;
}
