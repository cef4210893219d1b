/** A memoised recursion, which resumes each search at the crossing of a shorter territory. */
public class Program3 {
    private int[] before;
    private int[][] worths;
    private short[][] crossings;

    public int maxCoinValue(int[] taxes) {
        int cities = taxes.length;
        before = new int[cities + 1];
        worths = new int[cities + 1][cities + 1];
        crossings = new short[cities + 1][cities + 1];
        for (int city = 0; city < cities; city++) {
            before[city + 1] = before[city] + taxes[city];
        }
        return worth(0, cities) - before[cities];
    }

    private int worth(int first, int end) {
        if (first == end || worths[first][end] != 0) {
            return worths[first][end];
        }
        worth(first, end - 1);
        int wall = Math.max(first + 1, crossings[first][end - 1]);
        while (wall < end && worth(first, wall) < worth(wall, end)) {
            wall++;
        }
        crossings[first][end] = (short) wall;
        int best = Math.max(worth(first, wall - 1), worth(wall, end));
        worths[first][end] = before[end] - before[first] + best;
        return worths[first][end];
    }
}
