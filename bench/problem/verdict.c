#include "verdict.h"

#include <string.h>

const char *const verdict_names[] = {"accepted", "wrong answer", "time limit", "crash",
                                     "bad output"};

size_t most_output_for(const Input *input) {
    size_t size = OUTPUT_SLACK;
    for (size_t i = 0; i < input->count; i++) {
        const boggle_words *words = &input->cases[i].words;
        if (words->count > 0) size += words->start[words->count] + 16 * words->count;
    }
    return size;
}

typedef struct {
    const char *at, *end;
} Span;

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static Span trimmed(Span span) {
    while (span.end > span.at && is_blank(span.end[-1])) span.end--;
    return span;
}

static Span take_line(Span *rest) {
    const char *end = memchr(rest->at, '\n', (size_t)(rest->end - rest->at));
    Span line = {rest->at, end ? end : rest->end};
    rest->at = end ? end + 1 : rest->end;
    return trimmed(line);
}

static bool reads(Span line, const char *word, size_t length, const char *answer) {
    return (size_t)(line.end - line.at) == length + strlen(answer) &&
           memcmp(line.at, word, length) == 0 &&
           memcmp(line.at + length, answer, strlen(answer)) == 0;
}

static Label line_label(Span line) {
    enum { SHOWN = 40 };
    char bytes[4 * SHOWN + 1] = "";
    for (size_t i = 0; i + 1 < sizeof bytes && line.at + i < line.end; i++)
        bytes[i] = (char)(line.at[i] ? line.at[i] : '?');
    return label("\"%s\"", shortened(make_printable(bytes), SHOWN).text);
}

static Assessment assess_output(const Input *input, const bool *expected, Span rest,
                                bool *answers) {
    Assessment assessment = {ACCEPTED, 0, {""}};
    size_t index = 0;
    for (const Case *one = input->cases; one < input->cases + input->count; one++)
        for (size_t i = 0; i < one->words.count; i++, index++) {
            const char *word = boggle_word(&one->words, i);
            size_t length = boggle_word_length(&one->words, i);
            bool is_over = rest.at == rest.end;
            Span line = take_line(&rest);
            bool yes = reads(line, word, length, " YES");
            if (!yes && !reads(line, word, length, " NO")) {
                Label shown = shortened(word, 20);
                return (Assessment){BAD_OUTPUT, index,
                                    label("line %zu: found %s, expected \"%s YES\" or \"%s NO\"",
                                          index + 1,
                                          is_over ? "the end of the output" : line_label(line).text,
                                          shown.text, shown.text)};
            }
            if (answers) answers[index] = yes;
            if (yes != expected[index] && assessment.verdict == ACCEPTED)
                assessment =
                    (Assessment){WRONG_ANSWER, index,
                                 label("word %zu should be %s", index + 1, yes ? "NO" : "YES")};
        }
    if (rest.at == rest.end) return assessment;
    return (Assessment){BAD_OUTPUT, index,
                        label("line %zu: found %s, expected the end of the output", index + 1,
                              line_label(take_line(&rest)).text)};
}

Assessment assess(const Input *input, const bool *expected, Outcome *outcome, bool *answers) {
    Cause cause = outcome->ending.cause;
    if (!ended_well(outcome->ending))
        return (Assessment){cause == ENDED_BY_TIME    ? TIME_LIMIT
                            : cause == ENDED_BY_FLOOD ? BAD_OUTPUT
                                                      : CRASH,
                            0, outcome_label(outcome)};
    const char *output = text_string(&outcome->output);
    return assess_output(input, expected, trimmed((Span){output, output + outcome->output.size}),
                         answers);
}
