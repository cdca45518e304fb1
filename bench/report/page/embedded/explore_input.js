/* Turns what the learner types into a puzzle, or says what is wrong with it. */
/* exported InputError, readPuzzle, rowsOf */
'use strict';

/**
 * A board and a word, in capitals. A cell is a number: row * cols + column.
 * @typedef {{rows: number, cols: number, cells: string, word: string}} Puzzle
 */

/** With 8 by 8 cells, bitset still keeps the whole board in one 64-bit number. */
const MOST_SIDE = 8;
/** With 16 letters, every count is below 64 * 8^15 = 2^51, so a JavaScript number holds it exactly. */
const MOST_LETTERS = 16;

class InputError extends Error {
    /**
     * @param {'board' | 'word'} field
     * @param {string} message
     */
    constructor(field, message) {
        super(message);
        this.field = field;
    }
}

/**
 * @param {'board' | 'word'} field
 * @param {string} place
 * @param {string} text
 */
function requireLetters(field, place, text) {
    const other = /[^A-Za-z]/u.exec(text);
    if (!other) return;
    const shown = /\s/.test(other[0]) ? 'a space' : `“${other[0]}”`;
    throw new InputError(field, `${place} has ${shown}. Use only the letters A to Z.`);
}

/**
 * A run of letters is a row, and so are a line's single letters: "CAT ORE" is two rows, and "C A T" is one.
 * @param {string} line
 * @returns {string[]} one empty row for an empty line
 */
function rowsIn(line) {
    const runs = line.split(/[\s,;]+/).filter(Boolean);
    return runs.every((run) => run.length === 1) ? [runs.join('')] : runs;
}

/**
 * A slash ends a row as the end of a line does. Empty rows mean nothing.
 * @param {string} text
 * @returns {string[]}
 */
function readRows(text) {
    const lines = text.split(/\r\n|[/\r\n]/).map(rowsIn);
    const rows = lines.flat().filter(Boolean);
    // If rows share a line, a message counts rows and not lines.
    const shareLines = text.includes('/') || lines.some((line) => line.length > 1);
    const [unit, places] = shareLines ? ['Row', rows] : ['Line', lines.flat()];
    const refuse = (/** @type {string} */ message) => new InputError('board', message);
    if (rows.length === 0) throw refuse('Type a board, with one row of letters on each line.');
    if (rows.length > MOST_SIDE)
        throw refuse(`The board has ${rows.length} rows. This page shows up to ${MOST_SIDE}.`);
    places.forEach((row, y) => {
        if (row === '') return;
        const place = `${unit} ${y + 1} of the board`;
        const letters = row.length === 1 ? '1 letter' : `${row.length} letters`;
        requireLetters('board', place, row);
        if (row.length > MOST_SIDE)
            throw refuse(`${place} has ${letters}. This page shows up to ${MOST_SIDE} in a row.`);
        if (row.length !== rows[0].length)
            throw refuse(`${place} has ${letters}, but the first row has ${rows[0].length}. ` +
                'All rows must have the same length.');
    });
    return rows;
}

/**
 * @param {string} boardText
 * @param {string} wordText
 * @returns {Puzzle}
 * @throws {InputError}
 */
function readPuzzle(boardText, wordText) {
    const rows = readRows(boardText);
    const word = wordText.trim();
    if (word === '') throw new InputError('word', 'Type a word to look for.');
    requireLetters('word', 'The word', word);
    if (word.length > MOST_LETTERS)
        throw new InputError('word',
            `The word has ${word.length} letters. This page shows up to ${MOST_LETTERS}.`);
    return {
        rows: rows.length,
        cols: rows[0].length,
        cells: rows.join('').toUpperCase(),
        word: word.toUpperCase(),
    };
}

/**
 * @param {Puzzle} puzzle
 * @returns {string[]}
 */
function rowsOf({rows, cols, cells}) {
    return Array.from({length: rows}, (_, y) => cells.slice(y * cols, (y + 1) * cols));
}
