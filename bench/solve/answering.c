#include "answering.h"
#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/source.h"
#include "base/terminal.h"
#include "problem/input.h"
#include "problem/path.h"
#include "tabletop.h"

#include <stdlib.h>
#include <string.h>

enum { OUTPUT_BLOCK = 1 << 18 };

typedef struct {
    SolveOptions options;
    bool as_question; /* "exist" and "no exist" in place of the word and its answer */
    const char *name; /* of the input */
    boggle_board board;
    void *prepared;        /* both made when first needed, */
    boggle_tracer *tracer; /* and kept for the board */
    boggle_words words;
    bool *found;
    Patience patience; /* these two under the tabletop rule */
    TabletopAnswers tabletop;
    size_t answered;
    Foreign foreign;
    Text output;
    bool failed;
    Error error;
} Answerer;

/* Also called before each read, so that a case typed at a terminal is answered at once. */
static bool flush(void *context) {
    Answerer *answerer = context;
    if (!flush_output(&answerer->output, &answerer->error)) answerer->failed = true;
    return !answerer->failed;
}

static void put_board_away(Answerer *answerer) {
    if (answerer->prepared) answerer->options.solver->release(answerer->prepared);
    boggle_tracer_free(answerer->tracer);
    boggle_board_free(&answerer->board);
    answerer->prepared = NULL;
    answerer->tracer = NULL;
    answerer->patience = (Patience){0};
}

static bool run_solver(Answerer *answerer) {
    const boggle_solver *solver = answerer->options.solver;
    const boggle_board *board = &answerer->board;
    boggle_error refusal;
    if (!boggle_solver_takes(solver, board->rows, board->cols,
                             boggle_words_longest(&answerer->words), answerer->options.memory,
                             &refusal))
        return fail_at(&answerer->error, answerer->name, 0, "%s", refusal.cause);
    if (solver->prepare && !answerer->prepared && !(answerer->prepared = solver->prepare(board)))
        out_of_memory();
    boggle_job job = {board, &answerer->words, answerer->found, 0};
    if (!solver->answer(answerer->prepared, &job)) out_of_memory();
    return true;
}

/* The hot loop of `solve`. Copies of a fixed size, which the next word overwrites in part, need no
 * branch on the length or the answer; the list's padding allows for them. */
static void print_answers(const boggle_words *words, const bool *found, Text *output) {
    static const char endings[2][8] = {" NO\n", " YES\n"};
    const char *typed = words->typed;
    const uint32_t *start = words->start;
    size_t count = words->count;
    char *first = text_reserve(output, start[count] + 4 * count + 32), *to = first;
    for (size_t i = 0; i < count; i++) {
        size_t from = start[i], length = start[i + 1] - from - 1, yes = found[i];
        memcpy(to, typed + from, 16);
        if (length > 16) memcpy(to, typed + from, length);
        memcpy(to + length, endings[yes], 8);
        to += length + 4 + yes;
    }
    output->size += (size_t)(to - first);
}

static boggle_tracer *tracer_of(Answerer *answerer) {
    if (!answerer->tracer) answerer->tracer = boggle_tracer_new(&answerer->board);
    if (!answerer->tracer) out_of_memory();
    return answerer->tracer;
}

/* Then no solver is run, so the answer comes at once whichever was chosen. */
static bool tracer_answers(const SolveOptions *options) {
    return options->from || options->explain;
}

/* Returns whether the word got a line, which the caller ends. */
static bool start_line(Answerer *answerer, size_t i, bool found) {
    bool only_found = answerer->options.only_found;
    if (only_found && !found) return false;
    if (answerer->as_question) {
        text_add(&answerer->output, found ? "exist" : "no exist");
    } else {
        text_add(&answerer->output, answerer->words.typed + answerer->words.start[i]);
        text_add(&answerer->output, only_found ? "" : found ? " YES" : " NO");
    }
    return true;
}

static void print_in_detail(Answerer *answerer, size_t i) {
    const SolveOptions *options = &answerer->options;
    const char *word = boggle_word(&answerer->words, i);
    size_t length = boggle_word_length(&answerer->words, i);
    Text *output = &answerer->output;
    bool found = tracer_answers(options) || answerer->found[i];
    boggle_cell *path = NULL;
    if (found && (options->path || options->explain)) path = allocate(length, sizeof *path);
    if (options->from || path)
        found = boggle_trace(tracer_of(answerer), word, options->from, path) == BOGGLE_YES;

    if (start_line(answerer, i, found)) {
        if (found && options->path) path_print(path, length, output);
        text_add(output, "\n");
        if (options->explain)
            explain_word(options, &answerer->board, tracer_of(answerer), word, found ? path : NULL,
                         output);
    }
    free(path);
}

static void answer_with_reuse(Answerer *answerer) {
    const SolveOptions *options = &answerer->options;
    const boggle_words *words = &answerer->words;
    answerer->found = reallocate(answerer->found, words->count, sizeof *answerer->found);
    if (!tracer_answers(options) && !run_solver(answerer))
        answerer->failed = true;
    else if (!tracer_answers(options) && !options->path && !options->only_found)
        print_answers(words, answerer->found, &answerer->output);
    else
        for (size_t i = 0; i < words->count && !answerer->failed; i++) {
            print_in_detail(answerer, i);
            if (answerer->output.size > OUTPUT_BLOCK) flush(answerer);
        }
}

static void answer_on_tabletop(Answerer *answerer) {
    const SolveOptions *options = &answerer->options;
    TabletopAnswers *answers = &answerer->tabletop;
    TabletopQuestion question = {.solver = options->tabletop,
                                 .min_length = 1,
                                 .from = options->from,
                                 .path = options->path,
                                 .patience = &answerer->patience,
                                 .place = answerer->name};
    answerer->patience.limit = options->timeout;
    if (!tabletop_answer(&question, &answerer->board, &answerer->words, answers, &answerer->error))
        answerer->failed = true;
    for (size_t i = 0; i < answerer->words.count && !answerer->failed; i++) {
        if (!start_line(answerer, i, answers->found[i])) continue;
        if (answers->found[i] && options->path) tabletop_print_path(answers, i, &answerer->output);
        text_add(&answerer->output, "\n");
    }
    if (answerer->patience.spent > 0) flush(answerer); /* the next board may be slow too */
}

static void answer_batch(Answerer *answerer) {
    answerer->answered += answerer->words.count;
    foreign_add(&answerer->foreign, &answerer->words);
    (answerer->options.tabletop ? answer_on_tabletop : answer_with_reuse)(answerer);
    boggle_words_clear(&answerer->words);
}

static void answer_words(Answerer *answerer, Source *source) {
    while (!answerer->failed &&
           boggle_read_words(source->reader, &answerer->words) == BOGGLE_READ_MORE)
        answer_batch(answerer);
}

static bool open_input(Answerer *answerer, Source *source, const char *file, Error *error) {
    if (!source_open(source, file, error)) return false;
    if (answerer->options.tabletop) boggle_reader_use_tabletop(source->reader);
    source->before_read = flush;
    source->context = answerer;
    answerer->name = source->name;
    return true;
}

/* Prints what has been answered, whatever went wrong after it. */
static bool finish(Answerer *answerer, bool read, Error *error) {
    flush(answerer);
    if (answerer->failed) *error = answerer->error;
    if (!answerer->failed) foreign_note(&answerer->foreign, "answered NO");
    put_board_away(answerer);
    boggle_words_free(&answerer->words);
    free(answerer->found);
    tabletop_answers_free(&answerer->tabletop);
    text_free(&answerer->output);
    return read && !answerer->failed;
}

bool answer_cases(const SolveOptions *options, const char *file, Error *error) {
    Answerer answerer = {.options = *options};
    Source source;
    if (!open_input(&answerer, &source, file, error)) return false;
    while (!answerer.failed &&
           boggle_read_case(source.reader, &answerer.board) == BOGGLE_READ_MORE) {
        answer_words(&answerer, &source);
        put_board_away(&answerer);
    }
    flush(&answerer);
    return finish(&answerer, source_close(&source, error), error);
}

bool answer_question(const SolveOptions *options, const char *file, Error *error) {
    Answerer answerer = {.options = *options, .as_question = true};
    Source source;
    boggle_cell from;
    if (!open_input(&answerer, &source, file, error)) return false;
    answerer.options.from = &from;
    if (boggle_read_question(source.reader, &answerer.board, &answerer.words, &from))
        answer_batch(&answerer);
    return finish(&answerer, source_close(&source, error), error);
}

bool answer_on_board(const SolveOptions *options, const char *board_or_file, const char *file,
                     char *const *arguments, Error *error) {
    Answerer answerer = {.options = *options, .name = "the command line"};
    Source source;
    bool read = source_read_board(board_or_file, options->tabletop, &answerer.board, error);
    if (read && file && (read = open_input(&answerer, &source, file, error))) {
        answer_words(&answerer, &source);
        read = source_close(&source, error);
        if (read && answerer.answered == 0) note("%s: warning: found no words", source.name);
    }
    for (boggle_error failure; read && *arguments; arguments++)
        read = boggle_words_add(&answerer.words, *arguments, strlen(*arguments), &failure) ||
               fail_at(error, answerer.name, 0, "%s", failure.cause);
    if (answerer.words.count > 0) answer_batch(&answerer);
    return finish(&answerer, read, error);
}
