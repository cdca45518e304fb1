/* Prints, for some sizes, what each solver's `memory` promises and the most that it really had
 * allocated. A solver without that function promises nothing, and is left out. The linker's --wrap
 * sends the library's allocations here. On stderr it names a solver that misses a failed one. */
#include "boggle.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void __real_free(void *block);

static struct {
    void *block;
    size_t size;
} blocks[64];
static uint64_t held, most_held;
static bool is_watching;
static size_t until_refusal = SIZE_MAX; /* the allocations that will still succeed */

static void *note(void *block, size_t size) {
    size_t at = 0;
    if (!is_watching) return block;
    while (blocks[at].block) at++;
    blocks[at].block = block;
    blocks[at].size = size;
    held += size;
    if (held > most_held) most_held = held;
    return block;
}

void *__wrap_malloc(size_t size) {
    return until_refusal-- == 0 ? NULL : note(__real_malloc(size), size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return until_refusal-- == 0 ? NULL : note(__real_calloc(count, size), count * size);
}

void __wrap_free(void *block) {
    for (size_t at = 0; block && at < sizeof blocks / sizeof *blocks; at++)
        if (blocks[at].block == block) {
            held -= blocks[at].size;
            blocks[at].block = NULL;
        }
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Words of As are found at once on a board of As, and keep every cell live. */
static void try_size(const boggle_solver *solver, int rows, int cols, size_t length) {
    static char as[300 * 300];
    static bool found[100];
    if (!boggle_solver_takes(solver, rows, cols, length, UINT64_MAX, NULL)) return;
    boggle_words words = {0};
    memset(as, 'A', sizeof as);
    for (size_t i = 0; i < sizeof found; i++) boggle_words_add(&words, as, length, NULL);
    most_held = 0;
    is_watching = true;
    boggle_solver_run(solver, &(boggle_job){&(boggle_board){rows, cols, as}, &words, found, 0});
    is_watching = false;
    printf("%s on %dx%d with %zu letters: .memory says %" PRIu64 " bytes, and it allocated %" PRIu64
           "\n",
           solver->name, rows, cols, length, solver->memory(rows, cols, length), most_held);
    boggle_words_free(&words);
}

/* Refuses each of its first allocations in turn. It must then fail, or still find the word. */
static void starve(const boggle_solver *solver, int side) {
    static char as[300 * 300];
    boggle_words words = {0};
    memset(as, 'A', sizeof as);
    boggle_words_add(&words, as, 3, NULL);
    for (size_t allowed = 0; allowed < 8; allowed++) {
        bool found = false;
        until_refusal = allowed;
        if (boggle_solver_run(solver,
                              &(boggle_job){&(boggle_board){side, side, as}, &words, &found, 0}) &&
            !found)
            fprintf(stderr, "%s hides that it ran out of memory\n", solver->name);
    }
    until_refusal = SIZE_MAX;
    boggle_words_free(&words);
}

int main(void) {
    const boggle_solver *solver = NULL;
    for (size_t i = 0; (solver = boggle_solver_at(i)); i++) {
        if (!solver->memory) continue;
        starve(solver, 5);
        starve(solver, 300);
        try_size(solver, 5, 5, 10);
        try_size(solver, 8, 8, 3);
        try_size(solver, 3, 70, 40);
        try_size(solver, 300, 300, 12);
        try_size(solver, 5, 5, 6000);
    }
    return 0;
}
