/* The few lines of naive, dp and bitset that the pages show. They are each solver's has_word,
 * without its types and the arguments that never change. tests/cli/lesson_test.sh compares them
 * with src/solvers/. */
#ifndef LISTING_H
#define LISTING_H

#include "analysis/findings.h"
#include "base/text.h"

#include <stdbool.h>

typedef enum { LISTING_NAIVE, LISTING_DP, LISTING_BITSET, LISTING_DIFF } Listing;

/* What is said beside the diff from naive to dp. */
#define DIFF_EXPLANATION                                                                           \
    "dp is naive with a cache, which notes each cell that has been tried at each letter n. The "   \
    "first success ends the search, so a cell that comes again at the same letter has failed."

/* Is the run's lesson about naive and dp, so that these lines are what it timed? */
bool is_lesson_of_listings(const Analysis *analysis);

/* Adds an element of the class "listing", with a <code> for each line. */
void listing_html(Text *page, Listing listing);
void diff_html(Text *page);
void diff_markdown(Text *page);

#endif
