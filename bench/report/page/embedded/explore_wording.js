/* The numbers and sentences that describe a search. Nothing here touches the page. */
/* global endingOf */
/* exported wholeNumber, shortNumber, counted, cellName, newHits, savedBy, actionOf, remarkOf,
   tallyOf, outcomeOf, conclusionOf */
'use strict';

const WHOLE_FORMAT = new Intl.NumberFormat('en-US');
const SHORT_FORMAT = new Intl.NumberFormat('en-US', {notation: 'compact'});
const NOTHING_LEFT = 'Nothing is left to try.';

/** 77,734,153. @param {number} number */
function wholeNumber(number) {
    return WHOLE_FORMAT.format(number);
}

/** In four characters or fewer: 912, 5.8k, 78M. @param {number} number */
function shortNumber(number) {
    return SHORT_FORMAT.format(number).replace('K', 'k');
}

/**
 * "1 step", "2 steps".
 * @param {number} number
 * @param {string} noun
 */
function counted(number, noun) {
    return `${wholeNumber(number)} ${noun}${number === 1 ? '' : 's'}`;
}

/**
 * The row and the column, from 0, as `solve --path` prints them.
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
function cellName({cols}, cell) {
    return `${Math.floor(cell / cols)},${cell % cols}`;
}

/** The cache hits between this step and the next. @param {Moment} moment */
function newHits({hits, step}) {
    return hits.filter((hit) => hit.step === step);
}

/** @param {Hit[]} hits */
function savedBy(hits) {
    return hits.reduce((sum, hit) => sum + hit.saves, 0);
}

/**
 * @param {Puzzle} puzzle
 * @param {Moment} moment
 */
function bitsetAction({word}, {step, frontiers}) {
    const size = frontiers[step].length;
    const cells = size === 0 ? 'is empty' : `has ${counted(size, 'cell')}`;
    if (step === 0) return `It starts on every ${word[0]} at once. This set, the frontier, ${cells}.`;
    return `It moves to every ${word[step]} that is beside the frontier. The new frontier ${cells}.`;
}

/**
 * What the solver does in this step.
 * @param {Search} search
 * @param {Moment} moment
 * @returns {string}
 */
function actionOf(search, moment) {
    const {name, puzzle, total} = search;
    const {word, cells} = puzzle;
    const {step, path} = moment;
    if (!cells.includes(word[0])) return `The board has no ${word[0]}, so there is nowhere to start.`;
    if (total === 0) return 'A word of one letter needs no step. The solver only looks for that letter.';
    if (name === 'bitset') return bitsetAction(puzzle, moment);
    if (step === 0) return `It will start on the first ${word[0]}, and follow one path at a time.`;
    const n = Math.min(path.length, word.length - 1) - 1;
    const expands = `It expands cell ${cellName(puzzle, path[n])} at letter ${n + 1}`;
    const ending = endingOf(search, moment);
    if (ending === 'found') return `${expands}, and finds the last letter beside it.`;
    // If cache hits follow, the remark tells of them first, and then of what they lead to.
    if (ending === 'deeper' || newHits(moment).length > 0)
        return `${expands}: it looks for the letter ${word[n + 1]} beside this ${word[n]}.`;
    return `${expands}, but finds no ${word[n + 1]} beside it. ${step === total ? NOTHING_LEFT : 'It goes back.'}`;
}

/**
 * The repeated work of this step, which naive does and dp avoids. It is empty if there is none.
 * @param {Search} search
 * @param {Moment} moment
 * @returns {string}
 */
function remarkOf({puzzle, total}, moment) {
    const hits = newHits(moment);
    const saved = counted(savedBy(hits), 'step');
    const end = moment.step === total ? ` ${NOTHING_LEFT}` : '';
    if (hits.length > 1)
        return `Then ${hits.length} cache hits save ${saved}. dp has tried those cells before.${end}`;
    if (hits.length === 1)
        return `Then a cache hit saves ${saved}. ` +
            `dp has tried cell ${cellName(puzzle, hits[0].cell)} at letter ${hits[0].n + 1} before.${end}`;
    const n = Math.min(moment.path.length, moment.counts.length) - 1;
    const before = n < 0 ? 0 : moment.counts[n][moment.path[n]] - 1;
    return before > 0 ? `This is a repeat. naive has done the same ${counted(before, 'time')} before.` : '';
}

/**
 * The solver's work so far.
 * @param {Search} search
 * @param {Moment} moment
 * @returns {string}
 */
function tallyOf({name}, {step, counts, hits}) {
    const states = counts.flat().filter(Boolean).length;
    if (name === 'naive') return `Repeated steps: ${wholeNumber(step - states)}`;
    if (name === 'bitset') return `Cells expanded: ${wholeNumber(states)}, in ${counted(step, 'step')}`;
    return `Steps saved: ${wholeNumber(savedBy(hits))}, by ${counted(hits.length, 'cache hit')}`;
}

/** @param {Search} search */
function outcomeOf({found, total}) {
    return `It has finished after ${counted(total, 'step')}. The word is ${found ? '' : 'not '}on the board.`;
}

/**
 * Where the three solvers stand at this step of the clock.
 * @param {Searches} searches
 * @param {number} clock
 * @returns {string}
 */
function conclusionOf({naive, dp, bitset}, clock) {
    if (clock === 0 && naive.total > 0) return 'Press Play or Step to start the search.';
    if (clock < bitset.total) return 'All three solvers are searching.';
    if (clock < dp.total) return 'bitset has finished. naive and dp are still searching.';
    if (clock < naive.total)
        return `dp and bitset have finished. naive needs ${counted(naive.total - clock, 'more step')}.`;
    const answer = `${naive.puzzle.word} is ${naive.found ? '' : 'not '}on the board.`;
    if (naive.total === dp.total) return `${answer} naive repeated nothing, so the cache saved nothing.`;
    return `${answer} The cache saved ${wholeNumber(naive.total - dp.total)} of the ` +
        `${wholeNumber(naive.total)} steps of naive.`;
}
