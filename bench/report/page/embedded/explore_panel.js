/* One solver's panel: its count of steps, its board, its place in the word, and what it is doing. */
/* global byId, htmlElement, setText, drawBoard, wholeNumber, counted, cellName, actionOf, remarkOf,
   tallyOf, outcomeOf, restingAfter */
/* exported panelView */
'use strict';

/**
 * The word, with the cell of the path under each letter, or the size of the frontier.
 * @param {Puzzle} puzzle
 * @param {Moment} moment
 * @returns {HTMLElement[]}
 */
function drawWord(puzzle, {path, frontiers}) {
    const notes = [
        ...path.map((cell) => cellName(puzzle, cell)),
        ...frontiers.map((frontier) => `×${frontier.length}`),
    ];
    const reached = path.length + frontiers.filter((frontier) => frontier.length > 0).length;
    return [...puzzle.word].map((letter, n) => {
        const kind = n >= reached ? '' : n === notes.length - 1 ? 'current' : 'earlier';
        return htmlElement('li', {},
            htmlElement('b', {class: kind}, letter), htmlElement('small', {}, notes[n] ?? ''));
    });
}

/**
 * @param {Search} search
 * @returns {View}
 */
function panelView(search) {
    const {name, puzzle, total, found} = search;
    const part = (/** @type {string} */ id) => byId(`${name}-${id}`, HTMLElement);
    setText(part('total'), `of ${counted(total, 'step')}`);
    return restingAfter(total, (clock) => {
        const moment = search.at(Math.min(clock, total));
        const finished = clock >= total;
        // A solver that has failed, and is waiting for the others, shows an empty board.
        const shown = clock > total && !found ? {...moment, path: [], frontiers: [], hits: []} : moment;
        setText(part('steps'), wholeNumber(moment.step));
        setText(part('answer'), !finished ? '' : found ? '✓ Found' : '✗ Not found');
        part('bar').style.width = `${finished ? 100 : 100 * moment.step / total}%`;
        part('board').replaceChildren(drawBoard(search, shown));
        part('word').replaceChildren(...drawWord(puzzle, shown));
        setText(part('action'), clock > total ? outcomeOf(search) : actionOf(search, moment));
        setText(part('remark'), remarkOf(search, shown));
        setText(part('tally'), tallyOf(search, moment));
    });
}
