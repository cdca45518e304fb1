#include "answering.h"

#include "base/source.h"
#include "base/terminal.h"
#include "base/text.h"
#include "boggle.h"
#include "explain.h"
#include "finder.h"
#include "solve.h"
#include "stream.h"
#include "tabletop.h"

#include <stdint.h>
#include <string.h>

enum { OUTPUT_BLOCK = 1 << 18 }; /* bytes, past which the output is not held back */

typedef struct {
    Finder finder; /* with the latest batch of words */
    WordTally tally;
    /* Set for a start-cell question, which is answered "exist" or "no exist". */
    boggle_cell *question_cell;
} Answerer;

/* The hot loop of `solve`. Copies of a fixed size, which the next word overwrites in part, need no
 * branch on the length or the answer; the list's padding allows for them. */
static void print_answers(const boggle_words *words, const bool *found, Text *output) {
    enum { COPIED = 16, ENDING = 8, NO_LENGTH = sizeof " NO\n" - 1 };
    static const char endings[2][ENDING] = {" NO\n", " YES\n"};
    const char *typed = words->typed;
    const uint32_t *start = words->start;
    size_t count = words->count;
    char *first = text_reserve(output, start[count] + NO_LENGTH * count + COPIED + ENDING);
    char *to = first;
    for (size_t i = 0; i < count; i++) {
        size_t from = start[i], length = start[i + 1] - from - 1, yes = found[i];
        memcpy(to, typed + from, COPIED);
        if (length > COPIED) memcpy(to, typed + from, length);
        memcpy(to + length, endings[yes], ENDING);
        to += length + NO_LENGTH + yes;
    }
    output->size += (size_t)(to - first);
}

static void print_in_detail(const Answerer *answerer, size_t i, Text *output) {
    const Finder *finder = &answerer->finder;
    const SolveOptions *options = finder->options;
    const boggle_words *words = &answerer->finder.words;
    bool found = finder->found[i];
    if (options->only_found && !found) return;
    if (answerer->question_cell) {
        text_add(output, found ? "exist" : "no exist");
    } else {
        text_add(output, words->typed + words->start[i]);
        text_add(output, options->only_found ? "" : found ? " YES" : " NO");
    }
    if (found) finder_print_path(finder, i, output);
    text_add(output, "\n");
    if (options->explain)
        explain_word(options, &finder->board, finder->tracer, boggle_word(words, i),
                     found ? finder->paths + words->start[i] : NULL, output);
}

static void answer_batch(Stream *stream, Answerer *answerer) {
    Finder *finder = &answerer->finder;
    boggle_words *words = &answerer->finder.words;
    Error cause;
    tally_add(&answerer->tally, words);
    if (!finder_find(finder, &cause))
        stream_fail(stream, stream->source.name, &cause);
    else if (!finder->paths && !finder->options->only_found)
        print_answers(words, finder->found, &stream->output);
    else
        for (size_t i = 0; i < words->count && !stream->failed; i++) {
            print_in_detail(answerer, i, &stream->output);
            if (stream->output.size > OUTPUT_BLOCK) stream_flush(stream);
        }
    if (finder->tabletop.spent > 0) stream_flush(stream); /* the next board may be slow too */
    boggle_words_clear(words);
}

static bool answer_next_words(Stream *stream, void *context) {
    Answerer *answerer = context;
    if (boggle_read_words(stream->source.reader, &answerer->finder.words) != BOGGLE_READ_MORE)
        return false;
    answer_batch(stream, answerer);
    return true;
}

static bool answer_next_case(Stream *stream, void *context) {
    Answerer *answerer = context;
    finder_clear(&answerer->finder);
    if (boggle_read_case(stream->source.reader, &answerer->finder.board) != BOGGLE_READ_MORE)
        return false;
    while (!stream->failed && answer_next_words(stream, answerer)) continue;
    return true;
}

static bool answer_the_question(Stream *stream, void *context) {
    Answerer *answerer = context;
    if (boggle_read_question(stream->source.reader, &answerer->finder.board,
                             &answerer->finder.words, answerer->question_cell))
        answer_batch(stream, answerer);
    return false;
}

static bool answer_arguments(Stream *stream, Answerer *answerer, char *const *arguments) {
    stream->source.name = "the command line";
    for (boggle_error failure; *arguments; arguments++)
        if (!boggle_words_add(&answerer->finder.words, *arguments, strlen(*arguments), &failure))
            return fail_at(stream->error, stream->source.name, 0, "%s", failure.cause);
    answer_batch(stream, answerer);
    return stream_end(stream);
}

static bool finish(Answerer *answerer, bool done) {
    if (done) tally_note(&answerer->tally, "answered NO");
    finder_clear(&answerer->finder);
    boggle_words_free(&answerer->finder.words);
    return done;
}

bool answer_cases(const SolveOptions *options, const char *file, Error *error) {
    Answerer answerer = {.finder.options = options};
    Stream stream = {.error = error};
    return finish(&answerer, stream_run(&stream, options->rule, file, answer_next_case, &answerer));
}

bool answer_question(const SolveOptions *options, const char *file, Error *error) {
    boggle_cell cell;
    SolveOptions from_cell = *options;
    from_cell.from = &cell;
    Answerer answerer = {.finder.options = &from_cell, .question_cell = &cell};
    Stream stream = {.error = error};
    return finish(&answerer,
                  stream_run(&stream, options->rule, file, answer_the_question, &answerer));
}

bool answer_on_board(const SolveOptions *options, const char *board_or_file, const char *file,
                     char *const *arguments, Error *error) {
    Answerer answerer = {.finder.options = options};
    Stream stream = {.error = error};
    bool done = read_board_argument(board_or_file, options->rule, &answerer.finder.board, error) &&
                (file ? stream_run(&stream, options->rule, file, answer_next_words, &answerer)
                      : answer_arguments(&stream, &answerer, arguments));
    if (done && file) done = tally_is_word_list(&answerer.tally, stream.source.name, error);
    if (done && answerer.tally.words == 0) note("%s: warning: found no words", stream.source.name);
    return finish(&answerer, done);
}
