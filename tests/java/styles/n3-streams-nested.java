import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

public class Program3 {
    public int maxCoinValue(int[] cities) {
        int n = cities.length;
        int[] before = IntStream.rangeClosed(0, n).map(i -> Arrays.stream(cities, 0, i).sum()).toArray();

        // Ranges are half open, so dp[a][b] covers the cities from a to b - 1.
        int[][] dp = new int[n + 1][n + 1];
        IntBinaryOperator side = (a, b) -> before[b] - before[a] + dp[a][b];

        IntStream.rangeClosed(2, n).forEach(width ->
            IntStream.rangeClosed(0, n - width).forEach(a ->
                dp[a][a + width] = IntStream.range(a + 1, a + width)
                    .map(cut -> Math.min(side.applyAsInt(a, cut), side.applyAsInt(cut, a + width)))
                    .max()
                    .orElse(0)));
        return dp[0][n];
    }
}
