//! A square table of 32-bit worths, and one crossing pointer a row.

pub fn par(taxes: &[u32]) -> u32 {
    let n = taxes.len();
    // Masking an index lets the compiler drop its bounds check.
    // Pages past the table are never touched.
    let mask = (n * n + n).next_power_of_two() - 1;
    let mut cells = vec![0_u32; mask + 1];
    let worth = &mut cells[..=mask];
    for i in (0..n).rev() {
        let row = i * n;
        let mut tax = taxes[i];
        let mut k = i;
        let mut row_after_k = row + n;
        worth[(row + i) & mask] = tax;
        for (j, city) in (i + 1..).zip(&taxes[i + 1..]) {
            tax += city;
            // The cell under the diagonal is 0, which stops the pointer at j.
            let mut east = worth[(row_after_k + j) & mask];
            while worth[(row + k) & mask] < east {
                k += 1;
                row_after_k += n;
                east = worth[(row_after_k + j) & mask];
            }
            let west = if k > i {
                worth[(row + k - 1) & mask]
            } else {
                0
            };
            worth[(row + j) & mask] = tax + east.max(west);
        }
    }
    worth[n.saturating_sub(1)] - taxes.iter().sum::<u32>()
}
