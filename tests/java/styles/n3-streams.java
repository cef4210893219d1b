import java.util.stream.IntStream;

/** It tries every wall in a stream, so that only a lambda is called a cubic number of times. */
public class Program3 {
    public int maxCoinValue(int[] taxes) {
        int cities = taxes.length;
        int[] before = new int[cities + 1];
        IntStream.range(0, cities).forEach(city -> before[city + 1] = before[city] + taxes[city]);
        int[][] byFirst = new int[cities + 1][cities + 1];
        int[][] byEnd = new int[cities + 1][cities + 1];
        IntStream.rangeClosed(1, cities).forEach(size ->
                IntStream.rangeClosed(size, cities).forEach(end -> {
                    int first = end - size;
                    int best = IntStream.range(first + 1, end)
                            .map(wall -> Math.min(byFirst[first][wall], byEnd[end][wall]))
                            .max()
                            .orElse(0);
                    byFirst[first][end] = before[end] - before[first] + best;
                    byEnd[end][first] = byFirst[first][end];
                }));
        return byFirst[0][cities] - before[cities];
    }
}
