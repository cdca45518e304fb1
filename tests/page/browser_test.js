/* Drives the page for stepping through the search, as a learner would. */
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const {setTimeout: sleep} = require('node:timers/promises');
const {pathToFileURL} = require('node:url');
const {folder, isFirefox, program, testsOf, smallestText} = require('./browser.js');

const written = path.join(folder, 'written.html');
const plain = path.join(folder, 'plain.html');
const allAs = (side, letters) =>
    `#board=${Array(side).fill('A'.repeat(side)).join('/')}&word=${'A'.repeat(letters)}B`;

program('solve', '--board', 'CAT/ORE/DOG', '--explain', '--html', written, 'carrot');
// A run's page differs only in having no puzzle of its own.
fs.writeFileSync(plain, fs.readFileSync(written, 'utf8').replace(/<body .*>/, '<body>'));
const pageTest = testsOf(plain);

const STEPS = '.steps b';
// page.url() is the driver's copy of the address, and may lag behind.
const hashOf = (page) => page.evaluate('location.hash');

pageTest('a typed board is stepped both ways, and played to the end', {}, async (page, shows) => {
    await page.fill('#board', '');
    await page.locator('#board').pressSequentially('a a\nh a');
    await page.fill('#word', 'aaab');
    assert.equal(await hashOf(page), '#board=AA/HA&word=AAAB');
    await shows('#clock', 'Step 0 of 21');
    await page.click('#forward');
    const atFirstStep = await page.locator('.panels').ariaSnapshot();
    await page.click('#forward');
    await shows('#naive-word small', '0,0 0,1  ');
    await page.click('#back');
    assert.equal(await page.locator('.panels').ariaSnapshot(), atFirstStep);

    await page.click('#play');
    await page.clock.runFor(10500);
    await page.click('#play');
    await page.clock.runFor(5000);
    await shows(STEPS, '12 9 3');
    await shows('.answer', ' ✗ Not found ✗ Not found');
    await shows('#conclusion', /naive needs 9 more steps/);
    await page.selectOption('#speed', '100');
    await page.click('#play');
    await page.clock.runFor(1000);
    await shows(STEPS, '21 9 3');
    await shows('#play', 'Play');
    await shows('#counts li:last-child span', '4 4  4 1 1  1 1 1  1');
});

pageTest('the keys move the clock, and a cache hit is marked', {}, async (page, shows) => {
    await shows('#clock', 'Step 0 of 32');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('h');
    await page.keyboard.press('h');
    await shows('#clock', 'Step 9 of 32');
    await shows('#dp-remark', /a cache hit saves 6 steps/);
    await shows('#dp-board .hit', '−6');
    await shows('#dp-tree .cut .saving', '−1 −6');
    assert.equal(await page.locator('#dp-tree .skipped').count(), 32 - 11);
    await page.keyboard.press('ArrowLeft');
    await shows('#dp-tree .cut .saving', '−1');
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowRight');
    await shows(STEPS, '32 11 6');
    await page.keyboard.press('Home');
    await shows(STEPS, '0 0 0');
    await page.keyboard.press('+');
    await page.keyboard.press('Space');
    await page.clock.runFor(1200);
    await page.keyboard.press('Space');
    await shows('#clock', 'Step 4 of 32');
    await page.press('#word', 'Home');
    await shows('#clock', 'Step 4 of 32');
});

pageTest('what was typed survives Tab, the arrows and other examples', {}, async (page, shows) => {
    await page.fill('#board', 'aa\nha');
    await page.fill('#word', 'aaab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowRight');
    await shows('#clock', 'Step 1 of 21');
    await page.keyboard.press('ArrowDown');
    await shows('#examples :checked', 'Paths that meet');
    await page.keyboard.press('ArrowUp');
    await shows('#clock', 'Step 0 of 21');
    assert.equal(await page.inputValue('#board'), 'aa\nha');
});

pageTest('the keys work wherever the focus is', {}, async (page, shows) => {
    for (const place of ['#forward', '#play', '#slider', '#speed', '#examples', '#naive-tree']) {
        await page.focus(place);
        for (const key of ['End', 'Home', 'h', 'h', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
            await page.keyboard.press(key);
        await shows('#clock', 'Step 10 of 32');
        await shows('option:checked', 'Paths that meet 1 step a second');
    }
});

pageTest('the space bar belongs to a button or a list that has the focus', {}, async (page, shows) => {
    await page.press('#next-hit', 'Space');
    await shows('#clock, #play', 'Play Step 7 of 32');
    await page.press('#play', 'Space');
    await shows('#play', 'Pause');
    await page.press('#slider', 'Space');
    await shows('#play', 'Play');
    await page.press('#examples', 'Space');
    await shows('#play', 'Play');
});

pageTest('up and down move a logarithmic slider by a step', {hash: allAs(5, 9)}, async (page, shows) => {
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown']) await page.press('#slider', key);
    await shows('#clock', 'Step 2 of 77,734,153');
});

pageTest('plus and minus lead through the speeds to the last one', {hash: allAs(5, 9)}, async (page, shows) => {
    await shows('#speed :checked', 'Faster and faster');
    await page.keyboard.press('+');
    await shows('#speed :checked', '3 steps a second');
    await page.keyboard.press('-');
    await page.keyboard.press('-');
    await shows('#speed :checked', '1 step a second');
    for (let times = 0; times < 7; times++) await page.keyboard.press('+');
    await shows('#speed :checked', await page.locator('#speed option').last().textContent());
    await shows('#speed :checked', '10 million a second');
});

pageTest('a solver that has failed is no longer looking', {}, async (page, shows) => {
    await page.keyboard.press('End');
    await shows('#naive-answer, #naive-action', /^✗ Not found It expands .* Nothing is left to try.$/);
    await page.keyboard.press('ArrowLeft');
    await shows('#naive-answer, #naive-action', /^ It expands .* finds no S beside it. It goes back.$/);
});

pageTest('dp tells of the cache hit before it gives up', {hash: '#step=11'}, async (page, shows) => {
    await shows('#dp-action', /it looks for the letter N beside this A.$/);
    await shows('#dp-remark', /^Then a cache hit .* Nothing is left to try.$/);
});

const marked = (solver) => `#${solver}-code [aria-current="true"]`;

pageTest('the marked line follows the search, and a hit marks the line that returns', {}, async (page, shows) => {
    await shows('#dp-code .cache', '  if (cache[y][x][n]) return false;   cache[y][x][n] = true;');
    await shows('#naive-code .cache, .listing .hit', '');
    await shows(marked('naive'), 'has_word(y, x, word) {');
    await shows(marked('bitset'), '  frontier = cells[word[0]];');
    await page.keyboard.press('ArrowRight');
    await shows(marked('naive'), /^ *if \(has_word\(.* word \+ 1\)\) return true;$/);
    await shows(marked('bitset'), /^ *frontier = neighbours\(frontier\) & cells\[word\[n\]\];$/);
    await page.keyboard.press('h');
    await page.keyboard.press('h');
    await shows('.listing .hit', '  if (cache[y][x][n]) return false;');
    await shows(marked('naive'), '  return false;');
    await shows(marked('dp'), /^ *if \(has_word\(.* n \+ 1\)\) return true;$/);
    await shows(marked('bitset'), '  return frontier != 0;');
    await page.keyboard.press('End');
    await shows('.listing .hit', '');
    await shows(marked('dp'), '  return false;');
    await page.selectOption('#examples', 'A false start');
    await page.keyboard.press('End');
    for (const solver of ['naive', 'dp']) await shows(marked(solver), /^ *if \(word\[1\] == .*true;$/);
    await page.fill('#word', 'ZOO');
    await shows(marked('dp'), /^ *if \(letter_at.*false;$/);
});

pageTest('the address names a step', {hash: `${allAs(5, 9)}&step=77000000`}, async (page, shows) => {
    await shows('#clock', 'Step 77,000,000 of 77,734,153');
    await page.keyboard.press('ArrowRight');
    await page.clock.runFor(1000);
    assert.equal(await hashOf(page), `${allAs(5, 9)}&step=77000001`);
    for (const [step, shown] of [['99', 16], ['-1', 0], ['5', 5], ['x', 0]]) {
        await page.evaluate(`location.hash = '${allAs(2, 2)}&step=${step}'`);
        await page.getByText(`Step ${shown} of 16`).waitFor();
        assert.equal(await hashOf(page), allAs(2, 2) + (shown ? `&step=${shown}` : ''));
    }
});

pageTest('Back returns from an example to the typed puzzle and its step', {}, async (page, shows) => {
    await page.fill('#board', 'aa ha');
    await page.fill('#word', 'aaab');
    await page.click('#forward');
    await page.selectOption('#examples', 'Nothing repeats');
    await page.evaluate('history.back()');
    await page.getByText('Step 1 of 21').waitFor();
    assert.equal(await page.inputValue('#board'), 'AA\nHA');
    await page.evaluate('history.forward()');
    await page.getByText('Step 0 of 3').waitFor();
    await shows('#examples :checked', 'Nothing repeats');

    await page.fill('#board', 'abc\nd&');
    await page.selectOption('#examples', 'Four As');
    await page.evaluate('history.back()');
    await page.getByText('Line 2 of the board has').waitFor();
    assert.equal(await page.inputValue('#board'), 'abc\nd&');
});

pageTest('the word that the note of Four As suggests still has its tree', {}, async (page, shows) => {
    await page.selectOption('#examples', 'Four As');
    await shows('#example-note', /Add one more A/);
    await page.fill('#word', `A${await page.inputValue('#word')}`);
    assert.equal(await page.isVisible('#naive-tree svg'), true);
});

pageTest('a projector shows boards, code and tree', {viewport: {width: 1920, height: 1080}}, async (page) => {
    for (const name of await page.locator('#examples optgroup:not(#workloads) option').allTextContents()) {
        await page.selectOption('#examples', name);
        await page.keyboard.press('h');
        const boxes = await page.locator('.board svg, .listing, .tree svg').evaluateAll((all) => all.map((one) =>
            [one.getBoundingClientRect().bottom, one.parentElement.scrollWidth - one.parentElement.clientWidth]));
        assert.equal(boxes.length, 8);
        for (const [bottom, hiddenWidth] of boxes)
            assert(bottom <= 1080 && hiddenWidth <= 1, `${name}: ends at ${bottom}, and hides ${hiddenWidth}`);
    }
});

pageTest('77 million steps can be played, and slid through', {}, async (page, shows) => {
    await page.selectOption('#examples', 'all-a');
    await page.fill('#slider', '500');
    await shows(STEPS, '8,816 225 9');
    await page.press('#slider', 'ArrowLeft');
    await shows('#clock', 'Step 8,815 of 77,734,153');
    await shows('#tree-too-large', /77,734,153 steps/);
    await page.fill('#slider', '980');
    await page.click('#play');
    await page.clock.runFor(1000);
    await shows(STEPS, '77,734,153 225 9');
    await shows('#dp-tally', /Steps saved: 77,733,928/);
    await shows('#counts li:last-child small', '65,708,928 25 25');
});

pageTest('each example runs to its end', {}, async (page, shows) => {
    const names = await page.locator('#examples optgroup option').allTextContents();
    assert(names.includes('dictionary'));
    for (const name of names) {
        await page.selectOption('#examples', name);
        await page.dispatchEvent('#to-end', 'click');
        await shows('.answer', /^(✓ Found|✗ Not found) \1 \1$/);
        await shows('#examples :checked', name);
    }
    await page.selectOption('#examples', 'A false start');
    await page.click('#to-end');
    await shows('#conclusion', /BANANAS is on the board. The cache saved \d/);
});

pageTest('bad input is explained, and stays text', {}, async (page, shows) => {
    await page.click('#play');
    await page.fill('#board', '\nABC\n\nAB');
    await shows('#error', /Line 4 of the board has 2 letters/);
    await shows('#play', 'Play');
    await page.fill('#board', 'AB\nAB');
    await page.fill('#word', '<img src=x>');
    await shows('#error', /The word has “<”/);
    assert.equal(await page.getAttribute('#word', 'aria-invalid'), 'true');
    for (const [word, answer] of [['B', /B is on the board/], ['ZA', /ZA is not on the board/]]) {
        await page.fill('#word', word);
        await shows('#error', '');
        await shows('#conclusion', answer);
    }
});

pageTest('a bad address is explained', {hash: '#board=<b>%&word=A'}, async (page, shows) => {
    await shows('#error', /Line 1 of the board has “<”/);
    assert.equal(await page.inputValue('#board'), '<b>%');
    assert.equal(await page.isVisible('.panels'), false);
    await page.selectOption('#examples', 'Four As');
    assert.equal(await page.isVisible('.panels'), true);
});

pageTest('--html opens at its word, unless the address has another', {file: written}, async (page, shows) => {
    assert.equal(await hashOf(page), '#board=CAT/ORE/DOG&word=CARROT');
    await page.goto(`${pathToFileURL(written)}#board=AA/AA&word=AAAB`);
    await page.getByText('Step 0 of 52').waitFor();
    await page.fill('#word', 'AB');
    await page.reload();
    await shows('#clock', 'Step 0 of 4');
});

for (const width of [390, 1280])
    for (const hash of ['', allAs(2, 3), allAs(5, 9), allAs(8, 15)])
        pageTest(`it fits ${width} pixels, and can be read: ${hash.slice(0, 22) || 'the first example'}`,
            {hash, viewport: {width, height: 800}, colorScheme: 'dark'}, async (page) => {
                for (const button of ['#next-hit', '#to-end']) {
                    await page.click(button);
                    assert(await page.locator('html').evaluate((html) => html.scrollWidth <= html.clientWidth));
                    const {pixels, text} = await smallestText(page);
                    assert(pixels >= 10, `“${text}” is ${pixels} pixels high`);
                }
                assert.equal(await page.locator('.idea:visible').count(), 3);
                assert(await page.locator('.listing').evaluateAll((all) =>
                    all.every((listing) => listing.scrollWidth <= listing.clientWidth)));
            });

const wideTree = {hash: allAs(2, 3), viewport: {width: 390, height: 800}};
pageTest('a wide tree follows the search, and scrolls with the arrows', wideTree, async (page, shows) => {
    await page.click('#to-end');
    const {x, width} = await page.locator('#naive-tree .current').boundingBox();
    assert(x > 0 && x + width < 390);
    const tree = page.locator('#naive-tree');
    const before = await tree.evaluate((frame) => frame.scrollLeft);
    await tree.press('ArrowLeft');
    await shows('#clock', 'Step 52 of 52');
    // The browser scrolls smoothly, by its own clock.
    for (let tries = 0; await tree.evaluate((frame) => frame.scrollLeft) >= before; tries++) {
        assert(tries < 100, 'the tree did not scroll');
        await sleep(50);
    }
});

const withoutScripts = {javaScriptEnabled: false, skip: isFirefox && 'Playwright cannot turn its scripts off'};
pageTest('without scripts it says what to use', withoutScripts, async (page) => {
    assert.equal(await page.isVisible('noscript code'), true);
    assert.equal(await page.isVisible('.panels'), false);
});
