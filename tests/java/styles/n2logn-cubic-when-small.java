/** It tries every wall for up to 500 cities, and uses a binary search for more. */
public class Program3 {
    private static final int MOST_CITIES_FOR_EVERY_WALL = 500;

    public int maxCoinValue(int[] taxes) {
        int cities = taxes.length;
        int[] before = new int[cities + 1];
        int[][] worth = new int[cities + 1][cities + 1];
        for (int city = 0; city < cities; city++) {
            before[city + 1] = before[city] + taxes[city];
        }
        for (int first = cities - 1; first >= 0; first--) {
            for (int end = first + 1; end <= cities; end++) {
                int best = cities <= MOST_CITIES_FOR_EVERY_WALL
                        ? tryEveryWall(worth, first, end)
                        : search(worth, first, end);
                worth[first][end] = before[end] - before[first] + best;
            }
        }
        return worth[0][cities] - before[cities];
    }

    private static int tryEveryWall(int[][] worth, int first, int end) {
        int best = 0;
        for (int wall = first + 1; wall < end; wall++) {
            best = Math.max(best, Math.min(worth[first][wall], worth[wall][end]));
        }
        return best;
    }

    private static int search(int[][] worth, int first, int end) {
        int best = 0;
        int low = first + 1;
        int high = end - 1;
        while (low <= high) {
            int wall = (low + high) / 2;
            best = Math.max(best, Math.min(worth[first][wall], worth[wall][end]));
            if (worth[first][wall] < worth[wall][end]) {
                low = wall + 1;
            } else {
                high = wall - 1;
            }
        }
        return best;
    }
}
