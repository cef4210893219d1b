/** Wrong: each year it splits the tax most evenly, and keeps the poorer side. */
final class Program3 {
    int maxCoinValue(int[] taxes) {
        int[] before = new int[taxes.length + 1];
        for (int city = 0; city < taxes.length; city++) {
            before[city + 1] = before[city] + taxes[city];
        }
        int gold = 0;
        int first = 0;
        int end = taxes.length;
        while (end - first > 1) {
            int even = first;
            int kept = 0;
            for (int wall = first + 1; wall < end; wall++) {
                int poorer = Math.min(before[wall] - before[first], before[end] - before[wall]);
                if (poorer > kept) {
                    even = wall;
                    kept = poorer;
                }
            }
            gold += kept;
            if (before[even] - before[first] == kept) {
                end = even;
            } else {
                first = even;
            }
        }
        return gold;
    }
}
