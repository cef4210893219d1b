/** It finds the crossing by binary search. */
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
                int low = first + 1;
                int high = end;
                while (low < high) {
                    int wall = (low + high) / 2;
                    if (worth[first][wall] < worth[wall][end]) {
                        low = wall + 1;
                    } else {
                        high = wall;
                    }
                }
                int best = Math.max(worth[first][low - 1], worth[low][end]);
                worth[first][end] = before[end] - before[first] + best;
            }
        }
        return worth[0][n] - before[n];
    }
}
