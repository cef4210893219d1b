import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A recursive binary search over a lambda. A parallel stream fills the territories of one size. */
public class Program3 {
    public int maxCoinValue(int[] taxes) {
        int cities = taxes.length;
        int[] before = new int[cities + 1];
        System.arraycopy(taxes, 0, before, 1, cities);
        Arrays.parallelPrefix(before, (sum, tax) -> sum + tax);
        int[][] worth = new int[cities + 1][cities + 1];
        IntStream.rangeClosed(1, cities).forEach(size ->
                IntStream.rangeClosed(0, cities - size)
                        .parallel()
                        .forEach(first -> fill(worth, before, first, first + size)));
        return worth[0][cities] - before[cities];
    }

    private static void fill(int[][] worth, int[] before, int first, int end) {
        int crossing = firstMatch(first + 1, end, wall -> worth[first][wall] >= worth[wall][end]);
        int best = Math.max(worth[first][crossing - 1], worth[crossing][end]);
        worth[first][end] = before[end] - before[first] + best;
    }

    private static int firstMatch(int low, int high, IntPredicate matches) {
        if (low == high) {
            return low;
        }
        int middle = (low + high) / 2;
        return matches.test(middle)
                ? firstMatch(low, middle, matches)
                : firstMatch(middle + 1, high, matches);
    }
}
