#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "boggle.h"
#include "encoding.h"
#include "problem/input.h"
#include "readings.h"
#include "test.h"
#include "transcript.h"

#include <stddef.h>
#include <string.h>

static const char clean[] = "2\nCAT\nORE\n2\nCAR\nTEA\nAB\nCD\n1\nDAB\n";
static const char cleanly_read[] = "[2x3 CATORE] CAR TEA[2x2 ABCD] DAB";

TEST(one_input_as_people_save_it) {
    static const char *const forms[] = {
        clean,
        "2\r\nCAT\r\nORE\r\n2\r\nCAR\r\nTEA\r\nAB\r\nCD\r\n1\r\nDAB\r\n\x1A",
        "2\rCAT\rORE\r2\rCAR\rTEA\rAB\rCD\r1\rDAB",
        "\xEF\xBB\xBF"
        "2\ncat\nOre\n2\ncar\ntEa\nab\ncd\n1\ndab",
        "\n\n 2 \n\n\tCAT\n  ORE\n\n2\n\nCAR  \nTEA\n\nAB\nCD\n1\nDAB\n\n\n",
        "2\nC A T\nO\tR\tE\n2\nCAR\nTEA\nA,B\nC; D;\n1\nDAB\n",
        "2,,\nC,A,T\nO,R,E\n2,,\nCAR,,\nTEA,,\n,,\nA,B,\nC,D,\n1,,\nDAB,,\n",
        "2 CAT ORE 2 CAR TEA AB CD 1 DAB",
        "2\nC\xC2\xA0"
        "A\xE2\x80\x89T\xE2\x80\xA8O\xA0R\xE3\x80\x80"
        "E\n2\n\xE2\x80\x8B"
        "CAR\nTEA\nAB\nCD\n1\nDAB\n",
        "+2\n2x3\nCATORE\n02\nCAR TEA\n2\xC3\x97"
        "2 A B C D 1 DAB",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        check_reading(AS_CASES, forms[i], strlen(forms[i]), cleanly_read);
}

TEST(utf16_in_either_order_with_or_without_its_mark) {
    char letter[] = "a", room[4], *from = letter, *to = room;
    if (!convert_to_utf8("UTF-16LE", &from, &(size_t){2}, &to)) { /* a static glibc may not */
        check_reading(AS_WORDS, "a\0", 2, " !1: found bytes that cannot be converted");
        return;
    }
    check_reading(AS_WORDS,
                  "a\0\n\0\x00\xDE"
                  "b\0",
                  8, " A !2: found bytes that cannot be converted");
    for (size_t form = 0; form < 4; form++) {
        char bytes[2 * sizeof clean + 2] = {0};
        size_t low = form % 2, size = form / 2 * 2;
        if (size) bytes[low] = '\xFF', bytes[1 - low] = '\xFE';
        for (const char *at = clean; *at; at++, size += 2) bytes[size + low] = *at;
        check_reading(AS_CASES, bytes, size, cleanly_read);
    }
    static const char accented[] = "\xFF\xFE"
                                   "a\0\xE9\0\n\0\x3D\xD8\x00\xDE";
    check_reading(AS_WORDS, accented, sizeof accented - 1, " A[[=a\xC3\xA9 [[[[=\xF0\x9F\x98\x80");
    check_reading(AS_WORDS, accented, sizeof accented - 2,
                  " A[[=a\xC3\xA9 !2: found half a character");
    check_reading(AS_BOARD, "A\0\n\0B\0\n\0C", 9, " !3: found half a character");
    check_reading(AS_WORDS, "\xFF\xFE\0\0a\0\0\0", 8, " !1: found a NUL byte");
}

TEST(shapes_word_lists_and_questions) {
    static const Example examples[] = {
        {AS_CASES, "0", ""},
        {AS_CASES, "1 AB 0", "[1x2 AB]"},
        {AS_CASES, "1\nABCDEFGHIJKLMNOPQRSTUVWXY\n1\nA", "[5x5 ABCDEFGHIJKLMNOPQRSTUVWXY] A"},
        {AS_CASES, "1\n1x25\nABCDEFGHIJKLMNOPQRSTUVWXY\n1\nA",
         "[1x25 ABCDEFGHIJKLMNOPQRSTUVWXY] A"},
        {AS_CASES, "1\nA\nB\nC\n2\nit's\nR2D2", "[3x1 ABC] IT[S=it's R[D[=R2D2"},
        {AS_BOARD, "2 3\nC A T\nO R E\n", "[2x3 CATORE]"},
        {AS_BOARD, "3 1\nA\nB\nC\n\n", "[3x1 ABC]"},
        {AS_BOARD, "2 2 A B C D", "[2x2 ABCD]"},
        {AS_BOARD, "qu\nab", "[2x2 QUAB]"},
        {AS_WORDS, "cat\nCat\n\nvoil\xC3\xA0\nA@\n`\ndog, eel",
         " CAT CAT VOIL[[=voil\xC3\xA0 A[=A@ [=` DOG EEL ?7"},
        {AS_WORDS, "\"cat\"\n\"\"\n\"a", " CAT [[=\"\" [A=\"a"},
        {AS_QUESTION, "ABCDE FGHIJ KLMNO PQRST UVWXY HELLO 1 2",
         "[5x5 ABCDEFGHIJKLMNOPQRSTUVWXY] HELLO 1,2"},
        {AS_QUESTION, "ABCDEFGHIJKLMNOPQRSTUVWXY\nA\n-1 99999999999999999999",
         "[5x5 ABCDEFGHIJKLMNOPQRSTUVWXY] A -1,-1"},
    };
    check_examples(examples, COUNT_OF(examples));
}

TEST(errors_give_the_line_and_the_cause) {
    static const Example examples[] = {
        {AS_CASES, "", " !1: found the end of the input, expected the number of cases"},
        {AS_CASES, "CAT\n1\nA", " !1: found \"CAT\", expected the number of cases"},
        {AS_CASES, "\n-1\n", " !2: found \"-1\", expected the number of cases, from 0 to"},
        {AS_CASES, "18446744073709551617\nA\n0", " !1: found \"18446744073709551617\""},
        {AS_CASES, "1\r\nCAT\r\nOR\r\n1",
         " !3: found the row \"OR\" of 2 letters, expected 3 as on line 2"},
        {AS_CASES, "1\nC A T\nO R\nD O G\n1", " !3: found the row \"OR\" of 2 letters"},
        {AS_CASES, "1\nCAT\nO4E\n1\nA", " !3: found \"4\" in the row \"O4E\""},
        {AS_CASES, "1\nC A T\nO 4 E\n1\nA", " !3: found \"4\", expected only letters"},
        {AS_CASES, "1\nC\xC3\x84T\n1\nA", " !2: found \"\xC3\x84\" in the row"},
        {AS_CASES, "1\nC\033T\n1\nA", " !2: found \"\\x1B\" in the row"},
        {AS_CASES, "1\nCAT\nORE\n",
         " !3: found the end of the input, expected the number of words"},
        {AS_CASES, "1\nCAT\n-2\nA", " !3: found \"-2\", expected the number of words"},
        {AS_CASES, "1\nCAT\n2000000000\nA\n",
         "[1x3 CAT] A !4: found the end of the input, expected word 2 of the 2000000000 stated on "
         "line 3"},
        {AS_CASES, "1\nCAT\n2\nA\nT\nC\n",
         "[1x3 CAT] A T !6: found \"C\", expected the end of the input"},
        {AS_CASES, "2\nCAT\n1\nA\n",
         "[1x3 CAT] A !4: found the end of the input, expected case 2 of 2"},
        {AS_CASES, "1\n2x3\nCAT\n1\nA", " !4: found \"1\", expected row 2 of a 2x3 board"},
        {AS_CASES, "1\n4097x1\n", " !2: found \"4097x1\", expected a shape from 1x1 to 4096x4096"},
        {AS_BOARD, "2 2\nA B\nQu D", " !3: found the tile \"Qu\""},
        {AS_BOARD, "A B C\nQu D E", " !2: found the tile \"Qu\""},
        {AS_BOARD, "A B\nC Qu", " !2: found the tile \"Qu\""},
        {AS_BOARD, "ABC\nDQuF",
         " !2: found the row \"DQUF\" of 4 letters, expected 3 as on line 1; for a Qu tile, use "
         "`score` or `--rule tabletop`"},
        {AS_BOARD, "4 2\nA B C D\nE F G H", " !2: found more than 2 letters on a line"},
        {AS_BOARD, "1 2\nA B\nC D", " !3: found \"C\", expected the end of the input"},
        {AS_BOARD, "A,,C\nD,,F", " !1: found an empty cell before \"C\""},
        {AS_BOARD, "0 2\n", " !1: found \"0\", expected the number of rows"},
        {AS_QUESTION, "ABCDE FGHIJ KLMNO PQRST UVWXY\nHELLO\n1",
         " !3: found the end of the input, expected the start cell's column"},
    };
    check_examples(examples, COUNT_OF(examples));
}

TEST(a_second_column_in_a_word_list_is_doubted) {
    static const Example examples[] = {
        {AS_WORDS, "cat\nowl,n\neel,n\n", " CAT OWL N EEL N ?2"},
        {AS_WORDS, "cat\tn\nowl\n", " CAT N OWL ?1"},
        {AS_WORDS, "cat,\n,owl,\r\n eel", " CAT OWL EEL"},
        {AS_WORDS, "\ncat, owl, eel\n", " CAT OWL EEL"},
        {AS_CASES, "1\nAB\n3\nA B\nAB\n", "[1x2 AB] A B AB"},
    };
    check_examples(examples, COUNT_OF(examples));
}

TEST(a_plain_list_in_json_is_read_and_other_json_is_refused) {
    static const Example examples[] = {
        {AS_WORDS, "[\"owl\",\"eel\"]", " OWL EEL"},
        {AS_WORDS, "[\n  \"owl\", \"ant\",\n  \"eel's\"\n]\n", " OWL ANT EEL[S=eel's"},
        {AS_WORDS, "['owl', 'eel']", " OWL EEL"},
        {AS_WORDS, "[]", ""},
        {AS_WORDS, "[\n\"owl\",\nnull\n]", " OWL NULL ?3"},
        {AS_WORDS, "{\"owl\": 1}", " !1: found JSON that is not a plain list"},
        {AS_WORDS, "[\n{\"word\": \"owl\"}]", " !2: found JSON that is not a plain list"},
        {AS_WORDS, "[[\"owl\", \"noun\"]]", " !1: found JSON that is not a plain list"},
        {AS_WORDS, "[birds]\nowl\n[", " [BIRDS[=[birds] OWL [=["},
    };
    check_examples(examples, COUNT_OF(examples));
}

TEST(a_file_that_is_not_text_is_refused) {
    static const char packed[] = "\x1F\x8B\x08\0owl\n";
    for (Format format = AS_CASES; format <= AS_LINES; format++)
        check_reading(format, packed, sizeof packed - 1, " !1: found a NUL byte, so this is not");
    check_reading(AS_WORDS, "owl\neel\nant\0\n", 13, " OWL EEL !3: found a NUL byte");
}

TEST(a_miscount_that_passes_for_another_height_is_doubted) {
    check_examples(&(Example){AS_CASES, "2 AB CD 1 A BA\nEF GH 0", "[2x2 ABCD] A[3x2 BAEFGH] ?1"},
                   1);
    static const char text[] =
        "2\nAAAAA AAAAA AAAAA AAAAA AAAAA\n2\nA\nBBBBB\nBBBBB BBBBB BBBBB BBBBB\n0";
    check_reading(AS_CASES, text, strlen(text),
                  "[5x5 AAAAAAAAAAAAAAAAAAAAAAAAA] A BBBBB[4x5 BBBBBBBBBBBBBBBBBBBB] ?6");
}

static ptrdiff_t read_endless(void *context, char *bytes, size_t size) {
    Memory *pattern = context;
    for (size_t i = 0; i < size; i++) bytes[i] = pattern->bytes[pattern->step++ % pattern->size];
    CHECK_THAT(pattern->step < 1 << 20, "still reading after a megabyte");
    return (ptrdiff_t)size;
}

TEST(endless_input_is_refused_at_the_limits) {
    static const Example examples[] = {
        {AS_BOARD, "A", "a row of more than 4096"},
        {AS_BOARD, "A ", "a row of more than 4096"},
        {AS_BOARD, "AB\n", "at most 4096 rows"},
        {AS_WORDS, "A", "at most 100000 letters"},
        {AS_WORDS, "\xC3\xA9", "at most 100000 letters"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Memory pattern = {examples[i].text, strlen(examples[i].text), 0};
        boggle_reader *reader = boggle_reader_new(read_endless, &pattern);
        Case one = {0};
        if (examples[i].format == AS_BOARD)
            CHECK(!boggle_read_board(reader, &one.board));
        else
            CHECK(boggle_read_words(reader, &one.words) == BOGGLE_READ_ERROR);
        CHECK_THAT(strstr(boggle_reader_error(reader)->cause, examples[i].expected), "%s",
                   boggle_reader_error(reader)->cause);
        case_free(&one);
        boggle_reader_free(reader);
    }
}

TEST(the_fast_and_the_tolerant_path_agree) {
    static const char *const oddities[] = {"\r",       "\r\n",     "\n\n", " ", "'",
                                           "\xC3\xA9", "\xC2\xA0", "@",    "[", "`",
                                           "{",        "\xC1",     "*",    "5", "\x0B"};
    Random random = {9};
    for (size_t trial = 0; trial < 300; trial++) {
        size_t words = trial % 100 ? random_below(&random, 200) : 30000,
               odd_every = 1 + random_below(&random, 400);
        size_t longest = trial % 3 == 1 ? 150 : 1 + trial % 11;
        Text text = {0};
        text_printf(&text, "1\nAB\n%zu\n", words);
        for (size_t i = 0; i < words; i++) {
            for (size_t n = 1 + random_below(&random, words > 200 ? 9 : longest); n > 0; n--) {
                char letter = random_letter(&random, 'A', 'Z');
                text_printf(&text, "%c", random_below(&random, 4) ? letter : letter + 'a' - 'A');
                if (random_below(&random, 4 * odd_every) == 0)
                    text_add(&text, oddities[random_below(&random, COUNT_OF(oddities))]);
            }
            text_add(&text, "\n");
        }
        if (trial % 2)
            text_add(&text, "EXTRA\n"); /* the error shows that lines were counted alike */
        CHECK_THAT(paths_agree(AS_CASES, text.bytes, text.size), "trial %zu", trial);
        CHECK_THAT(paths_agree(AS_WORDS, text.bytes, text.size), "trial %zu", trial);
        text_free(&text);
    }
}
