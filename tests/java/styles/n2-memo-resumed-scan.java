import java.util.Arrays;

public class Program3 {
	int[][] memo;
	short[][] wall;
	int[] running;

	public int maxCoinValue(int[] cities) {
		int n = cities.length;
		if (n <= 1)
			return 0;
		memo = new int[n][n];
		wall = new short[n][n];
		for (int[] row : memo)
			Arrays.fill(row, -1);
		running = new int[n + 1];
		int at = 0;
		for (int tax : cities) {
			running[at + 1] = running[at] + tax;
			at++;
		}
		return solve(0, n - 1);
	}

	int worth(int from, int to) {
		return running[to + 1] - running[from] + solve(from, to);
	}

	int solve(int from, int to) {
		if (from == to)
			return 0;
		if (memo[from][to] != -1)
			return memo[from][to];

		// The scan carries on from where it stopped with one city fewer.
		solve(from, to - 1);
		int start = Math.max(from, wall[from][to - 1]);
		int answer = start > from ? worth(from, start - 1) : 0;
		for (int k = start; k < to; k++) {
			int west = worth(from, k);
			int east = worth(k + 1, to);
			wall[from][to] = (short) k;
			answer = Math.max(answer, Math.min(west, east));
			if (west >= east)
				break;
		}
		return memo[from][to] = answer;
	}
}
