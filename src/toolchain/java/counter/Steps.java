package lastwall;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Counts the steps of a program that {@code StepCounter} has rewritten, and reports them on
 * standard error when the program ends or passes the budget in {@code lastwall.budget}.
 *
 * <p>A site is a source line that takes steps. Each thread counts them in an array of its own, so
 * that no step is lost and none needs a lock. This class uses no lambda and no {@code +} on
 * strings, since linking those would slow every run's start.
 */
public final class Steps {
    /** This file lists the sites. It lies beside the folder {@code lastwall}. */
    static final String SITES_FILE = "lastwall-sites.bin";

    /** A thread looks at the budget whenever one of its counts is a multiple of this. */
    private static final long STEPS_BETWEEN_CHECKS = 1 << 14;

    private static final long BUDGET = Long.getLong("lastwall.budget", Long.MAX_VALUE);
    private static final Site[] SITES = readSites();
    private static final ThreadLocal<Tally> OWN_TALLY = new ThreadLocal<>();

    // The class's lock guards these four.
    private static final Map<Thread, Tally> TALLIES = new IdentityHashMap<>();
    private static final long[] COUNTS_OF_ENDED_THREADS = new long[SITES.length];
    private static int talliesAtNextSweep;
    private static boolean reported;

    /** This spares one busy thread the look-up. A stale value is harmless: it names its owner. */
    private static Tally favourite = new Tally(null);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread("lastwall-report") {
            @Override
            public void run() {
                report();
            }
        });
    }

    private Steps() {}

    /** Counts one step. */
    public static void step(int site) {
        Tally tally = favourite;
        if (tally.owner != Thread.currentThread()) {
            tally = ownTally();
        }
        if ((++tally.counts[site] & (STEPS_BETWEEN_CHECKS - 1)) == 0) {
            check(tally);
        }
    }

    /** Wraps a method reference, whose receiver is thus still evaluated once and at once. */
    public static <F> F wrap(F reference, UnaryOperator<F> wrapper) {
        return wrapper.apply(reference);
    }

    private static Tally ownTally() {
        Tally tally = OWN_TALLY.get();
        if (tally == null) {
            tally = register(Thread.currentThread());
            OWN_TALLY.set(tally);
        }
        return tally;
    }

    /** A thread may come here again, since a pool can clear its threads' local variables. */
    private static synchronized Tally register(Thread thread) {
        Tally tally = TALLIES.get(thread);
        if (tally == null) {
            tally = new Tally(thread);
            TALLIES.put(thread, tally);
            if (TALLIES.size() >= talliesAtNextSweep) {
                sweepEndedThreads();
                check(tally);
            }
        }
        return tally;
    }

    /** Keeps a program that starts many short threads from filling the heap with tallies. */
    private static void sweepEndedThreads() {
        Iterator<Tally> tallies = TALLIES.values().iterator();
        while (tallies.hasNext()) {
            Tally tally = tallies.next();
            if (!tally.owner.isAlive()) {
                tally.addTo(COUNTS_OF_ENDED_THREADS);
                tallies.remove();
            }
        }
        talliesAtNextSweep = 2 * TALLIES.size();
    }

    private static synchronized void check(Tally busy) {
        favourite = busy;
        if (BUDGET != Long.MAX_VALUE && !reported && sum(countsOfAllThreads()) > BUDGET) {
            report();
            Runtime.getRuntime().halt(0);
        }
    }

    private static long[] countsOfAllThreads() {
        long[] counts = COUNTS_OF_ENDED_THREADS.clone();
        for (Tally tally : TALLIES.values()) {
            tally.addTo(counts);
        }
        return counts;
    }

    private static long sum(long[] counts) {
        long total = 0;
        for (long count : counts) {
            total += count;
        }
        return total;
    }

    private static synchronized void report() {
        long[] counts = countsOfAllThreads();
        StringBuilder text = new StringBuilder("\n");
        Site busiest = describeBusiest(counts, true, text);
        if (busiest != null && busiest.isMethod) {
            describeBusiest(counts, false, text);
        }
        text.append("lastwall-steps ").append(sum(counts)).append('\n');
        try {
            new FileOutputStream(FileDescriptor.err).write(text.toString().getBytes("UTF-8"));
        } catch (IOException closed) {
            // The program has closed standard error, so the missing report must speak for itself.
        }
        reported = true;
    }

    /** Appends and returns the first site with the most steps, or returns null if none ran. */
    private static Site describeBusiest(long[] counts, boolean withMethods, StringBuilder text) {
        Site busiest = null;
        long most = 0;
        for (int site = 0; site < SITES.length; site++) {
            if (counts[site] > most && (withMethods || !SITES[site].isMethod)) {
                busiest = SITES[site];
                most = counts[site];
            }
        }
        if (busiest != null) {
            text.append("lastwall-line ").append(most);
            text.append(' ').append(busiest.line);
            text.append(' ').append(busiest.file).append('\n');
        }
        return busiest;
    }

    private static Site[] readSites() {
        try (DataInputStream input = new DataInputStream(openSites())) {
            Site[] sites = new Site[input.readInt()];
            for (int site = 0; site < sites.length; site++) {
                sites[site] = new Site(input.readUTF(), input.readLong(), input.readBoolean());
            }
            return sites;
        } catch (IOException | URISyntaxException failure) {
            throw new IllegalStateException("The list of counted lines cannot be read.", failure);
        }
    }

    private static BufferedInputStream openSites() throws IOException, URISyntaxException {
        File folder =
                new File(Steps.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        return new BufferedInputStream(new FileInputStream(new File(folder, SITES_FILE)));
    }

    /** A source line that takes steps. It is a method's if it has no loop and no lambda. */
    static final class Site {
        final String file;
        final long line;
        boolean isMethod;

        Site(String file, long line, boolean isMethod) {
            this.file = file;
            this.line = line;
            this.isMethod = isMethod;
        }
    }

    /** The steps that one thread has taken at each site. */
    private static final class Tally {
        final Thread owner;
        final long[] counts = new long[SITES.length];

        Tally(Thread owner) {
            this.owner = owner;
        }

        void addTo(long[] totals) {
            for (int site = 0; site < counts.length; site++) {
                totals[site] += counts[site];
            }
        }
    }
}
