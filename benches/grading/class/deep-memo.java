/** Right and quadratic, by a recursion that is too deep for Java's usual stack. */
final class Program3 {
    private int[] before;
    private int[][] worths;
    private short[][] crossings;

    int maxCoinValue(int[] taxes) {
        int n = taxes.length;
        before = new int[n + 1];
        worths = new int[n + 1][n + 1];
        crossings = new short[n + 1][n + 1];
        for (int city = 0; city < n; city++) {
            before[city + 1] = before[city] + taxes[city];
        }
        return worth(0, n, 8) - before[n];
    }

    /** Each call stands for several, as with a helper, a stream and a lambda between them. */
    private int worth(int first, int end, int detours) {
        if (first < end && worths[first][end] == 0) {
            if (detours > 0) {
                return worth(first, end, detours - 1);
            }
            worth(first, end - 1, 8);
            int wall = Math.max(first + 1, crossings[first][end - 1]);
            while (wall < end && worth(first, wall, 8) < worth(wall, end, 8)) {
                wall++;
            }
            crossings[first][end] = (short) wall;
            int best = Math.max(worth(first, wall - 1, 8), worth(wall, end, 8));
            worths[first][end] = before[end] - before[first] + best;
        }
        return worths[first][end];
    }
}
