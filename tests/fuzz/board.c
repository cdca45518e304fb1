#include "transcript.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!paths_agree(AS_BOARD, (const char *)data, size)) abort();
    if (!paths_agree(AS_BOARD | TABLETOP, (const char *)data, size)) abort();
    return 0;
}
