import java.util.*;

public class Program3 {

    private ArrayList<Integer> taxes;
    private HashMap<Kingdom, Integer> seen;

    public int maxCoinValue(int[] cities) {
        taxes = new ArrayList<Integer>();
        seen = new HashMap<Kingdom, Integer>();
        for (int c : cities) {
            taxes.add(c);
        }
        return rule(new Kingdom(0, taxes.size() - 1));
    }

    private int rule(Kingdom kingdom) {
        if (kingdom.getFirst() >= kingdom.getLast()) {
            return 0;
        }
        if (seen.containsKey(kingdom)) {
            return seen.get(kingdom);
        }
        int westTax = 0;
        int eastTax = 0;
        for (Integer tax : taxes.subList(kingdom.getFirst(), kingdom.getLast() + 1)) {
            eastTax += tax;
        }
        // Every possible wall goes in the list, and the ruler picks the best one.
        List<Integer> outcomes = new LinkedList<Integer>();
        for (int w = kingdom.getFirst(); w < kingdom.getLast(); w++) {
            westTax += taxes.get(w);
            eastTax -= taxes.get(w);
            Kingdom west = new Kingdom(kingdom.getFirst(), w);
            Kingdom east = new Kingdom(w + 1, kingdom.getLast());
            outcomes.add(Math.min(westTax + rule(west), eastTax + rule(east)));
        }
        seen.put(kingdom, Collections.max(outcomes));
        return seen.get(kingdom);
    }
}

class Kingdom {
    private int first;
    private int last;

    public Kingdom(int first, int last) {
        this.first = first;
        this.last = last;
    }

    public int getFirst() { return first; }

    public int getLast() { return last; }

    @Override
    public boolean equals(Object other) {
        return other instanceof Kingdom
                && ((Kingdom) other).getFirst() == first
                && ((Kingdom) other).getLast() == last;
    }

    @Override
    public int hashCode() {
        return first * 2503 + last;
    }
}
