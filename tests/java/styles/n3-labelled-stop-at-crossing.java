public class Program3 {
    public int maxCoinValue(int[] cities) {
        int size = cities.length;
        if (size == 0 || size == 1) {
            return 0;
        }
        int table[][] = new int[size][size];
        int total[][] = new int[size][size];
        for (int a = 0; a < size; a++) {
            total[a][a] = cities[a];
            for (int b = a + 1; b < size; b++) {
                total[a][b] = total[a][b - 1] + cities[b];
            }
        }

        for (int gap = 1; gap < size; gap++) {
            nextRange:
            for (int a = 0; a < size - gap; a++) {
                int b = a + gap;
                int wall = a;
                do {
                    int west = total[a][wall] + table[a][wall];
                    int east = total[wall + 1][b] + table[wall + 1][b];
                    if (west >= east) {
                        if (east > table[a][b]) {
                            table[a][b] = east;
                        }
                        // It only gets worse after the crossing, so stopping here saves time.
                        continue nextRange;
                    }
                    table[a][b] = west;
                    wall = wall + 1;
                } while (wall < b);
            }
        }
        return table[0][size - 1];
    }
}
