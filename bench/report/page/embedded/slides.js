/* The keys of a lecture. The slides are one below the other, so scrolling and printing need no script. */
'use strict';

/** How many slides each key moves. A presenter's remote control sends PageUp and PageDown. */
const SLIDE_KEYS = new Map([
    ['ArrowRight', 1], ['ArrowDown', 1], ['PageDown', 1], [' ', 1], ['End', Infinity],
    ['ArrowLeft', -1], ['ArrowUp', -1], ['PageUp', -1], ['Home', -Infinity],
]);

document.addEventListener('keydown', (event) => {
    const move = SLIDE_KEYS.get(event.key);
    if (move === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const slides = [...document.querySelectorAll('section')];
    const distances = slides.map((slide) => Math.abs(slide.getBoundingClientRect().top));
    const current = distances.indexOf(Math.min(...distances));
    slides[Math.min(Math.max(current + move, 0), slides.length - 1)].scrollIntoView();
});
