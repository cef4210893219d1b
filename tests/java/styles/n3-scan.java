/** It scans from the west, and stops at the crossing. */
public class Program3 {
    public int maxCoinValue(int[] taxes) {
        int cities = taxes.length;
        int[] before = new int[cities + 1];
        for (int city = 0; city < cities; city++) {
            before[city + 1] = before[city] + taxes[city];
        }
        // Each worth is stored on both sides of the diagonal, so that a scan reads two rows.
        int[][] worth = new int[cities + 1][cities + 1];
        for (int first = cities - 1; first >= 0; first--) {
            for (int end = first + 1; end <= cities; end++) {
                int best = 0;
                for (int wall = first + 1; wall < end; wall++) {
                    int west = worth[first][wall];
                    int east = worth[end][wall];
                    best = Math.max(best, Math.min(west, east));
                    if (west >= east) {
                        break;
                    }
                }
                worth[first][end] = before[end] - before[first] + best;
                worth[end][first] = worth[first][end];
            }
        }
        return worth[0][cities] - before[cities];
    }
}
