/* Linked with code that was compiled with -fsanitize-coverage=trace-pc, which calls this in every
 * basic block. A shared object's count is read from the variable; a program prints it at the end.
 */
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

extern __attribute__((visibility("default"))) uint64_t boggle_blocks;
uint64_t boggle_blocks;

void __sanitizer_cov_trace_pc(void);  /* NOLINT: the compiler's name for it */
void __sanitizer_cov_trace_pc(void) { /* NOLINT */
    boggle_blocks++;
}

__attribute__((destructor)) static void print_blocks(void) {
    fprintf(stderr, "\nboggle_blocks %llu\n", (unsigned long long)boggle_blocks);
}

#ifdef __cplusplus
}
#endif
