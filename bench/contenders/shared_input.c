#include "shared_input.h"

#include "base/files.h"
#include "base/text.h"
#include "boggle.h"
#include "problem/answers.h"
#include "process/platform.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    ALIGNMENT = 16,     /* as malloc gives */
    WORDS_PADDING = 64, /* zeros after a list, which vector code may read, as after any other */
};

typedef struct {
    uint64_t boards, checked_boards, expected_at;
} Header;

typedef struct {
    uint64_t rows, cols, words, foreign;
    uint64_t cells_at, letters_at, start_at;
} BoardRow;

/* Adds the bytes, and at least `zeros` after them. Returns where they start. */
static uint64_t add_part(Text *text, const void *bytes, size_t size, size_t zeros) {
    size_t at = text->size, padded = (size + zeros + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    char *part = memset(text_reserve(text, padded), 0, padded);
    if (size > 0) memcpy(part, bytes, size);
    text->size += padded;
    return at;
}

static BoardRow add_case(Text *text, const Case *one) {
    const boggle_words *words = &one->words;
    BoardRow row = {(uint64_t)one->board.rows, (uint64_t)one->board.cols, words->count,
                    .foreign = words->foreign};
    row.cells_at = add_part(text, one->board.cells, board_cells(&one->board), 1);
    if (words->count == 0) return row;
    row.start_at = add_part(text, words->start, (words->count + 1) * sizeof *words->start, 0);
    row.letters_at = add_part(text, words->letters, words->start[words->count], WORDS_PADDING);
    return row;
}

bool shared_input_write(int file, const Input *input, size_t checked_boards,
                        const uint32_t *expected, Place *place, Error *error) {
    Text text = {0};
    size_t answers = answer_count(&(Input){input->cases, checked_boards, input->rule});
    add_part(&text, NULL, 0, sizeof(Header) + input->count * sizeof(BoardRow));
    Header header = {input->count, checked_boards,
                     add_part(&text, expected, answers * sizeof *expected, 0)};
    memcpy(text.bytes, &header, sizeof header);
    for (size_t i = 0; i < input->count; i++) {
        BoardRow row = add_case(&text, &input->cases[i]);
        memcpy(text.bytes + sizeof header + i * sizeof row, &row, sizeof row);
    }
    off_t page = sysconf(_SC_PAGESIZE), end = lseek(file, 0, SEEK_END);
    off_t offset = (end + page - 1) / page * page; /* a mapping starts at a page */
    *place = (Place){(uint64_t)offset, text.size};
    bool written =
        (lseek(file, offset, SEEK_SET) == offset && write_all(file, text.bytes, text.size)) ||
        fail_errno(error, "write a temporary file in", temporary_root());
    text_free(&text);
    return written;
}

static Case case_at(char *bytes, const BoardRow *row) {
    Case one = {.board = {(int)row->rows, (int)row->cols, NULL}};
    one.board.cells = bytes + row->cells_at;
    if (row->words == 0) return one;
    one.words = (boggle_words){.count = (size_t)row->words,
                               .foreign = (size_t)row->foreign,
                               .letters = bytes + row->letters_at,
                               .typed = bytes + row->letters_at,
                               .start = (void *)(bytes + row->start_at)};
    return one;
}

bool shared_input_map(SharedInput *shared, int file, Place place, RuleId rule, Error *error) {
    *shared = (SharedInput){.place = place};
    void *mapping = mmap(NULL, (size_t)place.size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file,
                         (off_t)place.offset);
    if (mapping == MAP_FAILED) return fail_errno(error, "map", "the questions");
    shared->mapping = mapping;
    const Header *header = mapping;
    const BoardRow *rows = (const void *)(header + 1);
    Case *cases = map_zeros((size_t)header->boards * sizeof *cases);
    if (!cases) return fail_errno(error, "map", "the questions");
    for (size_t i = 0; i < header->boards; i++) cases[i] = case_at(mapping, &rows[i]);
    shared->input = (Input){cases, (size_t)header->boards, rule};
    shared->checked_boards = (size_t)header->checked_boards;
    shared->expected = (const void *)((char *)mapping + header->expected_at);
    return true;
}

void shared_input_unmap(SharedInput *shared) {
    if (shared->input.cases) munmap(shared->input.cases, shared->input.count * sizeof(Case));
    if (shared->mapping) munmap(shared->mapping, (size_t)shared->place.size);
    *shared = (SharedInput){0};
}
