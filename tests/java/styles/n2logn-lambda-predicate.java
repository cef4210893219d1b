import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

public class Program3 {
  private static int firstTrue(int lo, int hi, IntPredicate test) {
    if (lo >= hi) {
      return lo;
    }
    int mid = (lo + hi) >>> 1;
    return test.test(mid) ? firstTrue(lo, mid, test) : firstTrue(mid + 1, hi, test);
  }

  public int maxCoinValue(int[] cities) {
    final int n = cities.length;
    if (n < 2) {
      return 0;
    }
    final int[] upTo = cities.clone();
    Arrays.parallelPrefix(upTo, Integer::sum);

    // Both tables hold the same values, indexed from opposite ends.
    final int[][] byStart = new int[n][n];
    final int[][] byEnd = new int[n][n];
    IntStream.range(0, n).forEach(i -> byStart[i][i] = byEnd[i][i] = cities[i]);

    IntStream.range(0, n).map(x -> n - 1 - x).forEachOrdered(i ->
        IntStream.range(i + 1, n).forEachOrdered(j -> {
          int[] west = byStart[i];
          int[] east = byEnd[j];
          int k = firstTrue(i, j - 1, m -> west[m] >= east[m + 1]);
          int best = Math.max(Math.min(west[k], east[k + 1]), k > i ? west[k - 1] : 0);
          west[j] = east[i] = best + upTo[j] - upTo[i] + cities[i];
        }));
    return byStart[0][n - 1] - upTo[n - 1];
  }
}
