#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "contenders/build.h"
#include "contenders/language.h"
#include "contenders/language_java.h"
#include "contenders/outline.h"
#include "encoding.h"
#include "problem/input.h"
#include "problem/solver.h"
#include "problem/verdict.h"
#include "process/ending.h"
#include "process/process.h"
#include "search/anneal.h"
#include "test.h"
#include "workloads/traps.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t left;
    uint64_t most; /* at full length */
} Budget;

static bool score_naive(void *context, Candidate *candidate) {
    Budget *budget = context;
    candidate->steps = steps_on(boggle_solver_find("naive"),
                                &(boggle_board){5, 5, candidate->cells}, candidate->word);
    if (strlen(candidate->word) == 10 && candidate->steps.digits > budget->most)
        budget->most = candidate->steps.digits;
    return budget->left-- > 1;
}

static uint64_t best_after(size_t candidates, bool uses_traps, bool takes_the_steps) {
    static Candidate workspace;
    Budget budget = {candidates, 0};
    Annealing search = {.shape = {5, 5, 10, 1},
                        .seed = 1,
                        .uses_traps = uses_traps,
                        .score = score_naive,
                        .context = &budget,
                        .takes_the_steps = takes_the_steps,
                        .overhead = 1e5};
    anneal(&search, &workspace);
    return budget.most;
}

enum { ALL_A_STEPS = 77734153 }; /* AAAAAAAAAB on a board of As, which nothing beats */

TEST(annealing_climbs_from_random_boards_to_the_worst_case) {
    CHECK(best_after(8000, false, false) == ALL_A_STEPS);
    CHECK(best_after(2000, false, true) == ALL_A_STEPS);
}

TEST(a_search_from_the_traps_has_the_worst_case_at_once) {
    CHECK(best_after(2 * trap_count + 2, true, true) == ALL_A_STEPS);
    CHECK(best_after(2 * trap_count + 2, false, true) < ALL_A_STEPS);
}

TEST(a_language_is_found_by_its_ending_in_any_case) {
    static const char *const names[][2] = {
        {"a.c", "C"},       {"a.C", "C++"},   {"b.c/A.CPP", "C++"},
        {"x.Py", "Python"}, {"a.c++", "C++"}, {"a.cp", ""},
        {"a.c/b", ""},      {"c", ""},        {"a.", ""}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Language *language = language_of(names[i][0]);
        CHECK_TEXT(language ? language->name : "", names[i][1]);
    }
}

TEST(java_names_are_read_past_comments_and_strings) {
    static const char *const sources[][3] = {
        {"", "Main", "Main"},
        {"class A { void f() {} } class B { public static void main(String[] a) {} }", "B", "B"},
        {"// public class X\npackage a.b; public final class Y { static void main() {} }", "Y",
         "a.b.Y"},
        {"class A { char c = '{'; String s = \"\\\"{\"; } /* { */ public class B { void main(", "B",
         "B"},
        {"class T { void main() {} } public class U { void main() {} }", "U", "U"},
        {"class T { void main() {} } class Main { void main() {} }", "Main", "Main"},
        {"public class T { void main() {} } class Main { void main() {} }", "T", "Main"},
        {"public class O { static class I { void main() {} } }", "O", "O$I"},
        {"public class O { static class I {} void main() {} }", "O", "O"},
        {"}}} /* void main", "Main", "Main"}};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        char *file = NULL, *class_name = NULL;
        java_names(sources[i][0], &file, &class_name);
        CHECK_TEXT(file, sources[i][1]);
        CHECK_TEXT(class_name, sources[i][2]);
        free(file);
        free(class_name);
    }
}

TEST(an_outline_has_only_what_the_user_defines_at_the_top_level) {
    static const struct {
        const char *code;
        bool has_main;
        FileKind function;
    } files[] = {
        {"int main() {} int has_word(int y, int x, int n) {}", true, FILE_PROGRAM},
        {"static _Bool has_word(const char *c, int r, int k, const char *w) {}", false,
         FILE_HAS_WORD},
        {"int has_word(int y, int x, char *w) {}", false, FILE_BOOK},
        {"namespace { bool hasWord(int y, int x, string w, int n = 0) {} }", false, FILE_BOOK},
        {"bool hasWord(int y, int x, string w, int n) {}", false, FILE_PROGRAM},
        {"extern \"C\" { int has_word(char *c, int r, int k, char *w); }", false, FILE_HAS_WORD},
        {"struct A { int main(); bool hasWord(int, int, string); }; int A::main() {}", false,
         FILE_PROGRAM},
        {"int n = 1'000; char c = '{'; char *s = \"int main() {\"; int main() {}", true,
         FILE_PROGRAM},
        {"const boggle_solver boggle_contender = {0};", false, FILE_SOLVER},
        {"# 1 \"a.h\" 1 3\nint main();\n# 2 \"a.c\" 2\nint\n# 2 \"a.c\" 3\nhasWord(int, int, char "
         "*);",
         false, FILE_BOOK}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Outline outline = outline_of(files[i].code);
        CHECK_THAT(outline.has_main == files[i].has_main && outline.function == files[i].function,
                   "%s", files[i].code);
    }
}

TEST(the_likeliest_board_is_a_grid_of_text) {
    Outline outline = outline_of(
        "int dx[8], seen[5][5]; char memo[5][5][9]; string words[9]; vector<string> rows(5);"
        "void f() { char own[5][5]; own[0][0] = dx[1] + seen[1][dx[2]] + memo[1][2][3] +"
        " words[0].size() + rows.at(1).at(2); }");
    CHECK(outline.board_count == 2);
    CHECK_TEXT(outline.boards[0].text, "rows");
    CHECK_TEXT(outline.boards[1].text, "seen");
}

TEST(the_error_line_is_the_one_that_names_the_cause) {
    static const char *const errors[][2] = {
        {"", ""},
        {"first\n\tlast\tline\n\n", "last line"},
        {"debug\nException in thread \"main\" java.lang.Oops: 3\n\tat A.main(A.java:4)\n",
         "java.lang.Oops: 3"},
        {"a.js:1\nnull.x\n\nTypeError: of null\n    at a.js:1\n\nNode.js v20.0.0\n",
         "TypeError: of null"},
        {"KeyError: 1\n\nDuring handling:\n  File \"a.py\"\nIndexError: 2\r\n", "IndexError: 2"},
        {"thread 'main' panicked at a.rs:1:3:\nout of bounds\nnote: run with\n",
         "a.rs:1:3: out of bounds"},
        {"panic: index [1]\n\ngoroutine 1:\n\ta.go:3 +0x1d\n", "panic: index [1]"}};
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        CHECK_TEXT(error_line(errors[i][0]).text, errors[i][1]);
}

TEST(a_compilers_error_line_is_its_first_error) {
    static const char *const errors[][2] = {
        {"# main\n./a.go:3:1: undefined: f\n./a.go:4:1: undefined: g\n",
         "./a.go:3:1: undefined: f"},
        {"error[E0425]: no f\nerror: aborting\n", "error[E0425]: no f"},
        {"  File \"a.py\", line 1\nSyntaxError: invalid\n", "SyntaxError: invalid"},
        {"a.c:1:1: warning: w\na.c:2:1: error: e\na.c:3:1: error: f\n", "a.c:2:1: error: e"},
        {"ld: a.o: undefined reference to `f'\ncollect2: error: ld returned 1\n",
         "undefined reference to `f'"}};
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        CHECK_TEXT(compiler_error_line(errors[i][0]).text, errors[i][1]);
}

TEST(bad_output_shows_what_is_invisible_and_leaves_other_text_alone) {
    static const char *const lines[][2] = {{"AB\xC2\xA0YES", "\"AB\\xC2\\xA0YES\""},
                                           {BYTE_ORDER_MARK "AB YES", "\"\\xEF\\xBB\\xBFAB YES\""},
                                           {"AB\tYES", "\"AB\\tYES\""},
                                           {"단어: AB YES", "\"단어: AB YES\""}};
    Case one = make_case("AB", "AB", NULL);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Outcome outcome = {0};
        text_add(&outcome.output, lines[i][0]);
        Assessment found =
            assess(&(Input){.cases = &one, .count = 1}, (bool[]){true}, &outcome, NULL);
        CHECK_THAT(found.verdict == BAD_OUTPUT && strstr(found.reason.text, lines[i][1]), "%s",
                   found.reason.text);
        outcome_free(&outcome);
    }
    case_free(&one);
}
