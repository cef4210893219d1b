public class Program3 {
    public int maxCoinValue(int[] cities) {
        int n = cities.length;
        if (n < 2) return 0;
        int[] pre = new int[n + 1];
        for (int i = 0; i < n; i++) pre[i + 1] = pre[i] + cities[i];

        // Row d holds the tax plus the future income of every stretch of d + 1 cities.
        int[][] diag = new int[n][];
        diag[0] = cities.clone();
        // Each start remembers how far east its wall was on the previous diagonal.
        int[] offset = new int[n];
        for (int d = 1; d < n; d++) {
            diag[d] = new int[n - d];
            for (int i = 0; i + d < n; i++) {
                int t = offset[i];
                while (t < d - 1 && diag[t][i] < diag[d - t - 1][i + t + 1]) t++;
                offset[i] = t;
                int best = Math.min(diag[t][i], diag[d - t - 1][i + t + 1]);
                if (t > 0) best = Math.max(best, Math.min(diag[t - 1][i], diag[d - t][i + t]));
                diag[d][i] = best + pre[i + d + 1] - pre[i];
            }
        }
        return diag[n - 1][0] - pre[n];
    }
}
