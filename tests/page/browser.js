/* What the tests in a browser share. .ci/page runs them, and sets PROGRAM and BROWSER to two paths.
 * A page's clock is a fake one, so no test depends on how fast the machine is. */
'use strict';
const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const {test, before, after} = require('node:test');
const {pathToFileURL} = require('node:url');
const {chromium, firefox} = require('playwright-core');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'boggle-page-'));
const isFirefox = process.env.BROWSER.includes('firefox');
let browser;

before(async () => {
    const executablePath = process.env.BROWSER;
    // The channel moz-firefox drives an ordinary Firefox, through WebDriver BiDi.
    browser = await (isFirefox ? firefox.launch({executablePath, channel: 'moz-firefox'}) : chromium.launch({
        executablePath,
        args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
            '--disable-component-update', '--disable-sync'],
    }));
});

after(async () => {
    await browser?.close();
    fs.rmSync(folder, {recursive: true});
});

function program(...words) {
    execFileSync(process.env.PROGRAM, words, {stdio: 'pipe'});
}

/** Declares tests of a page. Each also fails on any console message, exception or request for another file. */
function testsOf(usualFile) {
    return (name, {file = usualFile, hash = '', skip, ...options}, body) => test(name, {skip}, async () => {
        const page = await browser.newPage(options);
        const address = pathToFileURL(file).href;
        const problems = [];
        page.on('console', (message) => problems.push(message.text()));
        page.on('pageerror', (error) => problems.push(error.message));
        page.on('request', (request) => [address, 'data:'].some((start) => request.url().startsWith(start)) ||
            problems.push(request.url()));
        if (options.javaScriptEnabled !== false) {
            await page.clock.install({time: 0});
            await page.clock.pauseAt(1e9);
        }
        await page.goto(address + hash);
        await body(page, async (selector, wanted) => {
            const text = (await page.locator(selector).allTextContents()).join(' ');
            (wanted instanceof RegExp ? assert.match : assert.equal)(text, wanted);
        });
        await page.close();
        assert.deepEqual(problems, []);
    });
}

/** The smallest visible text, as it is scaled on the screen. That of the charts counts too. */
function smallestText(page) {
    return page.locator('body').evaluate((body) => {
        const sizes = [...body.querySelectorAll('*')].flatMap((element) => {
            const {width} = element.getBoundingClientRect();
            if (width === 0) return [];
            if (element.matches('img')) {
                const svg = atob(element.currentSrc.split(',')[1]);
                const scale = width / svg.match(/width="(\d+)"/)[1];
                return [...svg.matchAll(/font-size="([\d.]+)"/g)].map(([, size]) =>
                    ({pixels: size * scale, text: element.alt}));
            }
            if (![...element.childNodes].some((node) => node.data?.trim())) return [];
            const size = parseFloat(body.ownerDocument.defaultView.getComputedStyle(element).fontSize);
            return [{pixels: size * (element.getScreenCTM?.().a ?? 1), text: element.textContent}];
        });
        return sizes.reduce((least, size) => (size.pixels < least.pixels ? size : least));
    });
}

module.exports = {folder, isFirefox, program, testsOf, smallestText};
