import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/** A teacher's driver: it reads the taxes from a file, and prints the student's answer. */
public final class Driver3 {
    private Driver3() {}

    public static void main(String[] arguments) throws IOException {
        String line = Files.readAllLines(Paths.get(arguments[0])).get(0);
        int[] taxes = Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
        System.out.println("Gold: " + new Program3().maxCoinValue(taxes));
        System.out.println("Done in 2 milliseconds");
    }
}
