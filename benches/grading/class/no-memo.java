import java.util.Arrays;

/** Right, but exponential: it stores no result. */
final class Program3 {
    int maxCoinValue(int[] taxes) {
        return worth(taxes, 0, taxes.length) - Arrays.stream(taxes).sum();
    }

    private int worth(int[] taxes, int first, int end) {
        int best = 0;
        int total = taxes[first];
        for (int wall = first + 1; wall < end; wall++) {
            total += taxes[wall];
            best = Math.max(best, Math.min(worth(taxes, first, wall), worth(taxes, wall, end)));
        }
        return total + best;
    }
}
