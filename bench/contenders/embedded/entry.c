/* Compiled straight after a user's file, as one unit, to export its entry point and nothing else.
 */
#pragma GCC visibility push(default)
#ifdef __cplusplus
extern "C" {
#else
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#endif

#if defined(BOGGLE_ENTRY_HAS_WORD)
int boggle_entry_has_word(const char *cells_, int rows_, int cols_, const char *word_);
int boggle_entry_has_word(const char *cells_, int rows_, int cols_, const char *word_) {
    return has_word(cells_, rows_, cols_, word_) ? 1 : 0;
}
#elif defined(BOGGLE_ENTRY_SOLVER)
extern const boggle_solver *const boggle_entry_solver;
const boggle_solver *const boggle_entry_solver = &boggle_contender;
#endif

#ifdef __cplusplus
}
#endif
#pragma GCC visibility pop
