/** A binary search that reads everything through getters. */
public class Program3 {
    private int[] before;
    private int[][] worth;

    public int maxCoinValue(int[] taxes) {
        int cities = taxes.length;
        before = new int[cities + 1];
        worth = new int[cities + 1][cities + 1];
        for (int city = 0; city < cities; city++) {
            before[city + 1] = before[city] + taxes[city];
        }
        for (int first = cities - 1; first >= 0; first--) {
            for (int end = first + 1; end <= cities; end++) {
                int wall = findCrossing(first, end);
                int best = Math.max(getWorth(first, wall - 1), getWorth(wall, end));
                setWorth(first, end, getTax(first, end) + best);
            }
        }
        return getWorth(0, cities) - getTax(0, cities);
    }

    private int findCrossing(int first, int end) {
        int low = first + 1;
        int high = end;
        while (low < high) {
            int wall = (low + high) / 2;
            if (getWorth(first, wall) < getWorth(wall, end)) {
                low = wall + 1;
            } else {
                high = wall;
            }
        }
        return low;
    }

    private int[][] getTable() {
        return worth;
    }

    private int getWorth(int first, int end) {
        return getTable()[first][end];
    }

    private void setWorth(int first, int end, int value) {
        getTable()[first][end] = value;
    }

    private int getTax(int first, int end) {
        return before[end] - before[first];
    }
}
