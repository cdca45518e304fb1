/* Gives the lecture of the reference run: on a projector, on a phone and on paper. */
'use strict';
const assert = require('node:assert/strict');
const path = require('node:path');
const {folder, isFirefox, program, testsOf, smallestText} = require('./browser.js');

const run = path.join(folder, 'talk');
program('report', 'results/reference', '--workloads', 'all-a,planted,random', '--slides', '--out', run);
const pageTest = testsOf(path.join(run, 'slides.html'));
const SLIDES = ['problem', 'recursion', 'trap', 'why', 'cache', 'steps', 'time', 'cost', 'bitset'];

const slideInView = (page) => page.locator('section').evaluateAll((all) =>
    all.find((slide) => Math.abs(slide.getBoundingClientRect().top) < 1)?.id);

/** The parts of slides that overlap each other, or stick out of their slide. */
const misplacedParts = (page) => page.locator('section').evaluateAll((all) => all.flatMap((slide) => {
    const frame = slide.getBoundingClientRect();
    const boxes = [...slide.children].map((part) => part.getBoundingClientRect());
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return boxes.filter((box, i) => box.right > frame.right || box.bottom > frame.bottom ||
        boxes.slice(0, i).some((other) => overlap(box, other))).map(() => slide.id);
}));

for (const [width, height] of [[1920, 1080], [1024, 768]])
    pageTest(`the keys move, and slides fit ${width} pixels`, {viewport: {width, height}}, async (page) => {
        for (const name of SLIDES) {
            assert.equal(await slideInView(page), name);
            await page.keyboard.press('ArrowRight');
        }
        await page.keyboard.press('ArrowLeft');
        assert.equal(await slideInView(page), 'cost');
        await page.keyboard.press('Home');
        assert.equal(await slideInView(page), 'problem');
        assert.deepEqual(await misplacedParts(page), []);
        assert(await page.locator('img').evaluateAll((all) => all.every((image) => image.naturalWidth > 0)));
    });

pageTest('it fits a phone, and can be read', {viewport: {width: 390, height: 800}}, async (page) => {
    assert(await page.locator('html').evaluate((html) => html.scrollWidth <= html.clientWidth));
    assert.deepEqual(await misplacedParts(page), []);
    const {pixels, text} = await smallestText(page);
    assert(pixels >= 10, `“${text}” is ${pixels} pixels high`);
});

for (const [width, height] of [[640, 360], [390, 800], [680, 900]])
    pageTest(`the boards of the repeated steps lie as a window of ${width} by ${height} does`,
        {viewport: {width, height}}, async (page) => {
            const isWide = await page.locator('#why img').evaluate(async (image) => {
                await image.decode();
                return image.naturalWidth > image.naturalHeight;
            });
            assert.equal(isWide, width > height);
        });

const onPaper = {skip: isFirefox && 'only Chromium can be asked for a PDF'};
pageTest('each slide is a page of the PDF', onPaper, async (page) => {
    const pdf = (await page.pdf({preferCSSPageSize: true})).toString('latin1');
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, SLIDES.length);
});
