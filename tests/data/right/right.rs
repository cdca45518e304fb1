fn near(a: usize, b: usize) -> bool {
    a != b && (a / 5).abs_diff(b / 5) < 2 && (a % 5).abs_diff(b % 5) < 2
}

fn main() {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    let mut line = || lines.next().unwrap();
    for _ in 0..line().parse::<u32>().unwrap() {
        let board: Vec<u8> = (0..5).flat_map(|_| line().into_bytes()).collect();
        for _ in 0..line().parse::<u32>().unwrap() {
            let word = line();
            let mut live: Vec<usize> = Vec::new();
            for (n, letter) in word.bytes().enumerate() {
                live = (0..25)
                    .filter(|&to| board[to] == letter && (n == 0 || live.iter().any(|&from| near(from, to))))
                    .collect();
            }
            println!("{} {}", word, if live.is_empty() { "NO" } else { "YES" });
        }
    }
}
