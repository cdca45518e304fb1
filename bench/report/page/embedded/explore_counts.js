/* How often each solver has expanded each cell, with a small board for each solver and letter. */
/* global byId, htmlElement, setText, shortNumber, wholeNumber, counted, cellName, newHits, restingAfter */
/* exported countsView */
'use strict';

/** The shade of a count runs between these two opacities. Text is easy to read on both. */
const SHADE = {least: 0.2, most: 0.66};
/** With up to this many boxes side by side, a laptop's screen has room for larger ones. */
const MOST_ROOMY_BOXES = 27;

/**
 * @param {Search} search
 * @param {number} largest the count that gets the darkest shade
 * @returns {{boards: HTMLElement[], show: View}} a board for each letter
 */
function countBoards(search, largest) {
    const {name, puzzle, total} = search;
    const {counts: atStart} = search.at(0);
    const boxes = atStart.map((cells) => cells.map(() => htmlElement('span', {})));
    const sums = atStart.map(() => htmlElement('small', {}));
    const boards = boxes.map((cells, n) => htmlElement('figure', {class: name},
        htmlElement('figcaption', {}, `${name} `, sums[n]),
        htmlElement('div', {style: `--cols: ${puzzle.cols}`}, ...cells)));
    let drawn = atStart.map((cells) => cells.map(() => -1));

    /** @type {(n: number, cell: number, times: number) => void} */
    const drawCount = (n, cell, times) => {
        const box = boxes[n][cell];
        const depth = Math.log(times) / Math.log(Math.max(largest, 2));
        const shade = times ? SHADE.least + (SHADE.most - SHADE.least) * depth : 0;
        box.textContent = times ? shortNumber(times) : '';
        box.title = `Cell ${cellName(puzzle, cell)} at letter ${n + 1}: ${counted(times, 'time')}`;
        box.style.setProperty('--shade', String(shade));
    };

    /** @param {Moment} moment */
    const markStep = (moment) => {
        const {step, path, frontiers} = moment;
        const n = Math.min(path.length, boxes.length) - 1;
        if (n >= 0) boxes[n][path[n]].className = 'current';
        for (const cell of frontiers.at(-2) ?? []) boxes[step - 1][cell].className = 'current';
        for (const hit of newHits(moment)) boxes[hit.n][hit.cell].className = 'hit';
    };

    const show = (/** @type {number} */ clock) => {
        const moment = search.at(Math.min(clock, total));
        moment.counts.forEach((cells, n) => {
            cells.forEach((times, cell) => {
                if (times !== drawn[n][cell]) drawCount(n, cell, times);
                boxes[n][cell].removeAttribute('class');
            });
            setText(sums[n], wholeNumber(cells.reduce((sum, times) => sum + times)));
        });
        drawn = moment.counts;
        if (clock <= total) markStep(moment);
    };
    return {boards, show: restingAfter(total, show)};
}

/**
 * @param {Searches} searches
 * @returns {View}
 */
function countsView(searches) {
    const {puzzle, total, at} = searches.naive;
    const {counts} = at(total);
    const largest = Math.max(0, ...counts.flat());
    const solvers = Object.values(searches).map((search) => countBoards(search, largest));
    const list = byId('counts', HTMLElement);
    list.classList.toggle('roomy', counts.length * puzzle.cols <= MOST_ROOMY_BOXES);
    list.classList.toggle('long-numbers', largest >= 100);
    list.replaceChildren(...counts.map((_, n) => htmlElement('li', {},
        htmlElement('h3', {}, `Letter ${n + 1}: ${puzzle.word[n]}`),
        ...solvers.map(({boards}) => boards[n]))));
    byId('counts-section', HTMLElement).hidden = counts.length === 0;
    return (clock) => solvers.forEach(({show}) => show(clock));
}
