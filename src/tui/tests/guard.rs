//! A panic or an error cannot be provoked from outside, so this test runs itself on a terminal.

use crate::pty;

use crate::tui::terminal::Guard;

const ROLE: &str = "LASTWALL_TEST_FAILURE";

#[test]
fn a_panic_or_an_error_gives_the_terminal_back_before_its_message() -> std::io::Result<()> {
    if let Ok(failure) = std::env::var(ROLE) {
        let _guard = Guard::take()?;
        assert_ne!(failure, "panic", "on purpose");
        return Err(std::io::Error::other("on purpose"));
    }
    for failure in ["panic", "error"] {
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe()?);
        command.args(["--nocapture", "gives_the_terminal_back"]);
        command.env(ROLE, failure);
        command.env("RUST_BACKTRACE", "0");
        let mut terminal = pty::Pty::spawn(command);
        assert!(!terminal.exit_status().success());
        terminal
            .sees("test result")
            .sees("on purpose")
            .until_restored();
        assert!(String::from_utf8_lossy(&terminal.output).contains("\x1b[?1049h"));
    }
    Ok(())
}
