/* Keeps the form, the list of examples, the address and the search in agreement. */
/* global InputError, readPuzzle, rowsOf, searchesOf, conclusionOf, byId, setText, panelView,
   codeView, treeView, countsView, Player, Address */
'use strict';

/** A phone has room for three boards side by side if they have up to this many columns. */
const MOST_NARROW_COLS = 5;
/** The field for the board grows with its text, between these numbers of lines. */
const BOARD_LINES = {least: 5, most: 9};

const fields = {board: byId('board', HTMLTextAreaElement), word: byId('word', HTMLInputElement)};
const examples = byId('examples', HTMLSelectElement);
const player = new Player();
const address = new Address();

/**
 * @param {Puzzle} puzzle
 * @param {number} step
 */
function showSearch(puzzle, step) {
    const searches = searchesOf(puzzle);
    /** @type {View[]} */
    const views = [
        ...Object.values(searches).map(panelView),
        ...Object.values(searches).map(codeView),
        treeView(searches),
        countsView(searches),
        (clock) => setText(byId('conclusion', HTMLElement), conclusionOf(searches, clock)),
        (clock) => address.follow(clock),
    ];
    byId('search', HTMLElement).hidden = false;
    byId('panels', HTMLElement).classList.toggle('wide-board', puzzle.cols > MOST_NARROW_COLS);
    player.load(searches, (clock) => views.forEach((show) => show(clock)), step);
}

/**
 * The last good search stays in view, dimmed, until the input is right again.
 * @param {InputError | null} error
 */
function showError(error) {
    for (const [name, field] of Object.entries(fields))
        field.setAttribute('aria-invalid', String(error?.field === name));
    setText(byId('error', HTMLElement), error?.message ?? '');
    byId('search', HTMLElement).inert = error !== null;
    if (error) player.pause();
}

/**
 * Selects the example with this board and word, or else the first entry, "Your own",
 * which keeps what was typed while the learner looks at other examples.
 * @param {string} board
 * @param {string} word
 */
function selectExample(board, word) {
    const [own, ...others] = examples.options;
    const example = others.find(({dataset}) => dataset.board === board && dataset.word === word);
    if (!example) {
        Object.assign(own.dataset, {board: fields.board.value, word: fields.word.value});
        own.disabled = false;
    }
    examples.selectedIndex = example?.index ?? 0;
    setText(byId('example-note', HTMLElement), example?.dataset.note ?? '');
}

/**
 * Shows the search for what the form holds, and names it in the address.
 * Input with an error is kept there too, so that the Back button loses nothing that was typed.
 */
function readForm(step = 0) {
    const lines = fields.board.value.split('\n').length;
    fields.board.rows = Math.min(Math.max(lines, BOARD_LINES.least), BOARD_LINES.most);
    try {
        const puzzle = readPuzzle(fields.board.value, fields.word.value);
        const board = rowsOf(puzzle).join('/');
        showError(null);
        selectExample(board, puzzle.word);
        showSearch(puzzle, step);
        address.replace({board, word: puzzle.word}, player.clock);
    } catch (error) {
        if (!(error instanceof InputError)) throw error;
        showError(error);
        selectExample('', '');
        address.replace({board: fields.board.value, word: fields.word.value}, 0);
    }
}

/** @param {{board?: string, word?: string}} given */
function fillForm({board = '', word = ''}) {
    fields.board.value = board.replaceAll('/', '\n');
    fields.word.value = word;
}

/** The address comes first, then the puzzle that the page was written for, then the first example. */
function openAddress() {
    const given = address.read();
    const sources = [given, document.body.dataset, examples.options[1].dataset];
    fillForm(sources.find((source) => 'board' in source || 'word' in source) ?? {});
    readForm(given.step);
}

byId('workloads', HTMLOptGroupElement).append(byId('workload-examples', HTMLTemplateElement).content);
for (const field of Object.values(fields)) field.addEventListener('input', () => readForm());
examples.addEventListener('change', () => {
    address.keep();
    fillForm(examples.selectedOptions[0].dataset);
    readForm();
});
// Enter leaves the word, so that the keys of the clock work at once.
fields.word.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    byId('play', HTMLButtonElement).focus();
});
// A board shrinks with its panel. The style sheet needs that width to keep the labels readable.
new ResizeObserver(([{contentRect}]) =>
    byId('panels', HTMLElement).style.setProperty('--pixels', String(contentRect.width || 1)),
).observe(byId('naive-board', HTMLElement));
window.addEventListener('hashchange', openAddress);
openAddress();
