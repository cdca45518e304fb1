package algospot.boggle;

import java.io.*;

/* The public class Main { is in a comment, and "class Other {" in a string. */
class Grid {
    static final String DECOY = "class Other {";

    static boolean traces(String board, String word) {
        int live = 0;
        for (int n = 0; n < word.length(); n++) {
            int next = 0;
            for (int to = 0; to < 25; to++)
                for (int from = 0; from < 25 && board.charAt(to) == word.charAt(n); from++) {
                    boolean near = from != to && Math.abs(from / 5 - to / 5) < 2 && Math.abs(from % 5 - to % 5) < 2;
                    if (n == 0 || near && (live >> from & 1) != 0) next |= 1 << to;
                }
            live = next;
        }
        return live != 0;
    }
}

public class BoggleGame {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
            String board = "";
            for (int row = 0; row < 5; row++) board = board.concat(in.readLine());
            for (int words = Integer.parseInt(in.readLine()); words > 0; words--) {
                String word = in.readLine();
                out.append(word).append(Grid.traces(board, word) ? " YES\n" : " NO\n");
            }
        }
        System.out.print(out);
    }
}
