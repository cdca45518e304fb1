/* The page's address, which names a board, a word and a step: #board=CAT/ORE&word=CARE&step=2. */
/* exported Address */
'use strict';

/** Browsers refuse a flood of changes to the address, so a step is written once the clock rests. */
const ADDRESS_REST_MILLISECONDS = 500;

class Address {
    #puzzle = {board: '', word: ''};
    #step = 0;
    #timer = 0;

    /** @returns {{board?: string, word?: string, step: number}} a step that is no number is 0 */
    read() {
        clearTimeout(this.#timer); // it was meant for the address that has just been left
        const {step = '', ...puzzle} = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
        return {...puzzle, step: /^\d+$/.test(step) ? Number(step) : 0};
    }

    /**
     * @param {{board: string, word: string}} puzzle
     * @param {number} step
     */
    replace(puzzle, step) {
        this.#puzzle = puzzle;
        this.#step = step;
        this.#write();
    }

    /** @param {number} step */
    follow(step) {
        clearTimeout(this.#timer);
        this.#step = step;
        this.#timer = setTimeout(() => this.#write(), ADDRESS_REST_MILLISECONDS);
    }

    /** Keeps the present address in the browser's history, for its Back button. */
    keep() {
        this.#write();
        history.pushState(null, '', location.hash);
    }

    #write() {
        clearTimeout(this.#timer);
        const parts = new URLSearchParams(this.#puzzle);
        if (this.#step > 0) parts.set('step', String(this.#step));
        history.replaceState(null, '', `#${String(parts).replaceAll('%2F', '/')}`);
    }
}
