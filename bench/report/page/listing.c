#include "listing.h"

#include "analysis/summary.h"
#include "base/label.h"
#include "html.h"
#include "problem/input.h"
#include "runfolder/run.h"

#include <string.h>

/* In both files, the first character of a line is its sign, as in a diff. */
extern const char embedded_cache_diff[], embedded_bitset_txt[];

bool is_lesson_of_listings(const Analysis *analysis) {
    return analysis->summary.run.rule == RULE_REUSE && analysis->is_default_lesson &&
           analysis->headline != NOT_FOUND;
}

void listing_html(Text *page, Listing listing) {
    static const struct {
        const char *lines, *signs; /* it has the lines with one of these signs */
    } listings[] = {[LISTING_NAIVE] = {embedded_cache_diff, " -"},
                    [LISTING_DP] = {embedded_cache_diff, " +"},
                    [LISTING_BITSET] = {embedded_bitset_txt, " "},
                    [LISTING_DIFF] = {embedded_cache_diff, " -+"}};
    bool shows_signs = listing == LISTING_DIFF;
    text_add(page, "<div class=\"listing\">\n");
    for (const char *at = listings[listing].lines; *at; at = strchr(at, '\n') + 1) {
        if (!strchr(listings[listing].signs, *at)) continue;
        Label line = label("%.*s", (int)strcspn(at, "\n"), at);
        const char *change = !shows_signs || *at == ' ' ? "kept" : *at == '+' ? "added" : "removed";
        text_printf(page, "<code class=\"%s%s\">", change,
                    strstr(line.text, "cache") ? " cache" : "");
        html_text(page, shows_signs ? line.text : line.text + 1);
        text_add(page, "</code>\n");
    }
    text_add(page, "</div>\n");
}

void diff_html(Text *page) {
    listing_html(page, LISTING_DIFF);
}

void diff_markdown(Text *page) {
    text_printf(page, "```diff\n%s```\n\n", embedded_cache_diff);
}
