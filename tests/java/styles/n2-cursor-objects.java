import java.util.ArrayList;
import java.util.List;

public class Program3 {

    /** A ledger stores the value of every stretch that ends at one city. */
    private static class Ledger {
        private final int[] values;

        Ledger(int end) {
            this.values = new int[end + 1];
        }

        int getValue(int start) {
            return values[start];
        }

        void setValue(int start, int value) {
            values[start] = value;
        }
    }

    /** A mason serves one western border and only ever walks east. */
    private static class Mason {
        private final int border;
        private int position;

        Mason(int border) {
            this.border = border;
            this.position = border;
        }

        int getBorder() {
            return border;
        }

        int buildWall(List<Ledger> ledgers, int end) {
            Ledger current = ledgers.get(end);
            if (position < end && ledgers.get(position).getValue(border) < current.getValue(position + 1)) {
                do {
                    position++;
                } while (position < end
                        && ledgers.get(position).getValue(border) < current.getValue(position + 1));
            }
            int keepEast = position < end ? current.getValue(position + 1) : 0;
            int keepWest = position > border ? ledgers.get(position - 1).getValue(border) : 0;
            return Math.max(keepEast, keepWest);
        }
    }

    public int maxCoinValue(int[] cities) {
        List<Ledger> ledgers = new ArrayList<>();
        List<Mason> masons = new ArrayList<>();
        int income = 0;
        for (int end = 0; end < cities.length; end++) {
            Ledger ledger = new Ledger(end);
            ledger.setValue(end, cities[end]);
            ledgers.add(ledger);
            int taxes = cities[end];
            for (int m = masons.size() - 1; m >= 0; m--) {
                Mason mason = masons.get(m);
                taxes += cities[mason.getBorder()];
                income = mason.buildWall(ledgers, end);
                ledger.setValue(mason.getBorder(), taxes + income);
            }
            masons.add(new Mason(end));
        }
        return income;
    }
}
