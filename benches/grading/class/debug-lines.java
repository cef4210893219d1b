/** Quadratic, but slowed by the lines that it prints. */
final class Program3 {
    int maxCoinValue(int[] taxes) {
        int n = taxes.length;
        int[][] worth = new int[n + 1][n + 1];
        int total = 0;
        for (int first = n - 1; first >= 0; first--) {
            total = taxes[first];
            worth[first][first + 1] = total;
            int wall = first + 1;
            for (int end = first + 2; end <= n; end++) {
                total += taxes[end - 1];
                while (wall < end && worth[first][wall] < worth[wall][end]) {
                    wall++;
                }
                worth[first][end] = total + Math.max(worth[first][wall - 1], worth[wall][end]);
                if (end % 4 == 0) {
                    System.out.println("cell " + first + " " + end + " is done");
                }
            }
        }
        return worth[0][n] - total;
    }
}
