public class Program3 {
    private int[][] cache;
    private int[] prefix;

    public int maxCoinValue(int[] cities) {
        if (cities == null || cities.length == 0) {
            return 0;
        }
        prefix = new int[cities.length + 1];
        for (int i = 0; i < cities.length; i++) {
            prefix[i + 1] = prefix[i] + cities[i];
        }
        cache = new int[cities.length][cities.length];
        return opt(0, cities.length - 1);
    }

    private int sum(int i, int j) {
        return prefix[j + 1] - prefix[i];
    }

    // Taxes are positive, so a zero in the cache means that the entry is not known yet.
    private int opt(int i, int j) {
        if (i == j || cache[i][j] > 0) {
            return cache[i][j];
        }
        int low = i;
        int high = j - 1;
        int best = 0;
        while (low <= high) {
            int mid = low + (high - low) / 2;
            int left = sum(i, mid) + opt(i, mid);
            int right = sum(mid + 1, j) + opt(mid + 1, j);
            best = Math.max(best, Math.min(left, right));
            if (left < right) {
                low = mid + 1;
            } else if (left > right) {
                high = mid - 1;
            } else {
                break;
            }
        }
        cache[i][j] = best;
        return best;
    }
}
