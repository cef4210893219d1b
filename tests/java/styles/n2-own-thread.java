/** A moving pointer, with a recursion for each loop, in a thread that has a big stack. */
public class Program3 {
    private static final long STACK_BYTES = 64L << 20;

    private int[] taxes;
    private int[][] worth;

    public int maxCoinValue(int[] taxes) {
        this.taxes = taxes;
        int cities = taxes.length;
        worth = new int[cities + 1][cities + 1];
        Thread solver = new Thread(null, () -> fillRowsFrom(0), "solver", STACK_BYTES);
        solver.start();
        try {
            solver.join();
        } catch (InterruptedException interruption) {
            throw new IllegalStateException(interruption);
        }
        int total = 0;
        for (int tax : taxes) {
            total += tax;
        }
        return worth[0][cities] - total;
    }

    private void fillRowsFrom(int first) {
        if (first < taxes.length) {
            fillRowsFrom(first + 1);
            fillRow(first, first + 1, first + 1, taxes[first]);
        }
    }

    private void fillRow(int first, int end, int wall, int total) {
        while (wall < end && worth[first][wall] < worth[wall][end]) {
            wall++;
        }
        worth[first][end] = total + Math.max(worth[first][wall - 1], worth[wall][end]);
        if (end < taxes.length) {
            fillRow(first, end + 1, wall, total + taxes[end]);
        }
    }
}
