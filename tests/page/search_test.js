/* Tests of the page's model, which need no browser.  Usage: node search_test.js BUILD_FOLDER TEST */
'use strict';
const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const [build, chosen] = process.argv.slice(2);
for (const name of ['input', 'search']) {
    const filename = path.join(__dirname, `../../bench/report/page/embedded/explore_${name}.js`);
    vm.runInThisContext(fs.readFileSync(filename, 'utf8'), {filename});
}
const {readPuzzle, rowsOf, searchesOf, endingOf, recursionTree} = globalThis;

let seed = 1;
function below(limit) {
    seed = seed * 48271 % 2147483647;
    return seed % limit;
}

/** Few letters make paths meet. The fewer there are, the shorter the word, so that naive can be run. */
function seededPuzzle(longestSide, shorterBy) {
    const alphabet = 'ABCD'.slice(0, 1 + below(4));
    const letters = (count) => Array.from({length: count}, () => alphabet[below(alphabet.length)]).join('');
    const cols = 1 + below(longestSide);
    const rows = Array.from({length: 1 + below(longestSide)}, () => letters(cols));
    const length = 1 + below([7, 10, 13, 16][alphabet.length - 1] - shorterBy);
    return readPuzzle(rows.join('/'), letters(length - 1) + (below(3) ? letters(1) : 'Z'));
}

const describe = (puzzle) => `${rowsOf(puzzle).join('/')} ${puzzle.word}`;

/** has_word as in naive.c or dp.c, which records the path, the counts and how each step ends. */
function record({rows, cols, cells, word}, useCache) {
    const counts = Array.from({length: word.length - 1}, () => Array(cells.length).fill(0));
    const steps = [];
    const hits = [];
    const endings = [];
    function hasWord(y, x, before) {
        const [cell, n] = [y * cols + x, before.length];
        if (y < 0 || y >= rows || x < 0 || x >= cols || cells[cell] !== word[n]) return false;
        if (n === word.length - 1) {
            steps.at(-1)?.path.push(cell);
            if (n > 0) endings[steps.length - 1] = 'found';
            return true;
        }
        if (useCache && counts[n][cell]) {
            hits.push({step: steps.length, n, cell, from: before.at(-1)});
            return false;
        }
        counts[n][cell]++;
        if (steps.at(-1)?.path.length === n) endings[steps.length - 1] = 'deeper';
        endings.push('back');
        steps.push({path: [...before, cell], counts: counts.map((times) => [...times])});
        return [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) =>
            (dy || dx) && hasWord(y + dy, x + dx, [...before, cell])));
    }
    [...cells].some((_, cell) => hasWord(Math.floor(cell / cols), cell % cols, []));
    return {steps, hits, endings};
}

const smallPuzzles = () => Array.from({length: 300}, () => seededPuzzle(4, 3));

const tests = {
    totals() {
        const puzzles = Array.from({length: 500}, () => seededPuzzle(8, 0));
        const input = puzzles.map(describe).join('\n');
        const lines = execFileSync(path.join(build, 'count-steps'), {input, encoding: 'utf8'}).split('\n');
        const all = puzzles.map(searchesOf);
        all.forEach((searches, i) => {
            const line = Object.values(searches)
                .map(({name, found, total}) => `${name} ${found ? 'YES' : 'NO'} ${total}; `).join('');
            assert.equal(`${describe(puzzles[i])}: ${line}`, `${describe(puzzles[i])}: ${lines[i]}`);
        });
        const share = (test) => all.filter(test).length / all.length;
        assert(share(({naive}) => naive.found) > 0.2, 'too few words are there');
        assert(share(({naive, dp}) => !naive.found && naive.total > dp.total) > 0.2, 'too few searches repeat');
        assert(share(({naive, dp}) => naive.found && naive.total > dp.total) > 0, 'no repeat comes before a yes');
    },

    largest() {
        const [board, word] = [Array(8).fill('A'.repeat(8)).join('/'), `${'A'.repeat(15)}B`];
        const {naive, dp} = searchesOf(readPuzzle(board, word));
        const output = execFileSync(path.join(build, 'boggle-bench'),
            ['solve', '--board', board, '--explain', word], {encoding: 'utf8'});
        assert.equal(`naive ${naive.total.toLocaleString('en-US')}, dp ${dp.total}.`,
            /States expanded: (.*)/.exec(output)[1]);
        for (const step of [1, 77734153, naive.total - 1, naive.total])
            assert.equal(naive.at(step).counts.flat().reduce((sum, times) => sum + times), step);
    },

    steps() {
        for (const puzzle of smallPuzzles()) {
            const {naive, dp, bitset} = searchesOf(puzzle);
            for (const search of [naive, dp]) {
                const {steps, hits, endings} = record(puzzle, search === dp);
                assert.equal(search.total, steps.length);
                steps.forEach((wanted, i) => {
                    const moment = search.at(i + 1);
                    assert.deepEqual({path: moment.path, counts: moment.counts}, wanted);
                    assert.equal(endingOf(search, moment), endings[i]);
                    assert.deepEqual(moment.hits.map(({step, n, cell, from}) => ({step, n, cell, from})),
                        hits.filter((hit) => hit.step <= i + 1));
                });
            }
            if (!dp.found) assert.deepEqual(bitset.at(bitset.total).counts, dp.at(dp.total).counts);
        }
    },

    savings() {
        for (const searches of smallPuzzles().map(searchesOf)) {
            const {naive, dp} = searches;
            const {hits} = dp.at(dp.total);
            const nodes = recursionTree(searches);
            const sizeOf = (top) => nodes.filter((node) => node.parent === top)
                .reduce((sum, child) => sum + sizeOf(child), 1);
            assert.equal(hits.reduce((sum, hit) => sum + hit.saves, dp.total), naive.total);
            assert.equal(nodes.filter((node) => !node.skipped).length, dp.total);
            assert.deepEqual(hits, nodes.filter((node) => node.hit).map((node) =>
                ({step: node.dpStep, n: node.n, cell: node.cell, from: node.parent.cell, saves: sizeOf(node)})));
        }
    },

    rows() {
        for (const board of ['CAT ORE', 'C A T\nO R E', 'CAT,ORE;DOG', 'C,A,T/O,R,E', 'CA\tTO\nRE DO']) {
            execFileSync(path.join(build, 'boggle-bench'),
                ['solve', '--board', board, '--explain', '--html', 'page.html', 'A'], {stdio: 'pipe'});
            assert.equal(rowsOf(readPuzzle(board, 'A')).join('/'),
                /<body data-board="([^"]*)"/.exec(fs.readFileSync('page.html', 'utf8'))[1]);
        }
    },

    input() {
        assert.deepEqual(readPuzzle(' c a t\r\n\nORE/dog/', ' Care '),
            {rows: 3, cols: 3, cells: 'CATOREDOG', word: 'CARE'});
        for (const [board, word, field, message] of [
            [' / ', 'A', 'board', /Type a board/],
            ['AB/C', 'A', 'board', /Row 2 of the board has 1 letter, but the first row has 2/],
            ['\nAB\r\n \nC', 'A', 'board', /Line 4 of the board has 1 letter/],
            ['CAT OR', 'A', 'board', /Row 2 of the board has 2 letters/],
            ['AB/C3', 'A', 'board', /Row 2 of the board has “3”/],
            ['Aß', 'A', 'board', /“ß”/],
            ['A'.repeat(9), 'A', 'board', /9 letters.* up to 8/],
            ['A/'.repeat(9), 'A', 'board', /9 rows.* up to 8/],
            ['A', '', 'word', /Type a word/],
            ['A', 'A B', 'word', /a space/],
            ['A', 'A😀', 'word', /“😀”/],
            ['A', 'A'.repeat(17), 'word', /17 letters.* up to 16/],
        ]) assert.throws(() => readPuzzle(board, word), {field, message});
    },
};

tests[chosen]();
