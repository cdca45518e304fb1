/* Reads the report of the reference run on a laptop, on a phone and on paper. */
'use strict';
const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const {folder, isFirefox, program, testsOf, smallestText} = require('./browser.js');

const [whole, handout, chartless, versions] =
    ['whole', 'handout', 'chartless', 'versions'].map((name) => path.join(folder, name, 'report.html'));
program('report', 'results/reference', '--out', path.dirname(whole));
program('report', 'results/reference', '--solvers', 'naive,dp', '--out', path.dirname(handout));
execFileSync(path.resolve(process.env.PROGRAM), ['report', 'results/reference', '--out', path.dirname(chartless)],
    {stdio: 'pipe', env: {PATH: '/none'}});

/* The same run, as if the solvers were a user's programs. */
fs.mkdirSync(path.dirname(versions));
for (const file of ['meta.csv', 'samples.csv']) {
    const text = fs.readFileSync(`results/reference/${file}`, 'utf8');
    fs.writeFileSync(path.join(path.dirname(versions), file),
        text.replace(/^solver:/gm, 'program:').replaceAll('dp-iterative', 'my_fourth_try_with_a_table_of_states'));
}
program('report', path.dirname(versions));
const pageTest = testsOf(whole);

async function assertLegible(page) {
    const {pixels, text} = await smallestText(page);
    assert(pixels >= 10, `“${text}” is ${pixels} pixels high`);
}

const views = [['it', whole, 390], ['it', whole, 1280], ['a table of versions', versions, 390]];
for (const [name, file, width] of views)
    pageTest(`${name} fits ${width} pixels, legibly`, {file, viewport: {width, height: 800}}, async (page) => {
        await page.locator('details').evaluateAll((all) => all.forEach((fold) => fold.toggleAttribute('open')));
        assert(await page.locator('img').count() > 4);
        assert(await page.locator('html').evaluate((html) => html.scrollWidth <= html.clientWidth));
        await assertLegible(page);
        const cutOff = await page.locator('.table, figure:has(source)').evaluateAll((all) =>
            all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent));
        assert.deepEqual(cutOff, []);
        const numbers = page.locator('td.number:not(:empty) + td.number:not(:empty)');
        const gaps = await numbers.evaluateAll((cells) => cells.map((cell) => {
            const [left, right] = [cell.previousSibling, cell].map((one) => {
                const range = one.ownerDocument.createRange();
                range.selectNodeContents(one);
                return range.getBoundingClientRect();
            });
            return right.top < left.bottom - 1 ? right.left - left.right : Infinity; // a long row wraps
        }));
        assert(gaps.length > 0 && Math.min(...gaps) >= 10, 'two columns run together');
    });

for (const [format, width] of [['A4', 733], ['Letter', 755]])
    pageTest(`naive and dp make a handout of at most four pages of ${format}`,
        {file: handout, viewport: {width, height: 800}, skip: isFirefox && 'only Chromium can be asked for a PDF'},
        async (page) => {
            const pages = (await page.pdf({format})).toString('latin1').match(/\/Type \/Page\b/g).length;
            assert(pages <= 4, `it has ${pages} pages`);
            await page.emulateMedia({media: 'print'});
            await assertLegible(page);
        });

pageTest('its link needs no other file', {}, async (page) => {
    const links = await page.locator('a').evaluateAll((all) => all.map(({href, download}) => [download, href]));
    const explore = fs.readFileSync(path.join(path.dirname(whole), 'explore.html'), 'base64');
    assert.deepEqual(links, [['explore.html', `data:text/html;base64,${explore}`]]);
});

pageTest('each character of the text curve is in its column', {file: chartless}, async (page) => {
    const widths = await page.locator('pre', {hasText: '┤'}).first().evaluate((pre) => {
        const range = pre.ownerDocument.createRange();
        return [...pre.childNodes].filter((node) => !node.textContent.includes('\n')).map((node) => {
            range.selectNode(node);
            return (node.data ? range : node).getBoundingClientRect().width / node.textContent.length;
        });
    });
    assert(widths.length > 100 && Math.max(...widths) - Math.min(...widths) < 0.1);
});
