const lines = require("fs").readFileSync(0, "utf8").split("\n");
const cells = [...Array(25).keys()];
const near = (a, b) => a != b && Math.abs(((a / 5) | 0) - ((b / 5) | 0)) < 2 && Math.abs((a % 5) - (b % 5)) < 2;

const answers = [];
for (let cases = +lines.shift(); cases > 0; cases--) {
    const board = lines.splice(0, 5).join("");
    for (const word of lines.splice(0, +lines.shift())) {
        let live = cells.filter((cell) => board[cell] == word[0]);
        for (const letter of word.slice(1))
            live = cells.filter((to) => board[to] == letter && live.some((from) => near(from, to)));
        answers.push(word + (live.length ? " YES" : " NO"));
    }
}
console.log(answers.join("\n"));
