/* The vector kernels, and the choice among their instruction sets.
 *
 * Each kernel is written once, in a *_kernel.h, against a dozen operations on a vector of bytes;
 * eights_kernel.h alone is only for x86.
 * avx512.c, avx2.c, neon.c and portable.c define those operations and include the kernels, which
 * makes a path; dispatch.c picks one path at run time. */
#ifndef BOGGLE_VECTOR_H
#define BOGGLE_VECTOR_H

#include "internal.h"
#include "moves.h"
#include "twin.h"

#include <stdatomic.h>

#if defined(__GNUC__) && defined(__x86_64__)
#define BOGGLE_HAS_AVX2
#if __GNUC__ >= 8 || __clang_major__ >= 8
#define BOGGLE_HAS_AVX512
#endif
#elif defined(__GNUC__) && defined(__aarch64__) && defined(__AARCH64EL__)
#define BOGGLE_HAS_NEON
#endif

/* Keeps a function out of line, so that its caller's short cases do not pay to set it up. */
#ifdef __GNUC__
#define BOGGLE_NOINLINE __attribute__((noinline))
#else
#define BOGGLE_NOINLINE
#endif

enum {
    SMALL_SIDE = 8,     /* a row of a small board fits the bits of a byte */
    FOLD_TILE_ROWS = 8, /* rows of a fold that are advanced together, while they are in the cache */
    FOLD_FEW_ROWS = 4,  /* rows of a fold that fit in the registers, with their neighbours */
    PAIR_CELLS = 64,    /* that pair_starts tests: one for each bit of its result */
    MOST_WIDTH = 64,    /* bytes in the widest vector */
};

/* A small board needs no preparation. */
static inline bool is_small(const boggle_board *board) {
    return board->rows <= SMALL_SIDE && board->cols <= SMALL_SIDE;
}

/* Whether this many words repay the table that the lanes kernel makes for each board. */
static inline bool lanes_pay(size_t words, size_t width) {
    return words >= width / 4 + 2;
}

/* The cells of every column but the first, on a board of 1, 2, 3... columns, where cell (y, x) is
 * bit y * cols + x. */
static const uint64_t INNER_COLUMNS[SMALL_SIDE] = {
    ~UINT64_C(0xFFFFFFFFFFFFFFFF), ~UINT64_C(0x5555555555555555), ~UINT64_C(0x9249249249249249),
    ~UINT64_C(0x1111111111111111), ~UINT64_C(0x1084210842108421), ~UINT64_C(0x1041041041041041),
    ~UINT64_C(0x8102040810204081), ~UINT64_C(0x0101010101010101)};

/* A board of any size, cut into eight strips of `height` rows that are laid on top of each other:
 * cell (strip * height + y, x) is bit `strip` of byte y * stride + x. A row ends in at least one
 * unused byte, and a set has a zero byte before it. Where the cells of a row fill whole vectors,
 * its unused bytes are a whole vector too. fold_advance skips that one, so it must be zeros. */
typedef struct {
    size_t height, stride;
} Fold;

typedef struct Vector Vector;
struct Vector {
    const Vector *narrower; /* if any: the path with the kernels that this one lacks */
    size_t width;           /* bytes in a vector */
    bool has_shuffle;       /* without one, small_answer is slower than a plain bitset */
    /* Answers every word on a small board, and returns true. */
    bool (*small_answer)(boggle_job *job);
    /* Two of the kernels that small_answer chooses from. */
    bool (*direct_answer)(boggle_job *job), (*lanes_answer)(boggle_job *job);
    /* Fills `set` with the cells that hold the letter. Returns whether there are any. `tail` is
     * the board's last MOST_WIDTH cells and as many zeros, for loads that would run past it. */
    bool (*fold_letter)(Fold fold, uint8_t *set, const boggle_board *board, const char *tail,
                        char letter);
    /* to = neighbours(from) & cells. Returns how many tiles (a vector wide) hold a live cell. */
    size_t (*fold_advance)(Fold fold, size_t cols, uint8_t *to, const uint8_t *from,
                           const uint8_t *cells);
    /* For a fold one vector wide and at most FOLD_FEW_ROWS high: advances `live` until the word
     * ends or a letter's cells are NULL. Returns the rest of the word; NULL if no cell is left. */
    const char *(*fold_follow)(Fold fold, uint8_t *live, const uint8_t *const cells[ALPHABET],
                               const char *word, boggle_job *job);
    /* Of the PAIR_CELLS cells from `at`, a bit for each that holds `first` and has `second` beside
     * it, in its own row or those at the offsets `up` and `down`. Rows wrap, so it may have too
     * many. */
    uint64_t (*pair_starts)(const char *at, ptrdiff_t up, ptrdiff_t down, char first, char second);
    /* Appends up to `most` lines of letters from `text` to `words`, stopping at anything else.
     * Returns the bytes used. It overruns the text and the list by up to WORDS_PADDING. */
    size_t (*scan_words)(boggle_words *words, const char *text, size_t size, size_t most);
};

extern const Vector TWIN(avx512), TWIN(avx2), TWIN(neon), TWIN(portable);

extern _Atomic(const Vector *) TWIN(chosen_path); /* NULL until vector_choose has run */
#define vector_choose TWIN(vector_choose)
const Vector *vector_choose(void);

static inline const Vector *vector_path(void) {
    const Vector *path = atomic_load_explicit(&TWIN(chosen_path), memory_order_relaxed);
    return path ? path : vector_choose();
}

/* The path for the fold and for pairs. Those load from one byte to each side of a cell, and with
 * vectors of 64 bytes every such load would cross a cache line. */
static inline const Vector *narrow_path(void) {
    const Vector *path = vector_path();
    return path->narrower ? path->narrower : path;
}

/* With so few words, every path would choose the direct kernel, and the choice itself
 * takes time. */
enum { FEW_SMALL_WORDS = 3 };

static inline bool answer_on_small_board(const Vector *path, boggle_job *job) {
    if (job->words->count > FEW_SMALL_WORDS) return path->small_answer(job);
    return (path->narrower ? path->narrower : path)->direct_answer(job);
}

#endif
