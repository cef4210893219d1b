import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A right solution in Java 8. Each call first tries the constructs that the step counter rewrites,
 * and throws if one has changed its meaning or its line. The odd layout is part of the test.
 */
public class Program3 {
    private static final int[] SQUARES = new int[4];
    private static final IntUnaryOperator TWICE = number -> 2 * number;

    static {
        for (int root = 0; root < 4; root++) SQUARES[root] = root * root;
    }

    private int initialised;

    {
        while (initialised < 3) initialised++;
    }

    public int maxCoinValue(int[] taxes) {
        loops();
        labels();
        lambdas();
        references();
        classes();
        characters();
        lines();
        threads();
        return solve(taxes);
    }

    private static int solve(int[] taxes) {
        int cities = taxes.length;
        int[][] worth = new int[cities + 1][cities + 1];
        int total = 0;
        for (int first = cities - 1; first >= 0; first--) {
            total = taxes[first];
            worth[first][first + 1] = total;
            int wall = first + 1;
            for (int end = first + 2; end <= cities; end++) {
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

    private static void loops() {
        int count = 0;
        for (int pass = 0; pass < 3; pass++) count++;
        for (int square : SQUARES) count += square;
        while (count < 20) count++;
        do count++; while (count < 25);
        do{count++;}while(false);
        expect(26, count);

        for (count = 0; count < 3; count++);
        while (++count < 6);
        do; while (++count < 9);
        for (int square : SQUARES) {}
        expect(9, count);

        for (int row = 0; row < 2; row++) for (int square : SQUARES) do count++; while (false);count++;
        expect(18, count);

        // The first else belongs to the inner if, and the second to the outer one.
        if (count > 0) for (int square : SQUARES) if (square > 1) count += 10; else count++;
        if (count < 0) while (count < 0) count++; else count += 100;
        expect(140, count);

        int assigned;
        for (;;) try { assigned = 1; break; } finally { count++; }
        while (true) switch (count++) { case 141: continue; default: expect(144, count + assigned); return; }
    }

    private static void labels() {
        StringBuilder trail = new StringBuilder();
        rows: for (int row = 0; row < 4; row++)
            columns: for (int column : SQUARES)
                if (row == 2) break rows;
                else if (column == 1) continue columns;
                else if (column == 9) continue rows;
                else trail.append(row).append(column);
        expect("00041014", trail.toString());

        int count = 0;
        first: second: while (count < 5) inner: do { count++; continue second; } while (true);
        again: do body: { if (++count < 7) continue again; break body; } while (count < 9);
        expect(9, count);
    }

    private static String pick(Runnable action) { action.run(); return "void"; }
    private static String pick(Supplier<Object> value) { value.get(); return "value"; }
    private static String width(IntSupplier value) { return "int"; }
    private static String width(Supplier<String> value) { return "string"; }
    private static <T, R> R apply(T value, Function<? super T, ? extends R> function) { return function.apply(value); }
    private static void nothing() {}

    /** Its one abstract method returns a value, although the inherited one is void. */
    interface Measure extends IntConsumer {
        @Override default void accept(int number) { for (int pass = 0; pass < 2; pass++) measure(number); }
        boolean measure(int number);
    }

    /** Its one abstract method is void, although it repeats those of every object. */
    interface Action {
        @Override boolean equals(Object other);
        void act();
        @Override String toString();
        static Action idle() { return () -> nothing(); }
    }

    private static void lambdas() {
        List<Integer> list = new ArrayList<>();
        int[] cell = {0};
        Consumer<Integer> discards = number -> list.add(number);
        Function<Integer, Boolean> returns = number -> list.add(number);
        discards.accept(1);
        expect(true, returns.apply(2));
        Runnable[] actions = {() -> cell[0]++, () -> cell[0] += 2, () -> new Object(), () -> {}, () -> { return; }};
        for (Runnable action : actions) action.run();
        IntSupplier assigns = () -> cell[0] = cell[0] * 2;
        expect(6, assigns.getAsInt());

        expect("void", pick(() -> nothing()));
        expect("value", pick(() -> list.size()));
        expect("value", pick(() -> (cell[0]++)));
        expect("void", pick(() -> { list.size(); }));
        expect("int", width(() -> list.size()));
        expect("string", width(() -> "a" + "b"));
        expect("ab2cd", apply(list, numbers -> "a" + "b" + numbers.size() + "c" + "d"));
        expect(3, apply("ab", text -> apply(text.length(), length -> length + 1)).intValue());

        Function<Integer, Function<Integer, IntUnaryOperator>> curried = a -> b -> c -> a * b + c;
        expect(10, curried.apply(2).apply(3).applyAsInt(4));
        Supplier<Runnable> nested = () -> () -> list.add(3);
        nested.get().run();
        Function<Integer, IntConsumer> nestedBlock = a -> b -> { final int sum[] = {a + b}; expect(3, sum[0]); };
        nestedBlock.apply(1).accept(2);
        nested = () -> () -> { @SuppressWarnings("unused") class Unused {} };
        nested.get().run();
        IntUnaryOperator chosen = list.isEmpty() ? number -> -number : number -> Math.abs(number);
        expect(8, TWICE.applyAsInt(chosen.applyAsInt(-4)));
        ((Runnable & Serializable) () -> list.add(4)).run();
        expect(4, ((Serializable & IntSupplier) () -> list.size()).getAsInt());
        Measure measure = number -> list.add(number);
        measure.accept(5);
        Action action = () -> list.add(6);
        action.act();
        Action.idle().act();
        for (IntSupplier next = () -> cell[0]--; next.getAsInt() > 0;) discards = number -> nothing();
        expect("{0=[2, 4, 6], 1=[1, 3, 5, 5]}", list.stream()
                .collect(Collectors.groupingBy(number -> number % 2, () -> new TreeMap<>(), Collectors.toList()))
                .toString());
        Callable<Object> throwing = () -> { throw new Exception(); };
        int lastwall = 0;
        while (lastwall < 2) lastwall++;
    }

    private int square(int root) { return SQUARES[root]; }

    private void references() {
        List<Integer> list = Arrays.asList(5, 6, 7);
        expect(5, IntStream.range(0, 3).map(this::square).sum());
        expect(18, IntStream.range(0, 3).map(list::get).reduce(0, Integer::sum));
        expect(5, Stream.of("ab", "cde").map(String::length).reduce(0, Integer::sum));
        List<String> words = Stream.of("a", "ccc", "bb").collect(Collectors.toCollection(ArrayList::new));
        words.sort(Comparator.comparing(String::length).reversed().thenComparing(String::compareTo));
        expect("[ccc, bb, a]", Arrays.toString(words.stream().toArray(String[]::new)));
        Map<String, Integer> lengths = words.stream().collect(Collectors.toMap(Function.identity(), String::length, Math::max, TreeMap::new));
        expect("[a, bb, ccc]", lengths.entrySet().stream().map(Map.Entry::getKey).collect(Collectors.toList()).toString());
        expect(3, Stream.of(1, 2).map(Base::new).mapToInt(Base::size).sum());
        expect(2, Stream.of(2).map(int[]::new).findFirst().get().length);
        expect("value", pick(words::isEmpty));
        Function<String, IntSupplier> curried = word -> word::length;
        expect(2, curried.apply("ab").getAsInt());

        // A receiver is evaluated once, when the reference is made.
        StringBuilder trail = new StringBuilder();
        IntConsumer append = trail.append("r")::append;
        append.accept(1);
        append.accept(2);
        expect("r12", trail.toString());
        try {
            String missing = null;
            IntSupplier length = missing::length;
            throw new AssertionError("A null receiver was accepted.");
        } catch (NullPointerException expected) {
            nothing();
        }
    }

    static class Base {
        private final int size;
        Base() { this(() -> TWICE.applyAsInt(2), true); }
        Base(IntSupplier size, boolean unused) {this(size.getAsInt());}
        <T> Base(T first, T second, T third) { super(); size = 3; }
        Base(int size) { this.size = size; }
        int size() { return size; }
    }

    static class Derived extends Base {
        Derived() { <String>super("a", "b", "c");for (;;) break; }
    }

    class Inner {
        int outer() { return initialised; }
    }

    static class Outside extends Inner {
        Outside(Program3 program) { program.super(); }
    }

    enum Operation {
        ADD((left, right) -> Math.addExact(left, right)),
        LARGER(Math::max),
        NONE { @Override int apply(int left, int right) { return 0; } };

        private final IntBinaryOperator operator;
        Operation() { this(null); }
        Operation(IntBinaryOperator operator) { this.operator = operator; }
        int apply(int left, int right) { return operator.applyAsInt(left, right); }
    }

    private void classes() {
        class Local extends Base {
            Local() {}
            @Override int size() { return super.size() + initialised; }
        }
        Base anonymous = new Base(1) {
            int extra;
            { for (int square : SQUARES) extra += square; }
            @Override int size() { return super.size() + extra; }
        };
        expect(7, new Local().size());
        expect(15, anonymous.size());
        expect(3, new Derived().size());
        expect(3, new Outside(this).outer());
        expect(8, Arrays.stream(Operation.values()).mapToInt(each -> each.apply(2, 3)).sum());
    }

    private static int escaped() \u007b return 1; \uu007d

    private static void characters() {
        int count = "🏰é{;".length(); for (int pass = 0; pass < 2; pass++) count++; // 🏰 for (;;) {
		while	(count < 9)	count++;	count++;
        while (count < 12) \u0063ount++\u003b\u0063ount++;
        do \u007b count++; \u007d\u0077hile (false);
        int 𝑥 = 0; while (𝑥 < 2) 𝑥++;𝑥++;
        IntUnaryOperator same = 𝑦 -> 𝑦;
        Supplier<String> text = () -> "\\u0041\u0041" /* } */;
        expect(18, count + escaped() + same.applyAsInt(𝑥));
        expect(7, text.get().length());
    }

    private static int line() {
        return new Throwable().getStackTrace()[1].getLineNumber();
    }

    private static void lines() {
        int start = line();
        expect(288, start);
        for (int pass = 0; pass < 1; pass++)
            expect(start + 3, line());
        IntSupplier below = () ->
                line();
        expect(start + 5, below.getAsInt());
        expect(start + 8, new Base(
                line()).size());
        IntUnaryOperator divides = number ->
                1 / number;
        try {
            divides.applyAsInt(0);
        } catch (ArithmeticException expected) {
            expect(start + 10, expected.getStackTrace()[0].getLineNumber());
        }
    }

    private static void threads() {
        expect(99_990_000, IntStream.range(0, 10_000).parallel().map(TWICE).sum());
    }
}
