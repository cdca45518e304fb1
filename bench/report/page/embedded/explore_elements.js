/* Finding and making elements. A string always becomes text, and never markup. */
/* exported byId, htmlElement, svgElement, setText, restingAfter */
'use strict';

/** @typedef {Record<string, string | number>} Attributes */

/**
 * A part of the page, which draws itself for a step of the clock.
 * @typedef {(clock: number) => void} View
 */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
    const element = document.getElementById(id);
    if (!(element instanceof type)) throw new TypeError(`The page has no ${type.name} named ${id}.`);
    return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {T}
 */
function filled(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
function htmlElement(tag, attributes, ...children) {
    return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
function svgElement(tag, attributes, ...children) {
    return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * Leaves unchanged text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
}

/**
 * A solver looks the same at every step after its last, so its view is drawn only once for them.
 * @param {number} lastStep
 * @param {View} show
 * @returns {View}
 */
function restingAfter(lastStep, show) {
    let isResting = false;
    return (clock) => {
        if (!isResting || clock <= lastStep) show(clock);
        isResting = clock > lastStep;
    };
}
