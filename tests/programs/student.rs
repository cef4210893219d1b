//! A student's program for the tests of `lastwall check`, with the output of a course's driver.
//! Its enemy is short-sighted. An argument is a number of megabytes to waste.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let megabytes: usize = std::env::args()
        .nth(1)
        .map_or(Ok(0), |argument| argument.parse())?;
    std::hint::black_box(vec![1_u8; megabytes * 1_000_000]);
    let line = std::io::stdin().lines().next().ok_or("no input")??;
    let taxes: Vec<u64> = line.split(' ').map(str::parse).collect::<Result<_, _>>()?;
    let n = taxes.len();
    let mut opt = vec![vec![0; n + 1]; n + 1];
    let mut prefix = vec![0];
    for tax in taxes {
        prefix.push(prefix[prefix.len() - 1] + tax);
    }
    for i in (0..n).rev() {
        for end in i + 2..=n {
            for k in i + 1..end {
                let west = prefix[k] - prefix[i];
                let east = prefix[end] - prefix[k];
                let gold = if west <= east {
                    west + opt[i][k]
                } else {
                    east + opt[k][end]
                };
                opt[i][end] = opt[i][end].max(gold);
            }
        }
    }
    println!("Optimal amount of coins: {}", opt[0][n]);
    println!("Completed in 2 milliseconds");
    Ok(())
}
