#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "boggle.h"
#include "boggle_tabletop.h"
#include "problem/input.h"
#include "problem/reference.h"
#include "problem/tabletop_reference.h"
#include "test.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef boggle_tabletop_solver Tabletop;

static const char *const EVERY[] = {"naive", "pruned", "trie", "queue", "auto", NULL};
static const char *const AUTO[] = {"auto", NULL};

/* ---- Inputs ---- */

static boggle_board random_board(Random *random, int rows, int cols, const char *letters) {
    boggle_board board = {rows, cols, allocate((size_t)rows, (size_t)cols)};
    for (int i = 0; i < rows * cols; i++)
        board.cells[i] = letters[random_below(random, strlen(letters))];
    return board;
}

/* A walk that seldom returns to a cell, so that many words are there and many nearly. */
static void add_walk(Random *random, const boggle_board *board, size_t length,
                     boggle_words *words) {
    Text word = {0};
    bool *used = allocate(board_cells(board), sizeof *used);
    int y = (int)random_below(random, (size_t)board->rows);
    int x = (int)random_below(random, (size_t)board->cols);
    for (size_t n = 0; n < length; n++) {
        used[y * board->cols + x] = true;
        text_append(&word, board_at(board, y, x), 1);
        if (*board_at(board, y, x) == 'Q' && random_below(random, 8)) text_add(&word, "u");
        for (int tries = 0; tries < 12; tries++) {
            int to_y = y + (int)random_below(random, 3) - 1,
                to_x = x + (int)random_below(random, 3) - 1;
            if (!board_has(board, to_y, to_x) || (used[to_y * board->cols + to_x] && tries < 8))
                continue;
            y = to_y, x = to_x;
            break;
        }
    }
    CHECK(boggle_words_add(words, word.bytes, word.size, NULL));
    text_free(&word);
    free(used);
}

static void add_repeated(boggle_words *words, const char *part, size_t times, const char *ending) {
    Text word = {0};
    text_repeat(&word, part, times);
    text_add(&word, ending);
    CHECK(boggle_words_add(words, word.bytes, word.size, NULL));
    text_free(&word);
}

/* ---- Checks ---- */

typedef struct {
    const boggle_board *board;
    const boggle_words *words;
    bool *has_path;
} Paths;

static void check_path(void *context, size_t word, const boggle_cell *path, size_t length) {
    Paths *paths = context;
    const char *letter = boggle_word(paths->words, word);
    for (size_t i = 0; i < length; i++, letter += *letter == 'Q' ? 2 : 1) {
        CHECK(board_has(paths->board, path[i].y, path[i].x));
        CHECK(*board_at(paths->board, path[i].y, path[i].x) == *letter);
        CHECK(i == 0 || (abs(path[i].y - path[i - 1].y) < 2 && abs(path[i].x - path[i - 1].x) < 2));
        for (size_t j = 0; j < i; j++) CHECK(path[j].y != path[i].y || path[j].x != path[i].x);
    }
    CHECK(*letter == '\0' && !paths->has_path[word]);
    paths->has_path[word] = true;
}

static void check_paths(const boggle_board *board, const boggle_words *words, const bool *wanted) {
    boggle_lexicon *lexicon = boggle_lexicon_new(words, 1, board);
    Paths paths = {board, words, allocate(words->count, sizeof(bool))};
    CHECK(boggle_tabletop_paths(lexicon, board, NULL, (boggle_watch){0}, check_path, &paths) ==
          BOGGLE_DONE);
    CHECK(memcmp(paths.has_path, wanted, words->count) == 0);
    free(paths.has_path);
    boggle_lexicon_free(lexicon);
}

/* The solvers, each on all the boards in one job, and the first board's paths, against the
 * reference. Returns the number of words that were there. */
static uint64_t check_solvers(const char *const *names, const boggle_board *boards, size_t count,
                              const boggle_words *words) {
    TabletopReference *reference = tabletop_reference_new(words, 1);
    boggle_lexicon *lexicon = boggle_lexicon_new(words, 1, NULL);
    bool *wanted = allocate(2 * count, words->count), *found = wanted + count * words->count;
    boggle_score *right = allocate(2 * count, sizeof *right), *scores = right + count;
    uint64_t there = 0;
    for (size_t i = 0; i < count; i++) {
        right[i] = tabletop_reference_score(reference, &boards[i], wanted + i * words->count);
        there += right[i].words;
    }
    for (; *names; names++) {
        boggle_tabletop_job job = {
            .boards = boards, .count = count, .scores = scores, .found = found};
        memset(found, true, count * words->count);
        CHECK(boggle_tabletop_solve(boggle_tabletop_solver_find(*names), lexicon, &job, NULL));
        CHECK_THAT(job.done == count && memcmp(scores, right, count * sizeof *right) == 0 &&
                       memcmp(found, wanted, count * words->count) == 0,
                   "%s is wrong on %dx%d", *names, boards->rows, boards->cols);
    }
    check_paths(boards, words, wanted);
    free(right);
    free(wanted);
    boggle_lexicon_free(lexicon);
    tabletop_reference_free(reference);
    return there;
}

static uint64_t steps(const char *name, const boggle_board *board, const boggle_words *words) {
    boggle_lexicon *lexicon = boggle_lexicon_new(words, 1, NULL);
    boggle_score score;
    boggle_tabletop_job job = {.boards = board, .count = 1, .scores = &score};
    const Tabletop *twin = boggle_tabletop_solver_counting(boggle_tabletop_solver_find(name));
    CHECK(boggle_tabletop_solve(twin, lexicon, &job, NULL));
    boggle_lexicon_free(lexicon);
    return job.steps;
}

/* ---- Tests ---- */

TEST(tabletop_reference_follows_the_rule) {
    Case one = make_case("QIT/SEN/TRA", "quite", "QUITE", "qis", "sense", "at", "sin", "quiets",
                         "quinter", "quinters", "sit's", "ita", NULL);
    bool found[11], wanted[] = {1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 0};
    TabletopReference *reference = tabletop_reference_new(&one.words, 3);
    boggle_score score = tabletop_reference_score(reference, &one.board, found);
    CHECK(score.words == 5 && score.points == 2 + 1 + 3 + 5 + 11);
    CHECK(memcmp(found, wanted, sizeof found) == 0);
    CHECK(check_solvers(EVERY, &one.board, 1, &one.words) == 5);
    tabletop_reference_free(reference);
    case_free(&one);
}

/* Sizes on both sides of 16 and 32 cells, of a side of 8, and of a level's room. */
TEST(tabletop_solvers_agree_with_the_reference) {
    static const int sizes[][2] = {{1, 1}, {1, 2},  {2, 2},  {3, 5},  {4, 4},  {1, 17},
                                   {5, 5}, {31, 1}, {32, 1}, {4, 8},  {3, 11}, {8, 8},
                                   {9, 2}, {2, 9},  {9, 9},  {24, 25}};
    static const char *const alphabets[] = {"AZQ", "EQUXT", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
    static const size_t longest[] = {7, 11, 14}; /* few letters make very many paths */
    Random random = {1};
    for (size_t size = 0; size < COUNT_OF(sizes); size++)
        for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
            int rows = sizes[size][0], cols = sizes[size][1];
            boggle_board boards[] = {random_board(&random, rows, cols, alphabets[i]),
                                     random_board(&random, cols, rows, alphabets[i]),
                                     random_board(&random, 3, 3, alphabets[i])};
            boggle_words words = {0};
            for (size_t n = 0; n < 150; n++)
                add_walk(&random, &boards[n % 3], 1 + n / 3 % longest[i], &words);
            CHECK(check_solvers(EVERY, boards, COUNT_OF(boards), &words) > 0);
            CHECK(steps("queue", boards, &words) == steps("trie", boards, &words));
            for (size_t n = 0; n < COUNT_OF(boards); n++) boggle_board_free(&boards[n]);
            boggle_words_free(&words);
        }
}

/* The queue keeps cells eight apart in one bit. */
TEST(tabletop_paths_may_span_the_board) {
    Case one = make_case("ABCDEFGHI/JXXXXXXXS/KXXXXXXXT/LXXXXXXXU/MXXXXXXXV/NXXXXXXXW/OXXXXXXXY/"
                         "PXXXXXXXZ/RXXXXXXXX",
                         "AJKLMNOPR", "JBCDEFGHI", "ABCDEFGHISH", "AJKLMNOPRP", NULL);
    CHECK(check_solvers(EVERY, &one.board, 1, &one.words) == 2);
    case_free(&one);
}

/* A word is marked with a byte that counts boards. */
TEST(tabletop_words_are_found_again_after_many_boards) {
    Case one = make_case("CAT", "CAT", NULL), other = make_case("ACT", NULL);
    boggle_board boards[1030];
    for (size_t period = 255; period <= 256; period++) {
        for (size_t i = 0; i < COUNT_OF(boards); i++)
            boards[i] = i % period ? other.board : one.board;
        CHECK(check_solvers(EVERY, boards, COUNT_OF(boards), &one.words) == 5);
    }
    case_free(&one);
    case_free(&other);
}

TEST(tabletop_auto_drops_found_words_and_puts_them_back) {
    Random random = {2};
    boggle_board boards[] = {random_board(&random, 90, 90, "AEINRSTLOP"),
                             random_board(&random, 4, 4, "AEINRSTLOP")};
    boggle_words words = {0};
    for (size_t n = 0; n < 3000; n++)
        add_walk(&random, &boards[n % 100 == 0], n % 30 ? 4 : 9, &words);
    check_solvers(AUTO, boards, COUNT_OF(boards), &words);
    CHECK(2 * steps("auto", boards, &words) < steps("queue", boards, &words));
    for (size_t n = 0; n < COUNT_OF(boards); n++) boggle_board_free(&boards[n]);
    boggle_words_free(&words);
}

/* More states than the vector queue has room for, and a list long enough to be allowed them. */
TEST(tabletop_auto_hands_over_when_the_paths_are_many) {
    Random random = {3};
    Case one = case_new(5, 5, 'A');
    boggle_board other = random_board(&random, 30, 30, "BCDEFGHIJK");
    for (size_t n = 0; n < 30000; n++) add_walk(&random, &other, 7, &one.words);
    add_repeated(&one.words, "A", 6, "");
    CHECK(check_solvers(AUTO, &one.board, 1, &one.words) == 1);
    add_repeated(&one.words, "A", 25, "");
    add_repeated(&one.words, "A", 26, "");
    CHECK(check_solvers(AUTO, &one.board, 1, &one.words) == 2);
    boggle_board_free(&other);
    case_free(&one);
}

TEST(tabletop_auto_rejects_at_once_what_the_reuse_rule_rejects) {
    Case one = make_case("BAAAA/AAAAA/AAAAA/AAAAA/AAAAC", "BAAAAAAAAACB", "AAAAAAAAAAAABC", NULL);
    CHECK(steps("auto", &one.board, &one.words) < 1000);
    case_free(&one);
}

TEST(tabletop_auto_takes_the_longest_words) {
    Case one = case_new(1, 3000, 'A');
    one.board.cells[0] = 'B';
    add_repeated(&one.words, "BA", 1, "");
    add_repeated(&one.words, "A", 2999, "B");
    add_repeated(&one.words, "A", BOGGLE_MAX_LENGTH - 1, "B");
    CHECK(check_solvers(AUTO, &one.board, 1, &one.words) == 2);
    const Tabletop *trie = boggle_tabletop_solver_find("trie");
    CHECK(!boggle_tabletop_solver_takes(trie, 1, 1001, 1001, NULL));
    CHECK(boggle_tabletop_solver_takes(trie, 1, 1000, BOGGLE_MAX_LENGTH, NULL));
    case_free(&one);
}

TEST(tabletop_solve_checks_every_board_before_it_scores_any) {
    Case one = make_case("CAT", "CAT", NULL), wide = case_new(1, 1001, 'A');
    add_repeated(&one.words, "A", 1001, "");
    boggle_lexicon *lexicon = boggle_lexicon_new(&one.words, 3, NULL);
    const struct {
        boggle_board second;
        const char *cause;
    } examples[] = {
        {{1, 3, (char[]){"CaT"}}, "found byte 0x61 at cell 0,1, expected A-Z"},
        {{0, 3, one.board.cells}, "found a 0x3 board, expected 1 to 4096 cells a side"},
        {wide.board, "trie takes words of at most 1000 letters, not 1001"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        boggle_board boards[] = {one.board, examples[i].second};
        boggle_score scores[2];
        boggle_tabletop_job job = {.boards = boards, .count = 2, .scores = scores, .done = 1};
        boggle_error error = {0};
        CHECK(!boggle_tabletop_solve(boggle_tabletop_solver_find("trie"), lexicon, &job, &error));
        CHECK_THAT(job.done == 0 && strcmp(error.cause, examples[i].cause) == 0, "%s", error.cause);
    }
    boggle_lexicon_free(lexicon);
    case_free(&one);
    case_free(&wide);
}

static bool stop_at_the_third_call(void *calls, double share) {
    CHECK(share >= 0 && share <= 1 && *(int *)calls < 3);
    return ++*(int *)calls < 3;
}

TEST(tabletop_solvers_stop_when_told_to) {
    /* The Bs are too far apart to stand on both sides of the C, but for reuse. */
    Case hard = make_case("BAAAAA/AAAAAA/AAAAAA/AAAAAA/AAAAAA/AAAACB", "AAA", NULL);
    words_add(&hard.words, "AAAAAAAAAAAAAAABCBAAAAAAAAAAAAAAA");
    boggle_board boards[] = {{1, 4, hard.board.cells}, hard.board};
    boggle_lexicon *lexicon = boggle_lexicon_new(&hard.words, 3, NULL);
    const Tabletop *solver = NULL;
    for (size_t i = 0; (solver = boggle_tabletop_solver_at(i)); i++) {
        int calls = 0;
        boggle_score scores[2];
        boggle_tabletop_job job = {boards, 2, scores, .watch = {stop_at_the_third_call, &calls}};
        void *prepared = solver->prepare(lexicon);
        CHECK_THAT(solver->score(prepared, &job) == BOGGLE_STOPPED, "%s", solver->name);
        CHECK(calls == 3 && job.done == 1 && scores[0].points == 1);
        job = (boggle_tabletop_job){.boards = boards, .count = 1, .scores = &scores[1]};
        CHECK(solver->score(prepared, &job) == BOGGLE_DONE && scores[1].points == 1);
        solver->release(prepared);
    }
    boggle_lexicon_free(lexicon);
    case_free(&hard);
}

TEST(tabletop_solvers_take_an_empty_list) {
    Case one = make_case("AB/CD", "it's", "qat", NULL);
    CHECK(check_solvers(EVERY, &one.board, 1, &one.words) == 0);
    case_free(&one);
}
