#include "word_list.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/source.h"
#include "base/text.h"
#include "problem/rule.h"

#include <string.h>
#include <unistd.h>

static const char *pick(Random *random, const char *const *parts, size_t count) {
    size_t one = random_below(random, count), other = random_below(random, count);
    return parts[one < other ? one : other]; /* the earlier, the commoner */
}

/* Stems of one to three syllables, each with a few endings, so that words share their starts. */
void make_up_words(boggle_words *words) {
    enum { STEMS = 30000 };
    static const char *const onsets[] = {
        "T", "R",  "S", "L",  "N",  "D",  "P",  "M", "C",  "B",  "",   "G",  "H", "ST", "F", "TR",
        "V", "PR", "W", "CH", "SH", "TH", "GR", "K", "PL", "SP", "BR", "CL", "J", "QU", "Z"};
    static const char *const vowels[] = {"E", "A",  "I",  "O",  "E",  "U", "EA",
                                         "Y", "OU", "EE", "AI", "IO", "OO"};
    static const char *const codas[] = {"",  "",  "",   "N",  "R", "T",  "L",  "S",  "", "M",
                                        "D", "P", "NT", "ST", "G", "CK", "ND", "RT", "X"};
    static const char *const endings[] = {"S", "E",  "ED",  "ING", "ER",  "ES",  "ERS",
                                          "Y", "AL", "EST", "LY",  "ATE", "ION", "NESS"};
    Random random = {1};
    for (size_t i = 0; i < STEMS; i++) {
        Text stem = {0};
        for (size_t syllables = 1 + random_below(&random, 3); syllables > 0; syllables--) {
            text_add(&stem, pick(&random, onsets, COUNT_OF(onsets)));
            text_add(&stem, pick(&random, vowels, COUNT_OF(vowels)));
            text_add(&stem, pick(&random, codas, COUNT_OF(codas)));
        }
        words_add(words, text_string(&stem));
        for (size_t forms = random_below(&random, 4); forms > 0; forms--)
            words_add(words,
                      label("%s%s", stem.bytes, pick(&random, endings, COUNT_OF(endings))).text);
        text_free(&stem);
    }
    tabletop_rule.tidy_word_list(words); /* sorted, with no repeats and no very short words */
}

/* The system's list may be in any language, so only the user's own is refused for that. */
static bool read_words(boggle_words *words, const char *path, bool is_users, Error *error) {
    Source source;
    boggle_words all = {0};
    WordTally tally = {0};
    bool read = source_read_list(&source, path, &all, error);
    tally_add(&tally, &all);
    for (size_t i = 0; i < all.count; i++)
        if (!strchr(boggle_word(&all, i), BOGGLE_FOREIGN)) words_add(words, boggle_word(&all, i));
    boggle_words_free(&all);
    return read && (!is_users || tally_is_word_list(&tally, source.name, error));
}

bool dictionary_load(boggle_words *dictionary, RuleId rule, const char *path, Label *origin,
                     Error *error) {
    static const char system_list[] = "/usr/share/dict/words";
    const char *file = path ? path : system_list;
    *dictionary = (boggle_words){0};
    if ((path || access(file, R_OK) == 0) && !read_words(dictionary, file, path, error))
        return false;
    if (rules[rule]->tidy_word_list) rules[rule]->tidy_word_list(dictionary);
    *origin = label("%s from %s", plural((double)dictionary->count, "word").text, file);
    if (dictionary->count > 0) return true;
    if (path)
        return fail(error, "%s: found no word of letters A-Z%s", path,
                    rules[rule]->tidy_word_list ? " that is long enough to score" : "");
    make_up_words(dictionary);
    *origin = label("%s, since the system has no word list",
                    plural((double)dictionary->count, "made-up, English-like word").text);
    return true;
}
