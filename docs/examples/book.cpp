// The textbook's form: a function that asks whether a word starts at one cell of a global board.
// It needs no main. boggle-bench finds the board, fills it, and tries every start cell.
#include <string>
using namespace std;

char board[5][5];

bool hasWord(int y, int x, const string &word) {
    bool isOutside = y < 0 || y >= 5 || x < 0 || x >= 5;
    if (isOutside || board[y][x] != word.front()) return false;
    if (word.length() == 1) return true;
    string rest = word.substr(1);
    for (int nextY = y - 1; nextY <= y + 1; nextY++)
        for (int nextX = x - 1; nextX <= x + 1; nextX++)
            if ((nextY != y || nextX != x) && hasWord(nextY, nextX, rest)) return true;
    return false;
}
