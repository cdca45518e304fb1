NEAR = [{b for b in range(25) if a != b and abs(a // 5 - b // 5) < 2 and abs(a % 5 - b % 5) < 2}
        for a in range(25)]

for case in range(int(input())):
    board = "".join(input() for row in range(5))
    for _ in range(int(input())):
        word = input()
        live = {cell for cell in range(25) if board[cell] == word[0]}
        for letter in word[1:]:
            live = {to for to in range(25) if board[to] == letter and not live.isdisjoint(NEAR[to])}
        print(word, "YES" if live else "NO")
