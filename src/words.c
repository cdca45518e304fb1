/* Word lists. Words lie end to end, so that a block of input becomes a list with two straight
 * copies, and vector code can load any word without a check of its length. */
#include "boggle.h"
#include "internal.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static size_t text_size(const boggle_words *words) {
    return words->count ? words->start[words->count] : 0;
}

/* New bytes are zeroed, since vector loads run past the last word. */
static bool grow_text(char **text, size_t old_room, size_t room) {
    char *grown = realloc(*text, room);
    if (!grown) return false;
    memset(grown + old_room, 0, room - old_room);
    *text = grown;
    return true;
}

static size_t grown_room(size_t room, size_t needed) {
    return needed > room + room / 2 ? needed : room + room / 2;
}

bool boggle_words_reserve(boggle_words *words, size_t bytes, size_t count) {
    uint64_t text_needed = (uint64_t)text_size(words) + bytes + WORDS_PADDING;
    if (text_needed > UINT32_MAX) return false;
    if (text_needed > words->text_room) {
        size_t room = grown_room(words->text_room, (size_t)text_needed);
        if (!grow_text(&words->letters, words->text_room, room) ||
            !grow_text(&words->typed, words->text_room, room))
            return false;
        words->text_room = room;
    }
    if (words->count + count + 1 > words->start_room) {
        size_t room = grown_room(words->start_room, words->count + count + 1);
        uint32_t *start = realloc(words->start, room * sizeof *start);
        if (!start) return false;
        start[0] = 0;
        words->start = start;
        words->start_room = room;
    }
    return true;
}

bool boggle_words_add(boggle_words *words, const char *word, size_t length, boggle_error *error) {
    if (length < 1 || length > BOGGLE_MAX_LENGTH)
        return boggle_fail(error, 0, "found a word of %zu letters, expected 1 to %d", length,
                           BOGGLE_MAX_LENGTH);
    if (!boggle_words_reserve(words, length + 1, 1))
        return boggle_fail(error, 0, "out of memory after %zu words", words->count);
    size_t at = text_size(words);
    char *letters = words->letters + at;
    for (size_t i = 0; i < length; i++) letters[i] = capital(word[i]);
    memcpy(words->typed + at, word, length);
    letters[length] = words->typed[at + length] = '\0';
    words->foreign += memchr(letters, BOGGLE_FOREIGN, length) != NULL;
    words->start[++words->count] = (uint32_t)(at + length + 1);
    return true;
}

size_t boggle_words_longest(const boggle_words *words) {
    int32_t longest = 0; /* signed 32 bits: the form that compilers vectorise best */
    for (size_t i = 0; i < words->count; i++) {
        int32_t length = (int32_t)boggle_word_length(words, i);
        longest = length > longest ? length : longest;
    }
    return (size_t)longest;
}

void boggle_words_clear(boggle_words *words) {
    words->count = words->foreign = 0;
}

void boggle_words_free(boggle_words *words) {
    free(words->letters);
    free(words->typed);
    free(words->start);
    *words = (boggle_words){0};
}
