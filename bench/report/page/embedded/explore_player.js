/* The clock that the three solvers share, and the buttons, slider and keys that move it. */
/* global byId, setText, wholeNumber */
/* exported Player */
'use strict';

/** A search with more steps gets a logarithmic slider, or else dp would end in its first pixel. */
const SLIDER_POSITIONS = 1000;
/** A search with more steps would take minutes at a speed that the eye can follow. */
const MOST_STEPS_AT_STEADY_SPEED = 150;
/** At the speed "faster and faster", a second adds this share of the steps so far, or at least 2. */
const SPEED_UP = {share: 0.6, least: 2};
/** A hidden tab gets no frames. The clock must not jump when the learner comes back to it. */
const LONGEST_FRAME_SECONDS = 0.25;

class Player {
    #clock = 0;
    #end = 0;
    /** @type {number[]} */
    #hitSteps = [];
    /** @type {View} */
    #show = () => {};
    /** The animation frame that has been asked for, or 0 while paused. */
    #frame = 0;
    #speedIsChosen = false;
    #slider = byId('slider', HTMLInputElement);
    #speed = byId('speed', HTMLSelectElement);

    constructor() {
        /** @type {Record<string, () => void>} */
        const buttons = {
            'to-start': () => this.#goTo(0),
            'back': () => this.#goTo(this.#clock - 1),
            'play': () => this.#playOrPause(),
            'forward': () => this.#goTo(this.#clock + 1),
            'to-end': () => this.#goTo(this.#end),
            'next-hit': () => this.#goTo(this.#nextHit() ?? this.#clock),
        };
        for (const [id, action] of Object.entries(buttons))
            byId(id, HTMLButtonElement).addEventListener('click', action);
        this.#slider.addEventListener('input', () => this.#goTo(this.#stepAt(this.#slider.valueAsNumber)));
        this.#speed.addEventListener('change', () => {
            this.#speedIsChosen = true;
        });

        /** @type {Record<string, () => void>} */
        const keys = {
            'Home': buttons['to-start'],
            'ArrowLeft': buttons.back,
            ' ': buttons.play,
            'ArrowRight': buttons.forward,
            'End': buttons['to-end'],
            'h': buttons['next-hit'],
            'H': buttons['next-hit'],
            '-': () => this.#changeSpeed('slower'),
            '+': () => this.#changeSpeed('faster'),
            '=': () => this.#changeSpeed('faster'),
        };
        Player.#listen(document, keys);
        // Several positions of a logarithmic slider can be the same step, so its own arrows would stick.
        Player.#listen(this.#slider, {ArrowUp: buttons.forward, ArrowDown: buttons.back});
    }

    get clock() {
        return this.#clock;
    }

    /**
     * Starts a new search, paused at the given step.
     * @param {Searches} searches
     * @param {View} show
     * @param {number} step
     */
    load({naive, dp}, show, step) {
        this.#end = naive.total;
        this.#hitSteps = dp.at(dp.total).hits.map((hit) => hit.step);
        this.#show = show;
        this.#slider.max = String(Math.min(this.#end, SLIDER_POSITIONS));
        byId('slider-note', HTMLElement).hidden = this.#end <= SLIDER_POSITIONS;
        if (!this.#speedIsChosen) this.#speed.value = this.#end > MOST_STEPS_AT_STEADY_SPEED ? 'faster' : '1';
        this.#goTo(step);
    }

    pause() {
        this.#goTo(this.#clock);
    }

    /**
     * @param {GlobalEventHandlers} place
     * @param {Record<string, () => void>} keys
     */
    static #listen(place, keys) {
        place.addEventListener('keydown', (event) => {
            if (!Object.hasOwn(keys, event.key) || Player.#belongsToBrowser(event)) return;
            event.preventDefault();
            keys[event.key]();
        });
    }

    /**
     * A field keeps every key, a button or a list the space bar, and a tree that scrolls the arrows.
     * @param {KeyboardEvent} event
     */
    static #belongsToBrowser({key, target, altKey, ctrlKey, metaKey}) {
        if (altKey || ctrlKey || metaKey || byId('search', HTMLElement).inert) return true;
        if (!(target instanceof Element)) return false;
        if (target.matches('button, select')) return key === ' ';
        if (target.matches('.tree')) return key.startsWith('Arrow') && target.scrollWidth > target.clientWidth;
        return target.matches('#board, #word');
    }

    #nextHit() {
        return this.#hitSteps.find((step) => step > this.#clock);
    }

    /** @param {number} position of the slider */
    #stepAt(position) {
        if (this.#end <= SLIDER_POSITIONS) return position;
        return Math.round((this.#end + 1) ** (position / SLIDER_POSITIONS)) - 1;
    }

    /** @param {number} step */
    #positionOf(step) {
        if (this.#end <= SLIDER_POSITIONS) return step;
        return Math.round(SLIDER_POSITIONS * Math.log1p(step) / Math.log1p(this.#end));
    }

    /** Takes the next steady speed above or below the present one. @param {'faster' | 'slower'} change */
    #changeSpeed(change) {
        const now = this.#stepsPerSecond();
        const speeds = [...this.#speed.options].map((option) => Number(option.value));
        const next = change === 'faster' ?
            speeds.find((speed) => speed > now) : speeds.filter((speed) => speed < now).at(-1);
        if (next !== undefined) this.#speed.value = String(next);
        this.#speedIsChosen = true;
    }

    #stepsPerSecond() {
        if (this.#speed.value !== 'faster') return Number(this.#speed.value);
        return Math.max(SPEED_UP.least, SPEED_UP.share * this.#clock);
    }

    /** Pauses at a step. @param {number} step */
    #goTo(step) {
        cancelAnimationFrame(this.#frame);
        this.#frame = 0;
        this.#clock = Math.min(Math.max(step, 0), this.#end);
        this.#draw();
    }

    #playOrPause() {
        if (this.#frame) return this.pause();
        if (this.#clock === this.#end) this.#clock = 0;
        let before = performance.now();
        let due = 1; // steps, with any fraction; the first one is taken at once
        const advance = () => {
            const now = performance.now();
            due += Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS) * this.#stepsPerSecond();
            before = now;
            const steps = Math.floor(due);
            due -= steps;
            if (this.#clock + steps >= this.#end) return this.#goTo(this.#end);
            this.#clock += steps;
            this.#frame = requestAnimationFrame(advance);
            if (steps > 0) this.#draw();
        };
        advance();
    }

    #draw() {
        const clock = this.#clock;
        const reading = `Step ${wholeNumber(clock)} of ${wholeNumber(this.#end)}`;
        const useless = {
            'to-start': clock === 0,
            'back': clock === 0,
            'forward': clock === this.#end,
            'to-end': clock === this.#end,
            'next-hit': this.#nextHit() === undefined,
        };
        // A button that is really disabled would lose the keyboard's focus.
        for (const [id, isUseless] of Object.entries(useless))
            byId(id, HTMLButtonElement).setAttribute('aria-disabled', String(isUseless));
        setText(byId('play', HTMLButtonElement), this.#frame ? 'Pause' : 'Play');
        setText(byId('clock', HTMLElement), reading);
        this.#slider.valueAsNumber = this.#positionOf(clock);
        this.#slider.setAttribute('aria-valuetext', reading);
        for (const story of document.querySelectorAll('.story'))
            story.setAttribute('aria-live', this.#frame ? 'off' : 'polite');
        this.#show(clock);
    }
}
