import java.io.BufferedReader;
import java.io.FileReader;
import java.util.StringTokenizer;

/**
 * The built-in driver. For each line of taxes in the file that it is given, it calls the student's
 * method on a new object, and prints the answer.
 */
public final class LastWallDriver {
    private LastWallDriver() {}

    public static void main(String[] arguments) throws Throwable {
        try (BufferedReader file = new BufferedReader(new FileReader(arguments[0]))) {
            for (String line = file.readLine(); line != null; line = file.readLine()) {
                long coins = new Program3().maxCoinValue(taxesIn(line));
                // The program may have left a line of its own unfinished.
                System.out.println();
                System.out.println(coins);
            }
        }
    }

    private static int[] taxesIn(String line) {
        StringTokenizer words = new StringTokenizer(line);
        int[] taxes = new int[words.countTokens()];
        for (int city = 0; city < taxes.length; city++) {
            taxes[city] = Integer.parseInt(words.nextToken());
        }
        return taxes;
    }
}
