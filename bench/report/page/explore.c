#include "explore.h"

#include "base/label.h"
#include "base/memory.h"
#include "html.h"
#include "listing.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "problem/solver.h"
#include "workloads/workload.h"

#include <stdint.h>
#include <string.h>

extern const char embedded_explore_html[], embedded_explore_css[], embedded_explore_views_css[],
    embedded_explore_input_js[], embedded_explore_search_js[], embedded_explore_wording_js[],
    embedded_explore_elements_js[], embedded_explore_board_js[], embedded_explore_panel_js[],
    embedded_explore_counts_js[], embedded_explore_tree_js[], embedded_explore_player_js[],
    embedded_explore_code_js[], embedded_explore_address_js[], embedded_explore_main_js[];

/* The same limits as in explore_input.js, which gives their reasons. */
enum { MOST_SIDE = 8, MOST_LETTERS = 16 };

bool explore_takes(const boggle_board *board, const char *word, Error *error) {
    size_t letters = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    if (board->rows > MOST_SIDE || board->cols > MOST_SIDE)
        return fail(error, "the page shows a board of up to %dx%d cells, and this one is %dx%d",
                    MOST_SIDE, MOST_SIDE, board->rows, board->cols);
    if (word[letters] != '\0')
        return fail(error, "character %zu of the word is not a letter A-Z, which the page needs",
                    letters + 1);
    if (letters < 1 || letters > MOST_LETTERS)
        return fail(error, "the page shows a word of 1 to %d letters, and this one has %zu",
                    MOST_LETTERS, letters);
    return true;
}

static void add_attribute(Text *page, const char *name, const char *value) {
    text_printf(page, " %s=\"", name);
    html_text(page, value);
    text_add(page, "\"");
}

static void add_puzzle(Text *page, const boggle_board *board, const char *word) {
    text_add(page, " data-board=\"");
    board_print(board, "/", page);
    text_add(page, "\"");
    add_attribute(page, "data-word", word);
}

/* The word that costs naive the most steps, since it has the most to show. */
static const char *hardest_word(const Case *one) {
    const char *hardest = NULL;
    uint64_t most = 0;
    for (size_t i = 0; i < one->words.count; i++) {
        const char *word = boggle_word(&one->words, i);
        uint64_t steps = steps_on(boggle_solver_find("naive"), &one->board, word).digits;
        if (hardest && steps <= most) continue;
        hardest = word;
        most = steps;
    }
    return hardest;
}

/* The first board that `gen` prints for the workload, with one of its words. */
static void add_example(Text *page, const Workload *workload, const boggle_words *dictionary) {
    enum { SEED = 1 };
    Shape shape = usual_shape(workload, (Shape){JUDGE_SIDE, JUDGE_SIDE, 0, 0}, dictionary);
    Generator generator = generator_new(workload, shape, SEED, dictionary);
    Case one = generator_next(&generator);
    text_add(page, "<option");
    add_puzzle(page, &one.board, hardest_word(&one));
    add_attribute(page, "data-note", label("This workload %s.", workload->hurts).text);
    text_add(page, ">");
    html_text(page, workload->name);
    text_add(page, "</option>\n");
    case_free(&one);
    generator_free(&generator);
}

static void add_examples(Text *page) {
    /* The system's word list would make the page differ from one machine to the next. */
    static const char *const words[] = {"ANSWER", "HOUSE", "LETTER", "NOTES",   "ORANGE",
                                        "RIVER",  "STONE", "STREET", "TEACHER", "WINTER"};
    Case list = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++) words_add(&list.words, words[i]);
    text_add(page, "<template id=\"workload-examples\">\n");
    for (size_t i = 0; workload_at(RULE_REUSE, i); i++)
        add_example(page, workload_at(RULE_REUSE, i), &list.words);
    text_add(page, "</template>\n");
    case_free(&list);
}

static void add_listing(Text *page, const char *solver, Listing listing) {
    text_printf(page, "<template id=\"%s-listing\">\n", solver);
    listing_html(page, listing);
    text_add(page, "</template>\n");
}

void explore_page(const boggle_board *board, const char *word, Text *page) {
    /* Each script uses only those before it. */
    static const char *const scripts[] = {
        embedded_explore_input_js,    embedded_explore_search_js,  embedded_explore_wording_js,
        embedded_explore_elements_js, embedded_explore_board_js,   embedded_explore_code_js,
        embedded_explore_panel_js,    embedded_explore_counts_js,  embedded_explore_tree_js,
        embedded_explore_player_js,   embedded_explore_address_js, embedded_explore_main_js};
    html_head(page, "Step through the search", embedded_explore_css, embedded_explore_views_css);
    text_add(page, "<body");
    if (board) add_puzzle(page, board, word);
    text_printf(page, ">\n%s", embedded_explore_html);
    add_examples(page);
    add_listing(page, "naive", LISTING_NAIVE);
    add_listing(page, "dp", LISTING_DP);
    add_listing(page, "bitset", LISTING_BITSET);
    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        text_printf(page, "<script>\n%s</script>\n", scripts[i]);
    text_add(page, "</body>\n</html>\n");
}
