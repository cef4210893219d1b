import java.util.Iterator;

/** A moving pointer, spread over helper classes, with an object for each territory. */
public class Program3 {
    public int maxCoinValue(int[] taxes) {
        Ledger ledger = new Ledger(taxes);
        for (int first = taxes.length - 1; first >= 0; first--) {
            Crossing crossing = new Crossing(ledger, first + 1);
            for (Territory territory : new Row(first, taxes.length)) {
                ledger.enter(territory, crossing.bestYield(territory));
            }
        }
        Territory realm = new Territory(0, taxes.length);
        return ledger.worth(realm.first, realm.end) - ledger.tax(realm);
    }
}

class Territory {
    final int first;
    final int end;

    Territory(int first, int end) {
        this.first = first;
        this.end = end;
    }
}

/** The territories that start at one city, from the shortest to the longest. */
class Row implements Iterable<Territory> {
    private final int first;
    private final int cities;

    Row(int first, int cities) {
        this.first = first;
        this.cities = cities;
    }

    @Override
    public Iterator<Territory> iterator() {
        return new Iterator<Territory>() {
            private int end = first;

            @Override
            public boolean hasNext() {
                return end < cities;
            }

            @Override
            public Territory next() {
                end++;
                return new Territory(first, end);
            }
        };
    }
}

class Ledger {
    private final int[] before;
    private final int[][] worths;

    Ledger(int[] taxes) {
        int cities = taxes.length;
        before = new int[cities + 1];
        worths = new int[cities + 1][cities + 1];
        for (int city = 0; city < cities; city++) {
            before[city + 1] = before[city] + taxes[city];
        }
    }

    int tax(Territory territory) {
        return before[territory.end] - before[territory.first];
    }

    int worth(int first, int end) {
        return worths[first][end];
    }

    void enter(Territory territory, int laterGold) {
        worths[territory.first][territory.end] = tax(territory) + laterGold;
    }
}

class Crossing {
    private final Ledger ledger;
    private int wall;

    Crossing(Ledger ledger, int wall) {
        this.ledger = ledger;
        this.wall = wall;
    }

    int bestYield(Territory territory) {
        while (ledger.worth(territory.first, wall) < ledger.worth(wall, territory.end)) {
            wall++;
        }
        return Math.max(ledger.worth(territory.first, wall - 1), ledger.worth(wall, territory.end));
    }
}
