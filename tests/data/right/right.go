package main

import (
	"bufio"
	"fmt"
	"os"
)

func near(a, b int) bool {
	y, x := a/5-b/5, a%5-b%5
	return a != b && y*y < 2 && x*x < 2
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var cases, words int
	for fmt.Fscan(in, &cases); cases > 0; cases-- {
		var board, word string
		for row := 0; row < 5; row++ {
			fmt.Fscan(in, &word)
			board += word
		}
		for fmt.Fscan(in, &words); words > 0; words-- {
			fmt.Fscan(in, &word)
			live := 0
			for n := range word {
				next := 0
				for to := 0; to < 25; to++ {
					for from := 0; from < 25 && board[to] == word[n]; from++ {
						if n == 0 || live>>from&1 != 0 && near(from, to) {
							next |= 1 << to
						}
					}
				}
				live = next
			}
			fmt.Println(word, map[bool]string{true: "YES", false: "NO"}[live != 0])
		}
	}
}
