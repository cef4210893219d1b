import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * A right solution in Java 17. Each call first tries the newer constructs that the step counter
 * rewrites, and throws if one has changed its meaning or its line. The odd layout is part of the test.
 */
public class Program3 {
    sealed interface Shape permits Span, Point {
        private int twice() { return 2 * size(); }
        default int border() { return twice(); }
        int size();
    }

    record Span(int first, int end) implements Shape {
        Span {
            while (end < first) end++;
        }
        Span(int city) { this(city, city + 1); }
        @Override public int size() { return end - first; }
    }

    record Point() implements Shape {
        Point {}
        @Override public int size() { return 0; }
    }

    public int maxCoinValue(int[] taxes) {
        records();
        switches();
        patterns();
        textBlocks();
        return solve(taxes);
    }

    private static int solve(int[] taxes) {
        var cities = taxes.length;
        var worth = new int[cities + 1][cities + 1];
        var total = 0;
        for (var first = cities - 1; first >= 0; first--) {
            total = taxes[first];
            worth[first][first + 1] = total;
            var wall = first + 1;
            for (var end = first + 2; end <= cities; end++) {
                total += taxes[end - 1];
                while (wall < end && worth[first][wall] < worth[wall][end]) {
                    wall++;
                }
                worth[first][end] = total + Math.max(worth[first][wall - 1], worth[wall][end]);
            }
        }
        return worth[0][cities] - total;
    }

    private static void expect(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("Expected " + expected + ", but got " + actual + ".");
        }
    }

    private static void records() {
        record Pair<T>(T left, T right) {
            Pair(T left, T right) { this.left = right; this.right = left; }
        }
        expect(new Span(3, 3), new Span(3, 1));
        expect(2, new Span(5).border() + new Point().border());
        expect("b", new Pair<>("a", "b").left());
        expect(List.of(2, 3), List.of(1, 2).stream().map(Span::new).map(Span::end).toList());
        var anonymous = new ArrayList<Integer>(List.of(1)) {
            int doubled() { return 2 * get(0); }
        };
        expect(2, List.of(anonymous).stream().mapToInt(each -> each.doubled()).sum());
    }

    private static void switches() {
        var list = new ArrayList<Integer>();
        IntFunction<String> name = number -> switch (number) {
            case 0, 1 -> "few";
            default -> {
                for (var pass = 0; ; pass++) if (pass == number) yield "many" + pass;
            }
        };
        expect("fewmany3", name.apply(1) + name.apply(3));
        IntConsumer add = switch (list.size()) {
            case 0 -> number -> list.add(number);
            default -> list::add;
        };
        for (var number : List.of(1, 2, 3)) switch (number) {
            case 2 -> { continue; }
            default -> add.accept(number);
        }
        expect(List.of(1, 3), list);
        IntBinaryOperator larger = (var left, var right) -> Math.max(left, right);
        expect(2, larger.applyAsInt(1, 2));
    }

    private static void patterns() {
        Object value = 1;
        while (!(value instanceof String text)) value = "abc";
        expect(3, text.length());
        while (value instanceof String rest && !rest.isEmpty()) value = rest.substring(1);
        expect("", value);
    }

    private static int line() {
        return new Throwable().getStackTrace()[1].getLineNumber();
    }

    private static void textBlocks() {
        int start = line();
        expect(115, start);
        Supplier<String> block = () -> """
                for (;;) { 🏰 \
                x -> "y"
                """;
        expect("for (;;) { 🏰 x -> \"y\"\n", block.get());
        IntSupplier after = () -> """
                """.length() + line();
        expect(start + 8, after.getAsInt());
    }
}
