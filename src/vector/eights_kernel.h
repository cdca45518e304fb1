/* Eight words at once on a board of up to 32 cells, in vectors of 32 bytes: a 32-bit lane is a
 * word's frontier, and cell (y, x) is bit y * cols + x.
 *
 * A permute looks up only eight entries, so a letter's cells are found in two halves: those that
 * agree with it in its low three bits, and those that agree in the next two. Both tables come from
 * the board's bit planes in a few instructions, and stay in registers.
 *
 * Both x86 paths include this, after they define `without_eights` for any other job. The AVX-512
 * path is the faster with the same code: it has twice the registers, and logic of
 * three operands. */

typedef uint32_t Eight __attribute__((vector_size(32)));

typedef struct {
    Eight low, high; /* the two tables */
    Eight inner;
    __m256i cols;
} Planes;

/* In lane i, the cells whose letter has this bit equal to the lowest bit of wanted[i]. */
OPERATION Eight agreeing(__m256i cells, int bit, Eight wanted) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(cells, 7 - bit)) ^ ((wanted & 1) - 1);
}

OPERATION Planes planes_of(const boggle_board *board) {
    const Eight lane = {0, 1, 2, 3, 4, 5, 6, 7}, zero = {0};
    __m256i cells = load_up_to_32(board->cells, cell_count(board));
    Eight low = agreeing(cells, 0, lane) & agreeing(cells, 1, lane >> 1);
    return (Planes){.low = low & agreeing(cells, 2, lane >> 2),
                    .high = agreeing(cells, 3, lane) & agreeing(cells, 4, lane >> 1),
                    .inner = zero + (uint32_t)INNER_COLUMNS[board->cols - 1],
                    .cols = _mm256_set1_epi32(board->cols)};
}

/* Eight words on their way. */
typedef struct {
    Eight fours[4]; /* their first sixteen letters, four to a lane */
    Eight left;     /* letters that each has yet to survive */
    Eight reach;    /* the neighbours of the frontier */
} Group;

OPERATION void group_start(Group *group, const char *text, const uint32_t start[9]) {
    __m256i words[4], pairs[4];
    for (size_t i = 0; i < 4; i++)
        words[i] = _mm256_loadu2_m128i((const void *)(text + start[i + 4]),
                                       (const void *)(text + start[i]));
    for (size_t i = 0; i < 2; i++) {
        pairs[i] = _mm256_unpacklo_epi32(words[i], words[i + 2]);
        pairs[i + 2] = _mm256_unpackhi_epi32(words[i], words[i + 2]);
    }
    for (size_t i = 0; i < 4; i += 2) {
        group->fours[i] = (Eight)_mm256_unpacklo_epi32(pairs[i], pairs[i + 1]);
        group->fours[i + 1] = (Eight)_mm256_unpackhi_epi32(pairs[i], pairs[i + 1]);
    }
    group->left = (Eight)_mm256_loadu_si256((const void *)(start + 1)) -
                  (Eight)_mm256_loadu_si256((const void *)start) - 1;
    group->reach = ~(Eight){0}; /* a word may start anywhere */
}

/* Follows letter n. No cell holds the NUL that ends a word, so its lane dies there. Returns lanes
 * that are not 0 where a word lives and has more letters. */
OPERATION __m256i group_advance(Group *group, const Planes *planes, unsigned n) {
    Eight letters = group->fours[n / 4] >> n % 4 * 8;
    Eight live = (Eight)_mm256_permutevar8x32_epi32((__m256i)planes->low, (__m256i)letters) &
                 (Eight)_mm256_permutevar_ps((__m256)planes->high, (__m256i)(letters >> 3)) &
                 group->reach;
    Eight beside = (live & planes->inner) >> 1 | ((live + live) & planes->inner);
    Eight row = beside | live;
    group->reach = beside | (Eight)_mm256_sllv_epi32((__m256i)row, planes->cols) |
                   (Eight)_mm256_srlv_epi32((__m256i)row, planes->cols);
    group->left -= (Eight)_mm256_min_epu32((__m256i)live, _mm256_set1_epi32(1));
    return (__m256i)live & _mm256_cmpgt_epi32((__m256i)group->left, _mm256_setzero_si256());
}

OPERATION void group_finish(const Group *group, bool found[8]) {
    __m256i ones = (__m256i)(group->left == 0) & _mm256_set1_epi32(1);
    __m128i shorts =
        _mm_packs_epi32(_mm256_castsi256_si128(ones), _mm256_extracti128_si256(ones, 1));
    _mm_storel_epi64((void *)found, _mm_packs_epi16(shorts, shorts));
}

/* Answers the eight words at `start` and, with two groups, the eight that are `gap` further on.
 * Two groups fill each other's waits. False if a word is still open after sixteen letters. */
OPERATION bool eights_words(const Planes *planes, size_t groups, size_t gap, boggle_job *job,
                            const uint32_t *start, bool *found) {
    Group group[2];
    for (size_t g = 0; g < groups; g++)
        group_start(&group[g], job->words->letters, start + g * gap);
#pragma GCC unroll 16
    for (unsigned n = 0; n < 16; n++) {
        __m256i open = _mm256_setzero_si256();
        for (size_t g = 0; g < groups; g++) open |= group_advance(&group[g], planes, n);
        COUNT_STEPS(job, groups);
        /* Some word nearly always lives to the second letter, and few to the third or fourth. */
        bool worth_a_look = n == 2 || (n > 2 && n % 2 == 1);
        if (!worth_a_look || !_mm256_testz_si256(open, open)) continue;
        for (size_t g = 0; g < groups; g++) group_finish(&group[g], found + g * gap);
        return true;
    }
    return false;
}

/* Up to eight words. Spare lanes get a length below zero. */
KERNEL bool eight_answer(boggle_job *job) {
    const Planes planes = planes_of(job->board);
    size_t count = job->words->count;
    uint32_t start[9];
    bool found[8];
    for (size_t i = 0; i < 9; i++) start[i] = job->words->start[i < count ? i : count];
    if (!eights_words(&planes, 1, 0, job, start, found)) return without_eights(job);
    for (size_t i = 0; i < count; i++) job->found[i] = found[i];
    return true;
}

/* Eight to sixteen words: the two groups overlap. */
KERNEL bool sixteen_answer(boggle_job *job) {
    const Planes planes = planes_of(job->board);
    return eights_words(&planes, 2, job->words->count - 8, job, job->words->start, job->found) ||
           without_eights(job);
}

TARGET static bool eights_or_other(boggle_job *job) {
    size_t count = job->words->count;
    if (count <= FEW_SMALL_WORDS || count > 16 || cell_count(job->board) > 32 ||
        job->words->start[count] > count * (16 + 1)) /* most of the words would not finish */
        return without_eights(job);
    return count <= 8 ? eight_answer(job) : sixteen_answer(job);
}
