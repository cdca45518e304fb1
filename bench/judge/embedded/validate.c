/* The input validator. It exits with 42 if standard input is exactly in the format, and else says
 * why and exits with 43. */
#include <stdio.h>
#include <stdlib.h>

enum { VALID = 42, INVALID = 43 };
enum { MOST_CASES = 50, SIDE = 5, MOST_WORDS = 10, MOST_LETTERS = 10 };

static int line;

static void refuse(const char *what, int least, int most) {
    fprintf(stderr, "line %d: expected %s, from %d to %d, and a newline\n", line, what, least,
            most);
    exit(INVALID);
}

static int read_count(int most) {
    int count = 0, next = getchar();
    line++;
    for (; next >= (count ? '0' : '1') && next <= '9' && count <= most; next = getchar())
        count = 10 * count + next - '0';
    if (count < 1 || count > most || next != '\n') refuse("a number", 1, most);
    return count;
}

static void read_letters(int least, int most) {
    int letters = 0, next = getchar();
    line++;
    for (; next >= 'A' && next <= 'Z' && letters <= most; next = getchar()) letters++;
    if (letters < least || letters > most || next != '\n') refuse("capital letters", least, most);
}

int main(void) {
    for (int cases = read_count(MOST_CASES); cases > 0; cases--) {
        for (int row = 0; row < SIDE; row++) read_letters(SIDE, SIDE);
        for (int words = read_count(MOST_WORDS); words > 0; words--) read_letters(1, MOST_LETTERS);
    }
    if (getchar() == EOF) return VALID;
    fprintf(stderr, "line %d: expected the end of the input\n", line + 1);
    return INVALID;
}
