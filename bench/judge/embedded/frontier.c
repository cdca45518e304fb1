/* Keeps, as bits, the cells on which the letters so far can end. A row takes six bits, so that a
 * move off its side lands on a bit that is no cell. */
#include <stdint.h>
#include <stdio.h>

static uint64_t neighbours(uint64_t cells) {
    uint64_t sideways = cells << 1 | cells >> 1, wide = cells | sideways;
    return sideways | wide << 6 | wide >> 6;
}

int main(void) {
    int cases = 0, words = 0;
    char text[11];
    if (scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        uint64_t holding[26] = {0};
        for (int y = 0; y < 5 && scanf("%5s", text) == 1; y++)
            for (int x = 0; x < 5; x++) holding[text[x] - 'A'] |= UINT64_C(1) << (6 * y + x);
        if (scanf("%d", &words) != 1) return 1;
        while (words-- && scanf("%10s", text) == 1) {
            uint64_t frontier = holding[text[0] - 'A'];
            for (int n = 1; text[n]; n++) frontier = neighbours(frontier) & holding[text[n] - 'A'];
            printf("%s %s\n", text, frontier ? "YES" : "NO");
        }
    }
    return 0;
}
