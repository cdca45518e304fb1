#include "sampling.h"

#include "base/files.h"
#include "problem/answers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

bool prepared_input_make(PreparedInput *prepared, Input input, Error *error) {
    Text text = {0};
    input_print(&input, &text);
    *prepared = (PreparedInput){.input = input,
                                .words = input_words(&input),
                                .bytes = text.size,
                                .expected = right_answers(&input),
                                .file = scratch_file(&text, error)};
    /* The letter keeps a spreadsheet from taking it for a number. */
    snprintf(prepared->fingerprint, sizeof prepared->fingerprint, "h%016" PRIx64,
             hash_bytes(text.bytes, text.size));
    text_free(&text);
    return prepared->file >= 0;
}

void prepared_input_free(PreparedInput *prepared) {
    input_free(&prepared->input);
    free(prepared->expected);
    if (prepared->file >= 0) close(prepared->file);
}
