public class Program3 {
    public int maxCoinValue(int[] cities) {
        int N = cities.length, res = 0;
        // The table is mirrored so that both sides can be read along a row.
        int[] f = new int[N * N];
        int r = -1;
        while (++r < N) {
            f[r*N+r] = cities[r];
            int s = cities[r], l = r;
            while (l-- > 0) {
                s += cities[l];
                // This finds the last wall whose west side is the poorer one.
                int p = l - 1, step = Integer.highestOneBit(r - l);
                do {
                    int q = p + step;
                    if (q < r && f[l*N+q] < f[r*N+q+1]) p = q;
                    step >>= 1;
                } while (step != 0);
                res = 0;
                if (p >= l) res = f[l*N+p];
                if (p + 2 <= r && f[r*N+p+2] > res) res = f[r*N+p+2];
                f[l*N+r] = f[r*N+l] = res + s;
            }
        }
        return res;
    }
}
