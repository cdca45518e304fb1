/* Marks the line of a solver's code at which its step ends, and the line of a cache hit. */
/* global byId, endingOf, newHits */
/* exported codeView */
'use strict';

/**
 * The lines at which a step can end. The recursive call has two.
 * @type {Record<Ending, RegExp>}
 */
const ENDING_LINES = {
    'waiting': /^has_word/,
    'no-start': /letter_at/,
    'deeper': /if \(has_word|word \+ 1/,
    'back': /^ *return false/,
    'found': /word\[1\]/,
    'first-frontier': /= cells/,
    'next-frontier': /neighbours/,
};
const HIT_LINE = /if \(cache/;
/** Where each solver has returned from, once it has finished and waits for the others. */
const LAST_LINE = {found: /word\[1\]|return frontier/, failed: /^ *return (false|frontier)/};

/**
 * @param {Search} search
 * @returns {View}
 */
function codeView(search) {
    const {name, total, found} = search;
    const frame = byId(`${name}-code`, HTMLElement);
    frame.replaceChildren(byId(`${name}-listing`, HTMLTemplateElement).content.cloneNode(true));
    const lines = [...frame.querySelectorAll('code')];
    return (clock) => {
        const moment = clock > total ? null : search.at(clock);
        const current = moment ? ENDING_LINES[endingOf(search, moment)] : LAST_LINE[found ? 'found' : 'failed'];
        const hasHit = moment !== null && newHits(moment).length > 0;
        for (const line of lines) {
            const text = line.textContent ?? '';
            line.setAttribute('aria-current', String(current.test(text)));
            line.classList.toggle('hit', hasHit && HIT_LINE.test(text));
        }
    };
}
