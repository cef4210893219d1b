public class Program3
{
    private static final int SMALL = 40;
    private long[][] opt;
    private long[] sums;

    public int maxCoinValue(int[] cities)
    {
        int n = cities.length;
        if (n == 0)
        {
            return 0;
        }
        opt = new long[n][n];
        sums = new long[n + 1];
        for (int i = 1; i <= n; i++)
        {
            sums[i] = sums[i - 1] + cities[i - 1];
        }
        // I trust my first version more, so it still handles the small cases.
        if (n <= SMALL)
        {
            slowWay(n);
        }
        else
        {
            fastWay(n);
        }
        return (int) opt[0][n - 1];
    }

    private long keep(int a, int b)
    {
        return sums[b + 1] - sums[a] + opt[a][b];
    }

    private void slowWay(int n)
    {
        for (int len = 2; len <= n; len++)
        {
            for (int i = 0; i + len <= n; i++)
            {
                int j = i + len - 1;
                for (int k = i; k < j; k++)
                {
                    opt[i][j] = Math.max(opt[i][j], Math.min(keep(i, k), keep(k + 1, j)));
                }
            }
        }
    }

    private void fastWay(int n)
    {
        for (int i = n - 2; i >= 0; i--)
        {
            int k = i;
            for (int j = i + 1; j < n; j++)
            {
                while (k + 1 < j && keep(i, k + 1) <= keep(k + 2, j))
                {
                    k++;
                }
                for (int c = k; c <= k + 1 && c < j; c++)
                {
                    opt[i][j] = Math.max(opt[i][j], Math.min(keep(i, c), keep(c + 1, j)));
                }
            }
        }
    }
}
