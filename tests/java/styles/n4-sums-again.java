/** It tries every wall, and adds up the taxes of both sides again for each. */
public class Program3 {
    public int maxCoinValue(int[] taxes) {
        int cities = taxes.length;
        int[][] gold = new int[cities + 1][cities + 1];
        for (int size = 2; size <= cities; size++) {
            for (int first = 0; first + size <= cities; first++) {
                int end = first + size;
                for (int wall = first + 1; wall < end; wall++) {
                    int west = sum(taxes, first, wall) + gold[first][wall];
                    int east = sum(taxes, wall, end) + gold[wall][end];
                    gold[first][end] = Math.max(gold[first][end], Math.min(west, east));
                }
            }
        }
        return gold[0][cities];
    }

    private static int sum(int[] taxes, int first, int end) {
        int total = 0;
        for (int city = first; city < end; city++) {
            total += taxes[city];
        }
        return total;
    }
}
