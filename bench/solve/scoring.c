#include "scoring.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/source.h"
#include "base/terminal.h"
#include "tabletop.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool read_list(const char *file, boggle_words *words, Error *error) {
    Source source;
    if (!source_open(&source, file, error)) return false;
    while (boggle_read_words(source.reader, words) == BOGGLE_READ_MORE) continue;
    if (!source_close(&source, error)) return false;
    Foreign foreign = {0};
    foreign_add(&foreign, words);
    foreign_note(&foreign, "left out");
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
static bool print_words(const TabletopAnswers *answers, Error *error) {
    const boggle_words *words = answers->words;
    Scored *scored = NULL;
    size_t count = 0;
    for (size_t i = 0; i < words->count; i++)
        if (answers->found[i])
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
        if (answers->paths) tabletop_print_path(answers, scored[i].index, &output);
        text_add(&output, "\n");
    }
    text_printf(&output, "total %" PRIu64 "\n", total);
    free(scored);
    return finish_output(&output, EXIT_DONE, error) == EXIT_DONE;
}

bool score_board(const ScoreOptions *options, const char *board_or_file, Error *error) {
    boggle_board board = {0};
    boggle_words words = {0};
    TabletopAnswers answers = {0};
    TabletopQuestion question = {.solver = options->solver,
                                 .min_length = options->min_length,
                                 .path = options->path,
                                 .patience = &(Patience){.limit = options->timeout},
                                 .place = "--board"};
    bool done = source_read_board(board_or_file, true, &board, error) &&
                read_list(options->list, &words, error) &&
                tabletop_answer(&question, &board, &words, &answers, error) &&
                print_words(&answers, error);
    tabletop_answers_free(&answers);
    boggle_words_free(&words);
    boggle_board_free(&board);
    return done;
}

/* ---- A stream of boards ---- */

typedef struct {
    const ScoreOptions *options;
    boggle_words words;
    boggle_lexicon *lexicon;
    void *prepared;
    Source source;
    Text output;
    bool failed;
    Error error;
} Stream;

/* Called before each read, so that a board is answered before the next is waited for. */
static bool flush(void *context) {
    Stream *stream = context;
    if (!flush_output(&stream->output, &stream->error)) stream->failed = true;
    return !stream->failed;
}

static void release_list(Stream *stream) {
    if (stream->prepared) stream->options->solver->release(stream->prepared);
    boggle_lexicon_free(stream->lexicon);
}

static void compile_list(Stream *stream, const boggle_board *only_for) {
    release_list(stream);
    stream->lexicon = boggle_lexicon_new(&stream->words, stream->options->min_length, only_for);
    stream->prepared = stream->lexicon ? stream->options->solver->prepare(stream->lexicon) : NULL;
    if (!stream->prepared) out_of_memory();
}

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

static bool score_line(Stream *stream, const boggle_board *board, const char *typed) {
    const boggle_tabletop_solver *solver = stream->options->solver;
    boggle_error refusal;
    if (!boggle_tabletop_solver_takes(solver, board->rows, board->cols,
                                      boggle_lexicon_longest(stream->lexicon), &refusal))
        return fail_at(&stream->error, stream->source.name, 0, "%s", refusal.cause);
    Patience patience = {.limit = stream->options->timeout};
    boggle_score score;
    boggle_tabletop_job job = {
        .boards = board, .count = 1, .scores = &score, .watch = patience_watch(&patience)};
    boggle_outcome outcome = solver->score(stream->prepared, &job);
    if (outcome == BOGGLE_DONE) print_score(typed, score.points, &stream->output);
    if (patience.spent == 0 && outcome == BOGGLE_DONE) return true;
    /* After a slow board the next read may be a long way off. */
    Label place = label("%s: %s", stream->source.name, shortened(typed, 40).text);
    return patience_end(&patience, outcome, place.text, &stream->error) && flush(stream);
}

static bool score_lines(Stream *stream, const char *file, Error *error) {
    if (!source_open(&stream->source, file, error)) return false;
    stream->source.before_read = flush;
    stream->source.context = stream;
    boggle_reader_use_tabletop(stream->source.reader);
    boggle_board board;
    const char *typed = NULL;
    size_t count = 0;
    for (; !stream->failed &&
           boggle_read_board_line(stream->source.reader, &board, &typed) == BOGGLE_READ_MORE;
         count++) {
        /* The first board may be the only one, and needs only a little of the list. */
        if (count < 2) compile_list(stream, count == 0 ? &board : NULL);
        if (!score_line(stream, &board, typed)) stream->failed = true;
        boggle_board_free(&board);
    }
    flush(stream);
    bool read = source_close(&stream->source, error);
    if (stream->failed) *error = stream->error;
    if (count == 0 && !stream->failed)
        note(read ? "%s: warning: found no boards"
                  : "%s: note: read as one board a line; a file of one board goes after --board",
             stream->source.name);
    return read && !stream->failed;
}

bool score_stream(const ScoreOptions *options, const char *file, Error *error) {
    Stream stream = {.options = options};
    bool done = read_list(options->list, &stream.words, error) && score_lines(&stream, file, error);
    release_list(&stream);
    boggle_words_free(&stream.words);
    text_free(&stream.output);
    return done;
}
