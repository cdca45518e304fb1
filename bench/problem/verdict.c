#include "verdict.h"

#include "base/text.h"
#include "boggle.h"
#include "input.h"
#include "process/ending.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

const char *const verdict_names[] = {"accepted", "wrong answer", "time limit",
                                     "crash",    "bad output",   "compile error"};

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

/* Bytes outside ASCII may be a prompt in another script. Where the rest reads like an answer they
 * are more likely to be invisible, and are shown as escapes. */
static Label line_label(Span line, const char *word) {
    enum { SHOWN = 40 };
    if (line.end - line.at > 4L * SHOWN) line.end = line.at + 4L * SHOWN;
    const char *letter = word;
    for (const char *at = line.at; at < line.end && (*at == *letter || !isgraph(*at & 0xFF)); at++)
        letter += *letter && *at == *letter;
    Text text = {0};
    for (const char *at = line.at; at < line.end; at++)
        if (*at == '\t' || *at == '\r')
            text_add(&text, *at == '\t' ? "\\t" : "\\r");
        else if (*at & 0x80 ? !*letter : iscntrl(*at))
            text_printf(&text, "\\x%02X", (unsigned char)*at);
        else
            text_append(&text, at, 1);
    Label shown = label("\"%s\"", shortened(make_printable(text_string(&text)), SHOWN).text);
    text_free(&text);
    return shown;
}

static Assessment bad_line(size_t index, bool is_over, Span line, const char *word,
                           Label expected) {
    Label found = is_over ? label("the end of the output") : line_label(line, word);
    return (Assessment){
        BAD_OUTPUT, index,
        label("line %zu: found %s, expected %s", index + 1, found.text, expected.text)};
}

static Assessment at_end(Assessment so_far, size_t lines, Span rest) {
    if (rest.at == rest.end) return so_far;
    return bad_line(lines, false, take_line(&rest), "\n", label("the end of the output"));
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
                return bad_line(index, is_over, line, word,
                                label("\"%s YES\" or \"%s NO\"", shown.text, shown.text));
            }
            if (answers) answers[index] = yes;
            if (yes != expected[index] && assessment.verdict == ACCEPTED)
                assessment =
                    (Assessment){WRONG_ANSWER, index,
                                 label("word %zu should be %s", index + 1, yes ? "NO" : "YES")};
        }
    return at_end(assessment, index, rest);
}

static Assessment assess_ending(Outcome *outcome) {
    Cause cause = outcome->ending.cause;
    return (Assessment){cause == ENDED_BY_TIME    ? TIME_LIMIT
                        : cause == ENDED_BY_FLOOD ? BAD_OUTPUT
                                                  : CRASH,
                        0, outcome_label(outcome)};
}

static Span output_of(Outcome *outcome) {
    const char *output = text_string(&outcome->output);
    return trimmed((Span){output, output + outcome->output.size});
}

Assessment assess(const Input *input, const bool *expected, Outcome *outcome, bool *answers) {
    if (!ended_well(outcome->ending)) return assess_ending(outcome);
    return assess_output(input, expected, output_of(outcome), answers);
}

Assessment assess_question(bool expected, Outcome *outcome, bool *answer) {
    if (!ended_well(outcome->ending)) return assess_ending(outcome);
    Span rest = output_of(outcome);
    bool is_over = rest.at == rest.end;
    Span line = take_line(&rest);
    *answer = reads(line, "", 0, "exist");
    if (!*answer && !reads(line, "", 0, "no exist"))
        return bad_line(0, is_over, line, "", label("\"exist\" or \"no exist\""));
    return at_end((Assessment){*answer == expected ? ACCEPTED : WRONG_ANSWER, 0, {""}}, 1, rest);
}
