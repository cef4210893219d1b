import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A moving pointer, made cubic by adding up each territory through a library's method. */
public class Program3 {
    public int maxCoinValue(int[] taxes) {
        int cities = taxes.length;
        List<Integer> list = IntStream.of(taxes).boxed().collect(Collectors.toList());
        int[][] worth = new int[cities + 1][cities + 1];
        for (int first = cities - 1; first >= 0; first--) {
            int wall = first + 1;
            for (int end = first + 1; end <= cities; end++) {
                while (wall < end && worth[first][wall] < worth[wall][end]) {
                    wall++;
                }
                int tax = IntStream.range(first, end).map(list::get).sum();
                worth[first][end] = tax + Math.max(worth[first][wall - 1], worth[wall][end]);
            }
        }
        return worth[0][cities] - IntStream.of(taxes).sum();
    }
}
