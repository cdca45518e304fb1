/* Words: those of a case in the judge's format, or of a word list. */
#include "boggle.h"
#include "internal.h"
#include "reader.h"
#include "vector/vector.h"

#include <inttypes.h>
#include <stdbool.h>
#include <string.h>

/* A batch is small enough to stay in cache between being read, answered and printed. */
enum { BATCH_WORDS = 2048, BATCH_BYTES = 1 << 14 };
enum { USUAL_LINE = 64 }; /* bytes, at most; longer lines only take more calls */

/* Takes off a pair of quotes, as in CSV, if the word has one of those in `quotes`. */
static bool unquote(Piece *word, const char *quotes) {
    if (word->length <= 2 || word->text[0] != word->text[word->length - 1] ||
        !strchr(quotes, word->text[0]))
        return false;
    word->text++;
    word->length -= 2;
    return true;
}

/* A bracket with a quote after it, or with nothing. */
static bool opens_json(const Token *token) {
    size_t brackets = strspn(token->text, "[{");
    return brackets > 0 && strchr("\"']", token->text[brackets]);
}

/* ["cat", "dog"] splits at the usual separators, which leaves the brackets and quotes to take off.
 * In anything more deeply nested, there is no telling which strings are the words. */
static bool trim_json(boggle_reader *reader, Piece *word, bool is_first) {
    if (is_first && word->text[0] == '[') {
        word->text++;
        word->length--;
    }
    if (word->text[0] == '[' || word->text[0] == '{')
        return boggle_reader_fail(reader, word->line,
                                  "found JSON that is not a plain list such as [\"cat\", \"dog\"]: "
                                  "save one word a line (if the keys are the words, "
                                  "`jq -r 'keys[]'` prints them)");
    if (word->length > 0 && word->text[word->length - 1] == ']') word->length--;
    if (word->length > 0 && !unquote(word, "\"'"))
        boggle_reader_warn(
            reader, word->line,
            "read %s as a word, though it has no quotes of its own in this JSON list",
            boggle_quote(word->text, word->length).text);
    return true;
}

/* Takes off what a list's format has put around a word. Nothing may be left. */
static bool trim_listed(boggle_reader *reader, const Token *token, Piece *word) {
    bool is_first = reader->list_format == LIST_UNKNOWN;
    if (is_first) reader->list_format = opens_json(token) ? LIST_JSON : LIST_PLAIN;
    if (reader->list_format == LIST_JSON) return trim_json(reader, word, is_first);
    if (!(token->gap.kinds & LINE_BREAK) && reader->extra_words++ == 0) {
        reader->extra_line = token->line;
        reader->extra_word = boggle_quote(token->text, token->length);
    }
    unquote(word, "\"");
    return true;
}

bool boggle_read_word(boggle_reader *reader, boggle_words *words) {
    Piece word = {0};
    while (word.length == 0) {
        const Token *token = boggle_token_peek(reader);
        if (token->length == 0) return false;
        if (token->length > BOGGLE_MAX_LENGTH)
            return boggle_token_unexpected(reader, "a word of at most %d letters",
                                           BOGGLE_MAX_LENGTH);
        word = (Piece){token->text, token->length, token->line, token->gap};
        if (!reader->in_cases && !trim_listed(reader, token, &word)) return false;
        token_take(reader);
    }
    boggle_error error;
    return boggle_words_add(words, word.text, word.length, &error) ||
           boggle_reader_fail(reader, word.line, "%s", error.cause);
}

/* The fast path: as many plain lines as are at hand, up to `most`. */
static void scan_lines(boggle_reader *reader, boggle_words *words, size_t most) {
    size_t size = reader->end - reader->at, before = words->count;
    if (size > BATCH_BYTES) size = BATCH_BYTES;
    if (reader->held || reader->after_return || reader->gap.kinds != LINE_BREAK || most < 2) return;
    if (!reader->in_cases && reader->list_format != LIST_PLAIN) return;
    if (size > USUAL_LINE * most) size = USUAL_LINE * most; /* a short list needs no whole batch */
    if (!boggle_words_reserve(words, size + WORDS_PADDING, most + WORDS_PADDING)) return;
    reader->at += vector_path()->scan_words(words, reader->text + reader->at, size, most);
    reader->line += words->count - before;
    if (words->count > before) reader->token.line = reader->line - 1;
}

/* A list that is all on one line has no columns. */
static void doubt_columns(boggle_reader *reader) {
    if (reader->extra_words == 0 || reader->words_read - reader->extra_words < 2) return;
    boggle_reader_warn(reader, reader->extra_line,
                       "read %s as a word, though it is not the first on its line: remove any "
                       "second column, or put each word on a line of its own",
                       reader->extra_word.text);
}

boggle_read boggle_read_words(boggle_reader *reader, boggle_words *words) {
    uint64_t left = reader->in_cases ? reader->words - reader->words_read : UINT64_MAX;
    size_t first = words->count, end = first + (size_t)(left < BATCH_WORDS ? left : BATCH_WORDS);
    bool more = !reader->failed;
    while (more && words->count < end) {
        scan_lines(reader, words, end - words->count);
        if (words->count < end) more = boggle_read_word(reader, words);
        if (more && words->start[words->count] - words->start[first] >= BATCH_BYTES) break;
    }
    reader->words_read += words->count - first;
    doubt_columns(reader);
    if (!more && reader->in_cases)
        boggle_token_unexpected(reader, "word %" PRIu64 " of the %" PRIu64 " stated on line %zu",
                                reader->words_read + 1, reader->words, reader->count_line);
    if (words->count > first) return BOGGLE_READ_MORE; /* an error waits for the next call */
    return reader->failed ? BOGGLE_READ_ERROR : BOGGLE_READ_END;
}
