#include "scoring.h"

#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/source.h"
#include "base/terminal.h"
#include "base/text.h"
#include "boggle.h"
#include "boggle_tabletop.h"
#include "finder.h"
#include "solve.h"
#include "stream.h"
#include "tabletop.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In a list like the system's, a capital marks a name, and the game does not allow names. */
static void note_capitals(const boggle_words *words) {
    size_t small = 0, capitalised = 0;
    const char *first = NULL;
    for (size_t i = 0; i < words->count; i++) {
        const char *typed = words->typed + words->start[i], *word = boggle_word(words, i);
        small += typed[0] != word[0] && word[0] != BOGGLE_FOREIGN;
        if (typed[0] == word[0] && !strchr(word, BOGGLE_FOREIGN) && capitalised++ == 0)
            first = typed;
    }
    if (capitalised == 0 || small <= capitalised) return;
    note("%s with a capital, in a list of mostly small letters: counted (%s\"%s\"). To leave out "
         "such names, filter the list through grep -v '^[[:upper:]]'",
         plural((double)capitalised, "word").text, capitalised > 1 ? "the first is " : "",
         shortened(first, 30).text);
}

static bool read_list(const char *file, boggle_words *words, Error *error) {
    Source source;
    WordTally tally = {0};
    if (!source_read_list(&source, file, words, error)) return false;
    tally_add(&tally, words);
    if (!tally_is_word_list(&tally, source.name, error)) return false;
    tally_note(&tally, "left out");
    note_capitals(words);
    if (words->count == 0) note("%s: warning: found no words", source.name);
    return true;
}

/* ---- One board ---- */

typedef struct {
    const char *word;
    size_t index;
    unsigned points;
} Scored;

static int best_first(const void *left, const void *right) {
    const Scored *a = left, *b = right;
    if (a->points != b->points) return a->points > b->points ? -1 : 1;
    int order = strcmp(a->word, b->word);
    return order ? order : a->index < b->index ? -1 : 1;
}

/* A word that is listed more than once is printed as it was first typed. */
static bool print_words(const Finder *finder, Error *error) {
    const boggle_words *words = &finder->words;
    Scored *scored = NULL;
    size_t count = 0;
    for (size_t i = 0; i < words->count; i++)
        if (finder->found[i])
            APPEND(
                scored, count,
                ((Scored){boggle_word(words, i), i, boggle_points(boggle_word_length(words, i))}));
    if (count > 0) qsort(scored, count, sizeof *scored, best_first);
    Text output = {0};
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && strcmp(scored[i - 1].word, scored[i].word) == 0) continue;
        total += scored[i].points;
        text_printf(&output, "%s %u", words->typed + words->start[scored[i].index],
                    scored[i].points);
        finder_print_path(finder, scored[i].index, &output);
        text_add(&output, "\n");
    }
    text_printf(&output, "total %" PRIu64 "\n", total);
    free(scored);
    return finish_output(&output, EXIT_DONE, error) == EXIT_DONE;
}

bool score_board(const SolveOptions *options, const char *list, const char *board_or_file,
                 Error *error) {
    Finder finder = {.options = options};
    Error cause;
    bool done = read_board_argument(board_or_file, options->rule, &finder.board, error) &&
                read_list(list, &finder.words, error) &&
                (finder_find(&finder, &cause) || fail(error, "--board: %s", cause.text)) &&
                print_words(&finder, error);
    finder_clear(&finder);
    boggle_words_free(&finder.words);
    return done;
}

/* ---- One board a line ---- */

typedef struct {
    boggle_words words;
    Tabletop tabletop;
    size_t boards; /* so far */
} Lines;

/* By hand, since printf is slow beside a 4x4 board. */
static void print_score(const char *typed, uint64_t points, Text *output) {
    char ending[24], *end = ending + sizeof ending, *first = end;
    *--first = '\n';
    do *--first = (char)('0' + points % 10);
    while (points /= 10);
    *--first = ' ';
    text_add(output, typed);
    text_append(output, first, (size_t)(end - first));
}

static bool score_next_line(Stream *stream, void *context) {
    Lines *lines = context;
    boggle_board board;
    const char *typed = NULL;
    if (boggle_read_board_line(stream->source.reader, &board, &typed) != BOGGLE_READ_MORE)
        return false;
    Tabletop *tabletop = &lines->tabletop;
    /* The first board may be the only one, and needs only a little of the list. */
    if (++lines->boards <= 2)
        tabletop_set_list(tabletop, &lines->words, lines->boards == 1 ? &board : NULL);
    tabletop->spent = tabletop->shown_at = 0;
    boggle_score score;
    Error cause;
    boggle_tabletop_job job = {.boards = &board, .count = 1, .scores = &score};
    if (tabletop_score(tabletop, job, &cause))
        print_score(typed, score.points, &stream->output);
    else
        stream_fail(stream, label("%s: %s", stream->source.name, shortened(typed, 40).text).text,
                    &cause);
    if (tabletop->spent > 0) stream_flush(stream); /* the next board may be slow too */
    boggle_board_free(&board);
    return true;
}

bool score_lines(const SolveOptions *options, const char *list, const char *file, Error *error) {
    Lines lines = {.tabletop.options = options};
    Stream stream = {.error = error};
    bool done = read_list(list, &lines.words, error) &&
                stream_run(&stream, options->rule, file, score_next_line, &lines);
    if (lines.boards == 0 && stream.was_opened)
        note(done ? "%s: warning: found no boards"
                  : "%s: note: read as one board a line; a file of one board goes after --board",
             stream.source.name);
    tabletop_free(&lines.tabletop);
    boggle_words_free(&lines.words);
    return done;
}
