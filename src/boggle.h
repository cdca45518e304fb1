/* libboggle: is a word on a grid of letters?
 *
 * A word is traced by moves to any of the eight neighbours. A cell may be used again, but a move
 * never stays in place and never wraps. The library neither prints nor exits; separate objects
 * may be used from separate threads. docs/reference/library.md has an example. */
#ifndef BOGGLE_H
#define BOGGLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BOGGLE_VERSION "2.0.0"
#define BOGGLE_MAX_SIDE 4096
#define BOGGLE_MAX_LENGTH 100000

/* Filled in by a function that fails. */
typedef struct {
    size_t line; /* of the input, from 1; 0 where no line is to blame */
    char cause[256];
} boggle_error;

/* ---- Boards ---- */

typedef struct {
    int rows, cols;
    char *cells; /* rows * cols capitals, row after row */
} boggle_board;

typedef struct {
    int y, x;
} boggle_cell;

/* Reads "ROW/ROW/...", or the text of a board file. For warnings, see boggle_reader_of_text. */
bool boggle_board_parse(boggle_board *board, const char *text, boggle_error *error);
void boggle_board_free(boggle_board *board);

/* ---- Word lists ---- */

/* Stands for any byte outside A-Z in a word. No board has it, so such a word is never found. */
#define BOGGLE_FOREIGN ('Z' + 1)

/* Start from all zeros; change it only through the functions below. */
typedef struct {
    size_t count;
    size_t foreign;  /* how many words hold a BOGGLE_FOREIGN */
    char *letters;   /* the words in capitals, each ended by a NUL */
    char *typed;     /* the same words at the same offsets, as they were given */
    uint32_t *start; /* count + 1 offsets */
    size_t text_room, start_room;
} boggle_words;

bool boggle_words_add(boggle_words *words, const char *word, size_t length, boggle_error *error);
size_t boggle_words_longest(const boggle_words *words);
void boggle_words_clear(boggle_words *words); /* keeps the memory */
void boggle_words_free(boggle_words *words);

static inline const char *boggle_word(const boggle_words *words, size_t i) {
    return words->letters + words->start[i];
}

static inline size_t boggle_word_length(const boggle_words *words, size_t i) {
    return words->start[i + 1] - words->start[i] - 1;
}

/* ---- Solvers ---- */

typedef struct {
    const boggle_board *board;
    const boggle_words *words;
    bool *found;    /* out: one answer a word */
    uint64_t steps; /* a solver's counting twin adds its steps here */
} boggle_job;

/* digits * 2^scale: exact while scale is 0, which it is below 2^63. */
typedef struct {
    uint64_t digits;
    uint32_t scale;
} boggle_count;

typedef struct {
    const char *name, *idea, *complexity;
    const char *step;  /* what it counts as one step; NULL if it does not count */
    size_t max_length; /* the longest word that it takes; 0 for no limit */
    /* Each optional function is NULL in a solver that does not have it. */
    /* Optional: the most bytes that it allocates for this size. Without it, boggle_solver_takes
     * refuses no size for lack of memory. */
    uint64_t (*memory)(int rows, int cols, size_t length);
    /* Optional, with release: what it keeps about a board; NULL when out of memory. */
    void *(*prepare)(const boggle_board *board);
    /* Answers a list, as often as wanted, on the prepared board; false when out of memory. */
    bool (*answer)(void *prepared, boggle_job *job);
    void (*release)(void *prepared);
    /* Optional: its steps on a word of capitals, worked out without taking them. */
    bool (*forecast)(const boggle_board *board, const char *word, boggle_count *steps);
} boggle_solver;

const boggle_solver *boggle_solver_at(size_t index);       /* NULL past the last */
const boggle_solver *boggle_solver_find(const char *name); /* NULL if there is none */
/* The same solver compiled to count its steps; NULL if it does not count. */
const boggle_solver *boggle_solver_counting(const boggle_solver *solver);
/* Does it take this size within `memory` bytes? If not, the error says what it would need. */
bool boggle_solver_takes(const boggle_solver *solver, int rows, int cols, size_t length,
                         uint64_t memory, boggle_error *error);
/* Prepares, answers and releases, with no check of the job. False when out of memory. */
bool boggle_solver_run(const boggle_solver *solver, boggle_job *job);

/* Checks the board and the sizes, then answers every word. A NULL solver means `auto`. */
bool boggle_solve(const boggle_solver *solver, const boggle_board *board, const boggle_words *words,
                  bool *found, boggle_error *error);

/* "avx512", "avx2", "neon" or "portable": the best that the machine has, or the one that the
 * environment variable BOGGLE_VECTOR names. A name that the machine lacks is ignored. */
const char *boggle_vector_path(void);
/* All the paths, best first; NULL past the last. `available` (optional) receives whether this
 * machine and build have the path. */
const char *boggle_vector_path_at(size_t index, bool *available);

/* ---- Tracing one word (any letter case) ---- */

typedef enum { BOGGLE_FAILED = -1, BOGGLE_NO, BOGGLE_YES } boggle_answer;

/* Can the word start at this cell? Off the board is a no. Fails on a bad board or out of memory. */
boggle_answer boggle_has_word(const boggle_board *board, int y, int x, const char *word);

/* A tracer follows the frontier: the cells on which the letters so far can end. */
typedef struct boggle_tracer boggle_tracer;

boggle_tracer *boggle_tracer_new(const boggle_board *board); /* NULL: bad board or no memory */
void boggle_tracer_free(boggle_tracer *tracer);
/* Both return whether any cell is live. A NULL `from` starts anywhere. */
bool boggle_tracer_start(boggle_tracer *tracer, char letter, const boggle_cell *from);
bool boggle_tracer_advance(boggle_tracer *tracer, char letter);
bool boggle_tracer_is_live(const boggle_tracer *tracer, boggle_cell cell);
/* Follows a whole word. On a yes, `path` (optional; one cell a letter) receives a trace. */
boggle_answer boggle_trace(boggle_tracer *tracer, const char *word, const boggle_cell *from,
                           boggle_cell *path);

/* ---- Reading text (docs/reference/formats.md) ---- */

/* Like read(2): returns the number of bytes, 0 at the end, or -1 with errno set. */
typedef ptrdiff_t (*boggle_source)(void *context, char *bytes, size_t size);
typedef struct boggle_reader boggle_reader;
typedef enum { BOGGLE_READ_ERROR = -1, BOGGLE_READ_END, BOGGLE_READ_MORE } boggle_read;

boggle_reader *boggle_reader_new(boggle_source source, void *context);
/* A reader of what boggle_board_parse takes. The text must outlive it. */
boggle_reader *boggle_reader_of_text(const char *text);
void boggle_reader_free(boggle_reader *reader);
/* From here on, reads boards as the tabletop rule has them: Q or Qu is one cell, stored as Q, and
 * one row of 9, 16, 25 or 36 cells is a square. */
void boggle_reader_use_tabletop(boggle_reader *reader);
const boggle_error *boggle_reader_error(const boggle_reader *reader);
/* NULL, or the first place where valid input may not mean what was read. */
const boggle_error *boggle_reader_doubt(const boggle_reader *reader);
/* NULL, or a note on the title that was skipped above a board. */
const boggle_error *boggle_reader_note(const boggle_reader *reader);

/* The judge's format: the next case's board, which the caller frees. Read its words next. */
boggle_read boggle_read_case(boggle_reader *reader, boggle_board *board);
/* Appends the next batch of the case's words or, where no case was read, of a word list. */
boggle_read boggle_read_words(boggle_reader *reader, boggle_words *words);
/* A whole board file. */
bool boggle_read_board(boggle_reader *reader, boggle_board *board);
/* The next of many boards, one a line. `typed` receives the line, until the next call. */
boggle_read boggle_read_board_line(boggle_reader *reader, boggle_board *board, const char **typed);
/* A whole start-cell question: a 5x5 board, a word (appended), and the cell. */
bool boggle_read_question(boggle_reader *reader, boggle_board *board, boggle_words *words,
                          boggle_cell *from);

#ifdef __cplusplus
}
#endif
#endif
