//! Keeps a test that cannot run from passing in silence. The unit tests share this file.

use std::io::Write;

/// Tells whether the test of `what` can run. If it cannot, this says so on standard error, or fails
/// the test where `LASTWALL_TEST_EVERYTHING` is set.
#[track_caller]
pub fn can_run(what: &str, is_possible: bool) -> bool {
    if !is_possible {
        let is_required = std::env::var_os("LASTWALL_TEST_EVERYTHING").is_some();
        assert!(!is_required, "this system cannot test {what}");
        // The test harness would hide what `eprintln!` prints.
        let _ = writeln!(std::io::stderr(), "skipped: this system cannot test {what}");
    }
    is_possible
}
