/* What naive, dp and bitset are doing at any step. Nothing here touches the page.
 *
 * The steps are those that the C solvers count. A state is a cell at a letter of the word, and n is
 * the index of that letter. The last letter is only compared, so it is never expanded. */
/* exported searchesOf, endingOf, recursionTree */
'use strict';

/**
 * dp came to a state that it had expanded before. `from` is the cell that it came from, and `step`
 * is the last step before that.
 * @typedef {{step: number, n: number, cell: number, from: number, saves: number}} Hit
 */

/**
 * One solver, just after a step.
 * @typedef {object} Moment
 * @property {number} step the steps that it has taken
 * @property {number[][]} counts how often it has expanded each state, as counts[n][cell]
 * @property {number[]} path naive and dp: the cells that lead to the state of this step
 * @property {number[][]} frontiers bitset: its cells for each letter so far
 * @property {Hit[]} hits dp: every cache hit so far
 */

/**
 * @typedef {object} Search
 * @property {'naive' | 'dp' | 'bitset'} name
 * @property {Puzzle} puzzle
 * @property {boolean} found
 * @property {number} total its steps from start to end
 * @property {(step: number) => Moment} at for any step from 0 to the total
 */

/** @typedef {{naive: Search, dp: Search, bitset: Search}} Searches */

/** What one call of naive's has_word costs and returns. @typedef {{steps: number, found: boolean}} Call */

/**
 * The cells that can be letter n: the matching neighbours of `from`, or any matching cell for the
 * first letter. They come in reading order, which is the order that the C solvers try.
 * @param {Puzzle} puzzle
 * @param {number} n
 * @param {number} from ignored for the first letter
 * @returns {number[]}
 */
function candidates({rows, cols, cells, word}, n, from) {
    if (n === 0) return [...cells].flatMap((letter, cell) => (letter === word[0] ? [cell] : []));
    const row = Math.floor(from / cols);
    const column = from % cols;
    const matching = [];
    for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, rows - 1); y++)
        for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, cols - 1); x++)
            if (y * cols + x !== from && cells[y * cols + x] === word[n]) matching.push(y * cols + x);
    return matching;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} step
 * @returns {Moment}
 */
function emptyMoment({cells, word}, step) {
    const counts = Array.from({length: word.length - 1}, () => Array(cells.length).fill(0));
    return {step, counts, path: [], frontiers: [], hits: []};
}

/**
 * The cost of trying these cells in turn, until one of them leads to the word.
 * @param {Call[]} calls for one letter
 * @param {number[]} cells
 * @returns {Call}
 */
function tryInTurn(calls, cells) {
    let steps = 0;
    for (const cell of cells) {
        steps += calls[cell].steps;
        if (calls[cell].found) return {steps, found: true};
    }
    return {steps, found: false};
}

/**
 * Works out calls[n][cell] from the last letter back to the first, without running naive.
 * @param {Puzzle} puzzle
 * @returns {Call[][]}
 */
function callsOf(puzzle) {
    const cells = [...puzzle.cells];
    const calls = [cells.map(() => ({steps: 0, found: true}))];
    for (let next = puzzle.word.length - 1; next > 0; next--)
        calls.unshift(cells.map((_, cell) => {
            const below = tryInTurn(calls[0], candidates(puzzle, next, cell));
            return {steps: 1 + below.steps, found: below.found};
        }));
    return calls;
}

/**
 * After the last step of a search that succeeds, the path also has the word's last letter.
 * @param {Puzzle} puzzle
 * @param {number[]} path
 * @returns {number[]}
 */
function withLastLetter(puzzle, path) {
    if (path.length !== puzzle.word.length - 1) return path;
    return [...path, ...candidates(puzzle, path.length, path[path.length - 1]).slice(0, 1)];
}

/**
 * Goes straight down the recursion tree to a step, and jumps over each call that has ended by then.
 * So step 77,000,000 takes no longer to find than step 7.
 * @param {Puzzle} puzzle
 * @param {Call[][]} calls
 * @param {number} step
 * @returns {Moment}
 */
function naiveAt(puzzle, calls, step) {
    const moment = emptyMoment(puzzle, step);
    const {counts, path} = moment;
    for (let n = 0, left = step; left > 0; n++, left--)
        for (const cell of candidates(puzzle, n, path[n - 1])) {
            if (calls[n][cell].steps >= left) {
                path.push(cell);
                break;
            }
            left -= calls[n][cell].steps;
            counts[n][cell]++;
        }
    // A call that has ended has failed, so it has tried every one of its candidates.
    for (let n = 1; n < counts.length; n++)
        counts[n - 1].forEach((times, from) => {
            for (const cell of candidates(puzzle, n, from)) counts[n][cell] += times;
        });
    path.forEach((cell, n) => counts[n][cell]++);
    return {...moment, path: withLastLetter(puzzle, path)};
}

/**
 * @param {Puzzle} puzzle
 * @param {Call[][]} calls
 * @returns {Search}
 */
function naiveSearch(puzzle, calls) {
    const {steps, found} = tryInTurn(calls[0], candidates(puzzle, 0, 0));
    return {name: 'naive', puzzle, found, total: steps, at: (step) => naiveAt(puzzle, calls, step)};
}

/**
 * dp has few steps, so it is simply run and recorded.
 * @param {Puzzle} puzzle
 * @param {Call[][]} calls
 * @returns {Search}
 */
function dpSearch(puzzle, calls) {
    const cache = emptyMoment(puzzle, 0).counts;
    /** @type {number[][]} */
    const paths = [];
    /** @type {Hit[]} */
    const hits = [];

    /** @type {(before: number[], cell: number) => boolean} */
    const hasWord = (before, cell) => {
        const n = before.length;
        if (n === puzzle.word.length - 1) return true;
        if (cache[n][cell]) {
            hits.push({step: paths.length, n, cell, from: before[n - 1], saves: calls[n][cell].steps});
            return false;
        }
        cache[n][cell] = 1;
        const path = [...before, cell];
        paths.push(path);
        return candidates(puzzle, n + 1, cell).some((next) => hasWord(path, next));
    };
    const found = candidates(puzzle, 0, 0).some((cell) => hasWord([], cell));

    const at = (/** @type {number} */ step) => {
        const moment = emptyMoment(puzzle, step);
        for (const path of paths.slice(0, step)) moment.counts[path.length - 1][path[path.length - 1]]++;
        moment.path = withLastLetter(puzzle, paths[step - 1] ?? []);
        moment.hits = hits.filter((hit) => hit.step <= step);
        return moment;
    };
    return {name: 'dp', puzzle, found, total: paths.length, at};
}

/**
 * @param {Puzzle} puzzle
 * @returns {Search}
 */
function bitsetSearch(puzzle) {
    const frontiers = [candidates(puzzle, 0, 0)];
    for (let n = 1; n < puzzle.word.length && frontiers[n - 1].length > 0; n++)
        frontiers.push([...new Set(frontiers[n - 1].flatMap((from) => candidates(puzzle, n, from)))]);
    const total = frontiers.length - 1;

    const at = (/** @type {number} */ step) => {
        const moment = emptyMoment(puzzle, step);
        for (let n = 0; n < step; n++) for (const cell of frontiers[n]) moment.counts[n][cell]++;
        moment.frontiers = frontiers.slice(0, step + 1);
        return moment;
    };
    return {name: 'bitset', puzzle, found: frontiers[total].length > 0, total, at};
}

/**
 * @param {Puzzle} puzzle
 * @returns {Searches}
 */
function searchesOf(puzzle) {
    const calls = callsOf(puzzle);
    return {naive: naiveSearch(puzzle, calls), dp: dpSearch(puzzle, calls), bitset: bitsetSearch(puzzle)};
}

/**
 * How a step ends. naive and dp go deeper, go back, or find the word's last letter.
 * @typedef {'waiting' | 'no-start' | 'deeper' | 'back' | 'found' | 'first-frontier' | 'next-frontier'} Ending
 */

/**
 * @param {Search} search
 * @param {Moment} moment
 * @returns {Ending}
 */
function endingOf({name, puzzle, found, total, at}, {step, path}) {
    if (name === 'bitset') return step === 0 ? 'first-frontier' : 'next-frontier';
    if (step === total && found) return 'found';
    if (total === 0) return 'no-start';
    if (step === 0) return 'waiting';
    if (step === total) return 'back';
    // The word's last letter can end a path, but it is never expanded.
    const nextDepth = Math.min(at(step + 1).path.length, puzzle.word.length - 1);
    return nextDepth > path.length ? 'deeper' : 'back';
}

/**
 * One step of naive, as a node of the recursion tree.
 * @typedef {object} TreeNode
 * @property {number} n
 * @property {number} cell
 * @property {TreeNode | null} parent
 * @property {number} naiveStep
 * @property {number} dpStep the step at which dp expands it, or after which dp skips it
 * @property {boolean} skipped whether the cache cuts it off
 * @property {Hit | null} hit only on the top node of a branch that is cut off
 */

/**
 * A node for each step of naive, in order. It is meant for small searches.
 * @param {Searches} searches
 * @returns {TreeNode[]}
 */
function recursionTree({naive, dp}) {
    const {hits} = dp.at(dp.total);
    /** @type {TreeNode[]} */
    const nodes = [];
    /** @type {TreeNode[]} */
    const stack = [];
    for (let naiveStep = 1, dpStep = 0, nextHit = 0; naiveStep <= naive.total; naiveStep++) {
        const {path, counts} = naive.at(naiveStep);
        const n = Math.min(path.length, counts.length) - 1;
        const parent = n > 0 ? stack[n - 1] : null;
        const skipped = counts[n][path[n]] > 1;
        if (!skipped) dpStep++;
        const hit = skipped && !parent?.skipped ? hits[nextHit++] : null;
        stack[n] = {n, cell: path[n], parent, naiveStep, dpStep, skipped, hit};
        nodes.push(stack[n]);
    }
    return nodes;
}
