#include "story.h"
#include "analysis/pairs.h"
#include "base/memory.h"

#include <string.h>

static const Story stories[RULE_COUNT] = {
    [RULE_REUSE] =
        {
            .question = "Can a word be traced on a grid of letters, moving to any of the eight "
                        "neighbours, when a cell may be used again?",
            .leads = {"naive", "dp", "bitset"},
            .shortcuts = "pruned",
            .waste = "repeats its work",
            .remedy = "cache",
            .cost_heading = "Where the cache costs more than it saves",
            .axis = AXIS_LENGTH,
            .usual = {JUDGE_SIDE, JUDGE_SIDE, JUDGE_LENGTH, JUDGE_WORDS},
            .typical = {"planted", "random", "dictionary"},
            .is_algospot = true,
        },
    [RULE_TABLETOP] =
        {
            .question = "Which words of a list can be traced on a Boggle board, when a word may "
                        "use each cell only once?",
            .leads = {"naive", "trie", "queue"},
            .shortcuts = "pruned",
            .waste = "searches the board anew for each word",
            .remedy = "trie",
            .cost_heading = "Where a trie starts to pay",
            .axis = AXIS_COUNT,
            .usual = {4, 4, SIZE_MAX, SIZE_MAX},
            .typical = {"dice"},
        },
};

const Story *story_of(const Summary *summary) {
    return &stories[summary->rule];
}

bool is_built_in(const Summary *summary, size_t contender) {
    const ContenderInfo *who = &summary->contenders[contender];
    return !who->is_program && !*run_meta(&summary->run, "file", who->name);
}

size_t find_built_in(const Summary *summary, const char *name) {
    size_t contender = find_contender(summary, name);
    return contender != NOT_FOUND && is_built_in(summary, contender) ? contender : NOT_FOUND;
}

size_t find_lead(const Summary *summary, Lead lead) {
    return find_built_in(summary, story_of(summary)->leads[lead]);
}

bool has_users_contender(const Summary *summary) {
    for (size_t i = 0; i < summary->contender_count; i++)
        if (!is_built_in(summary, i)) return true;
    return false;
}

bool is_usual(const Summary *summary, Shape shape) {
    Shape usual = story_of(summary)->usual;
    return shape.rows == usual.rows && shape.cols == usual.cols && shape.length <= usual.length &&
           shape.count <= usual.count;
}

bool has_budget(const Summary *summary, Shape shape) {
    return story_of(summary)->is_algospot && is_usual(summary, shape);
}

bool is_standard_suite(const Summary *summary) {
    static const char *const choices[] = {"--workloads", "--input", "--size", "--length",
                                          "--count"};
    const char *suite = run_meta(&summary->run, "suite", NULL);
    if (*suite) return strcmp(suite, "standard") == 0;
    for (size_t i = 0; i < COUNT_OF(choices); i++) /* version 1.0.0 has only the command */
        if (strstr(run_meta(&summary->run, "reproduce", NULL), choices[i])) return false;
    return true;
}

bool is_paired(const Summary *summary) {
    Pairs pairs = find_pairs(summary);
    bool paired = pairs.asked_for && pairs.count > 0;
    pairs_free(&pairs);
    return paired;
}

const Sweep *lead_sweep(const Summary *summary) {
    const Sweep *first = NULL;
    for (size_t i = 0; i < summary->sweep_count; i++) {
        const Sweep *sweep = &summary->sweeps[i];
        if (sweep->axis != story_of(summary)->axis || sweep->count < 3) continue;
        if (is_usual(summary, summary->scenarios[sweep->scenarios[0]].shape)) return sweep;
        if (!first) first = sweep;
    }
    return first;
}
