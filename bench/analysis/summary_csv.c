/* summary.csv, whose figures are per word under either rule. */
#include "summary.h"

typedef struct {
    Scenario scenario;
    Result result;
    Estimate word_ns;
    double steps_per_word, board_ns;
} Row;

static Row row_of(const Result *result) {
    const Sample *first = result->samples[0];
    Estimate word_ns = estimate_scaled(result->ns, 1 / result->words_per_unit);
    return (Row){result->scenario, *result, word_ns,
                 result->steps_per_unit / result->words_per_unit,
                 word_ns.value * (double)first->words / first->boards};
}

void summary_csv(const Summary *summary, Text *csv) {
    static const Column columns[] = {
        SCENARIO_COLUMNS(Row),
        {"solver", COLUMN_TEXT, offsetof(Row, result.solver), NULL},
        {"status", COLUMN_CHOICE, offsetof(Row, result.status), status_names},
        {"rounds", COLUMN_COUNT, offsetof(Row, result.rounds), NULL},
        {"ns_per_word", COLUMN_DECIMAL, offsetof(Row, word_ns.value), NULL},
        {"ns_low", COLUMN_DECIMAL, offsetof(Row, word_ns.low), NULL},
        {"ns_high", COLUMN_DECIMAL, offsetof(Row, word_ns.high), NULL},
        {"setup_ns", COLUMN_DECIMAL, offsetof(Row, result.setup_ns), NULL},
        {"steps_per_word", COLUMN_DECIMAL, offsetof(Row, steps_per_word), NULL},
        {"peak_kib", COLUMN_WHOLE, offsetof(Row, result.peak_kib), NULL},
        {"speedup", COLUMN_DECIMAL, offsetof(Row, result.speedup.value), NULL},
        {"speedup_low", COLUMN_DECIMAL, offsetof(Row, result.speedup.low), NULL},
        {"speedup_high", COLUMN_DECIMAL, offsetof(Row, result.speedup.high), NULL},
        {"timing", COLUMN_TEXT, offsetof(Row, result.timing), NULL},
        {"program_speedup", COLUMN_DECIMAL, offsetof(Row, result.program_speedup.value), NULL},
        {"program_speedup_low", COLUMN_DECIMAL, offsetof(Row, result.program_speedup.low), NULL},
        {"program_speedup_high", COLUMN_DECIMAL, offsetof(Row, result.program_speedup.high), NULL},
        {"note", COLUMN_TEXT, offsetof(Row, result.note), NULL},
        {"ns_per_board", COLUMN_DECIMAL, offsetof(Row, board_ns), NULL},
        {"compile_ns", COLUMN_DECIMAL, offsetof(Row, result.compile_ns), NULL},
        {0},
    };
    csv_add_header(csv, columns);
    for (size_t i = 0; i < summary->scenario_count * summary->contender_count; i++) {
        if (summary->results[i].sample_count == 0) continue;
        Row row = row_of(&summary->results[i]);
        csv_add_record(csv, columns, &row);
    }
}
