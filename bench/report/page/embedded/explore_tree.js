/* Draws the recursion tree twice: as naive searches it, and with what the cache cuts off for dp. */
/* global byId, svgElement, setText, recursionTree, cellName, counted */
/* exported treeView */
'use strict';

/** A tree with more nodes than this is too wide to follow by eye. */
const MOST_NODES = 150;
/** Sizes in pixels. The letters of the word are in the margin. */
const TREE = {width: 28, height: 18, across: 33, down: 37, margin: 34};

/**
 * Each leaf has a column of its own, and a parent is over the middle of its children.
 * @param {TreeNode[]} nodes
 * @returns {(node: TreeNode) => Point}
 */
function layOutTree(nodes) {
    const leaves = nodes.filter((node, i) => nodes[i + 1]?.parent !== node);
    /** @type {(node: TreeNode) => number} */
    const columnOf = (node) => {
        const children = nodes.filter((child) => child.parent === node);
        if (children.length === 0) return leaves.indexOf(node);
        return (columnOf(children[0]) + columnOf(children[children.length - 1])) / 2;
    };
    return (node) => ({
        x: TREE.margin + (columnOf(node) + 0.5) * TREE.across,
        y: TREE.height / 2 + 3 + node.n * TREE.down,
    });
}

/**
 * A node, with the line from its parent, and the label of its cache hit if it has one.
 * @param {Puzzle} puzzle
 * @param {TreeNode} node
 * @param {(node: TreeNode) => Point} placeOf
 */
function drawNode(puzzle, node, placeOf) {
    const {x, y} = placeOf(node);
    const {width, height, down} = TREE;
    const group = svgElement('g', {transform: `translate(${x} ${y})`});
    if (node.parent)
        group.append(svgElement('line',
            {x1: placeOf(node.parent).x - x, y1: height / 2 - down, x2: 0, y2: -height / 2}));
    group.append(
        svgElement('rect', {x: -width / 2, y: -height / 2, width, height, rx: 5}),
        svgElement('text', {}, cellName(puzzle, node.cell)));
    if (node.hit)
        group.append(svgElement('g', {class: 'saving'},
            svgElement('rect', {x: -13, y: -height / 2 - 14, width: 26, height: 13, rx: 6.5}),
            svgElement('text', {y: -height / 2 - 7.5}, `−${node.hit.saves}`)));
    return group;
}

/**
 * @param {Search} search naive or dp
 * @param {TreeNode[]} nodes
 * @returns {View}
 */
function oneTreeView({name, puzzle, total, found}, nodes) {
    const placeOf = layOutTree(nodes);
    const groups = nodes.map((node) => drawNode(puzzle, node, placeOf));
    const places = nodes.map(placeOf);
    const width = Math.max(...places.map(({x}) => x)) + TREE.across / 2;
    const height = Math.max(...places.map(({y}) => y)) + TREE.height / 2 + 3;
    const letters = [...new Map(nodes.map((node, i) => [node.n, places[i].y]))].map(([n, y]) =>
        svgElement('text', {class: 'axis', x: 0, y}, `${n + 1} ${puzzle.word[n]}`));
    const frame = byId(`${name}-tree`, HTMLElement);
    frame.replaceChildren(svgElement('svg', {
        viewBox: `0 0 ${width} ${height}`,
        style: `--width: ${width}px`,
        role: 'img',
        'aria-label': `The recursion tree of ${name}, which takes ${counted(total, 'step')}`,
    }, ...letters, ...groups));

    const stepOf = (/** @type {TreeNode} */ node) => (name === 'dp' ? node.dpStep : node.naiveStep);
    const isSkipped = (/** @type {TreeNode} */ node) => name === 'dp' && node.skipped;
    return (clock) => {
        const step = found ? Math.min(clock, total) : clock;
        const current = nodes.find((node) => stepOf(node) === step);
        const path = new Set();
        for (let node = current?.parent; node; node = node.parent) path.add(node);
        const kindOf = (/** @type {TreeNode} */ node) => {
            if (isSkipped(node)) return stepOf(node) <= step ? 'skipped cut' : 'skipped';
            if (node === current) return 'current';
            if (path.has(node)) return 'earlier';
            return stepOf(node) < step ? 'done' : 'waiting';
        };
        nodes.forEach((node, i) => groups[i].setAttribute('class', `node ${kindOf(node)}`));
        // A tree that is wider than its frame keeps this step in the middle.
        if (current) frame.scrollLeft = placeOf(current).x / width * frame.scrollWidth - frame.clientWidth / 2;
    };
}

/**
 * @param {Searches} searches
 * @returns {View}
 */
function treeView(searches) {
    const {naive, dp} = searches;
    const fits = naive.total > 0 && naive.total <= MOST_NODES;
    byId('tree-section', HTMLElement).hidden = naive.total === 0;
    byId('tree-drawings', HTMLElement).hidden = !fits;
    setText(byId('tree-too-large', HTMLElement), fits ? '' :
        `naive takes ${counted(naive.total, 'step')} here, and the tree is drawn for up to ${MOST_NODES}. ` +
        'To see it, try a shorter word or a smaller board.');
    const nodes = fits ? recursionTree(searches) : [];
    const views = fits ? [naive, dp].map((search) => oneTreeView(search, nodes)) : [];
    return (clock) => views.forEach((show) => show(clock));
}
