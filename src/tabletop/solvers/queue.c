/* queue: the states of `trie`, breadth first, with no branch to mispredict.
 *
 * A state is a path, and the set of moves that continue both it and some word. A turn takes one
 * move from each state, and writes down both what is left of the state and the longer path. Each
 * is written whether or not it has a move left, and the end of the queue advances only if it has:
 * arithmetic in place of a branch. The states of a turn do not depend on each other, so the
 * processor works on many at once, and their cache misses overlap.
 * Invariant: each path that spells a prefix has been visited, or extends exactly one waiting move.
 * Cost: the same steps as `trie`. A turn takes at most TURN states, the newest, which keeps the
 * memory small when the paths are many. */
#include "queue.h"

#include <string.h>

static void map_board(Queue *queue, const boggle_board *board) {
    int cells = board->rows * board->cols;
    if (board->rows != queue->rows || board->cols != queue->cols)
        for (int cell = 0; cell < cells; cell++) {
            queue->around[cell] = 0;
            for (int move = 0; move < MOVES; move++) {
                int y = cell / board->cols + MOVE_Y[move], x = cell % board->cols + MOVE_X[move];
                if (on_board(board, y, x)) queue->around[cell] |= (Cells)1 << (y * board->cols + x);
            }
        }
    queue->rows = board->rows, queue->cols = board->cols;
    Cells with[GROUPS * GROUP] = {0};
    for (int cell = 0; cell < cells; cell++) with[tile_of(board->cells[cell])] |= (Cells)1 << cell;
    for (size_t group = 0; group < GROUPS; group++) {
        queue->holding[group][0] = 0;
        for (size_t bit = 0; bit < GROUP; bit++)
            for (size_t set = 0, half = (size_t)1 << bit; set < half; set++)
                queue->holding[group][half + set] =
                    queue->holding[group][set] | with[group * GROUP + bit];
    }
}

static Cells cells_after(const Queue *queue, Node node) {
    Cells cells = 0;
    for (int group = 0; group < GROUPS; group++)
        cells |= queue->holding[group][node.tiles >> group * GROUP & ((1 << GROUP) - 1)];
    return cells;
}

/* Returns the new end of the waiting states. */
static State *take_turn(Queue *queue, size_t count, State *end) {
    const char *letters = queue->search.board->cells;
    const Node *nodes = queue->search.trie.nodes;
    uint32_t words[TURN];
    size_t word_count = 0;
    for (size_t i = 0; i < count; i++) {
        State state = queue->turn[i];
        unsigned cell = lowest_bit(state.next);
        uint32_t at = state.base + tile_of(letters[cell]);
        Node node = nodes[at];
        Cells rest = state.next & (state.next - 1);
        Cells next = cells_after(queue, node) & queue->around[cell] & ~state.used;
        *end = (State){state.used, rest, state.base};
        end += rest != 0;
        *end = (State){state.used | (state.next ^ rest), next, node.base};
        end += next != 0;
        words[word_count] = at;
        word_count += node_is_word(node);
    }
    search_found(&queue->search, words, word_count);
    COUNT_STEPS(queue->search.job, count);
    return end;
}

void queue_small(Queue *queue) {
    map_board(queue, queue->search.board);
    Node root = queue->search.trie.nodes[TRIE_ROOT];
    State *end = queue->waiting;
    for (Cells first = cells_after(queue, root); first; first &= first - 1)
        *end++ = (State){0, (Cells)1 << lowest_bit(first), root.base};
    while (end > queue->waiting) {
        size_t count = end - queue->waiting < TURN ? (size_t)(end - queue->waiting) : TURN;
        if (!search_goes_on(&queue->search, count)) return;
        end -= count;
        memcpy(queue->turn, end, count * sizeof *end);
        end = take_turn(queue, count, end);
    }
}

static void solve(Search *search) {
    if (cell_count(search->board) <= QUEUE_CELLS)
        queue_small((Queue *)search);
    else
        queue_large(search, false, NULL);
}

Queue *queue_new(const boggle_lexicon *lexicon, size_t size) {
    Queue *queue = search_new_with_trie(lexicon, size);
    if (queue) queue->rows = queue->cols = 0;
    return queue;
}

static void *prepare(const boggle_lexicon *lexicon) {
    return queue_new(lexicon, sizeof(Queue));
}

static boggle_outcome score(void *queue, boggle_tabletop_job *job) {
    return search_each(queue, job, solve);
}

const boggle_tabletop_solver TWIN(tabletop_queue) = {
    .name = "queue",
    .idea = "the same states breadth first, with no branch to mispredict",
    .complexity = "O(cells * 7^length)",
    .step = "a path that spells a prefix",
    .max_length = RECURSION_LIMIT,
    .prepare = prepare,
    .score = score,
    .release = search_release,
};
