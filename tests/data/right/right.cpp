#include <iostream>
#include <set>
#include <string>
#include <vector>

static bool traces(const std::vector<std::string> &board, const std::string &word) {
    std::set<int> live;
    for (size_t n = 0; n < word.size(); n++) {
        std::set<int> next;
        for (int to = 0; to < 25; to++) {
            if (board.at(to / 5).at(to % 5) != word[n]) continue;
            if (n == 0) next.insert(to);
            for (int from : live)
                if (from != to && abs(from / 5 - to / 5) < 2 && abs(from % 5 - to % 5) < 2) next.insert(to);
        }
        live = next;
    }
    return !live.empty();
}

int main() {
    int cases, words;
    for (std::cin >> cases; cases > 0; cases--) {
        std::vector<std::string> board(5);
        for (auto &row : board) std::cin >> row;
        std::string word;
        for (std::cin >> words; words-- && std::cin >> word;)
            std::cout << word << (traces(board, word) ? " YES\n" : " NO\n");
    }
}
