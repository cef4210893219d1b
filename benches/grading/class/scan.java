/** Cubic: it scans from the west to the crossing. */
final class Program3 {
    int maxCoinValue(int[] taxes) {
        int n = taxes.length;
        int[] before = new int[n + 1];
        int[][] worth = new int[n + 1][n + 1];
        for (int city = 0; city < n; city++) {
            before[city + 1] = before[city] + taxes[city];
            worth[city][city + 1] = taxes[city];
        }
        for (int size = 2; size <= n; size++) {
            for (int first = 0; first + size <= n; first++) {
                int end = first + size;
                int wall = first + 1;
                while (wall < end && worth[first][wall] < worth[wall][end]) {
                    wall++;
                }
                int best = Math.max(worth[first][wall - 1], worth[wall][end]);
                worth[first][end] = before[end] - before[first] + best;
            }
        }
        return worth[0][n] - before[n];
    }
}
