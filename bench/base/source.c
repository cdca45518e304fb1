#include "source.h"

#include "error.h"
#include "label.h"
#include "memory.h"
#include "terminal.h"
#include "text.h"

#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

static ptrdiff_t read_block(void *context, char *bytes, size_t size) {
    Source *source = context;
    if (source->before_read && !source->before_read(source->context)) return -1;
    return read(source->descriptor, bytes, size);
}

bool source_open(Source *source, const char *path, Error *error) {
    bool is_stdin = strcmp(path, "-") == 0;
    *source = (Source){.name = is_stdin ? "stdin" : path,
                       .descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)};
    if (source->descriptor < 0) return fail_errno(error, "open", path);
    source->reader = boggle_reader_new(read_block, source);
    if (!source->reader) out_of_memory();
    return true;
}

void source_of_text(Source *source, const char *name, const char *text) {
    *source = (Source){.name = name, .descriptor = -1, .reader = boggle_reader_of_text(text)};
    if (!source->reader) out_of_memory();
}

bool source_close(Source *source, Error *error) {
    boggle_reader *reader = source->reader;
    const boggle_error *skipped = boggle_reader_note(reader), *doubt = boggle_reader_doubt(reader);
    const boggle_error *failure = boggle_reader_error(reader);
    if (skipped) note("%s:%zu: note: %s", source->name, skipped->line, skipped->cause);
    if (doubt) note("%s:%zu: warning: %s", source->name, doubt->line, doubt->cause);
    bool sound =
        !failure->cause[0] || fail_at(error, source->name, failure->line, "%s", failure->cause);
    boggle_reader_free(reader);
    if (source->descriptor > STDIN_FILENO) close(source->descriptor);
    return sound;
}

bool source_read_list(Source *source, const char *path, boggle_words *words, Error *error) {
    if (!source_open(source, path, error)) return false;
    while (boggle_read_words(source->reader, words) == BOGGLE_READ_MORE) continue;
    return source_close(source, error);
}

void tally_add(WordTally *tally, const boggle_words *batch) {
    for (size_t i = 0; tally->foreign == 0 && batch->foreign > 0 && i < batch->count; i++)
        if (strchr(boggle_word(batch, i), BOGGLE_FOREIGN)) {
            tally->first_foreign = shortened(batch->typed + batch->start[i], 30);
            make_printable(tally->first_foreign.text);
            break;
        }
    tally->words += batch->count;
    tally->foreign += batch->foreign;
}

bool tally_is_word_list(const WordTally *tally, const char *name, Error *error) {
    return 2 * tally->foreign <= tally->words ||
           fail_at(error, name, 0,
                   "this is not a list of words: %s of its %s entries have a character outside A-Z "
                   "(the first is \"%s\"). Save it as plain text with one word a line. For a "
                   "Hunspell dictionary, `unmunch NAME.dic NAME.aff` prints such a list",
                   whole_label((double)tally->foreign).text, whole_label((double)tally->words).text,
                   tally->first_foreign.text);
}

void tally_note(const WordTally *tally, const char *fate) {
    if (tally->foreign == 0) return;
    note("%s with a character outside A-Z: %s (%s\"%s\")",
         plural((double)tally->foreign, "word").text, fate,
         tally->foreign > 1 ? "the first is " : "", tally->first_foreign.text);
}
