//! Remakes the README's picture by playing the real game on a pseudo-terminal.
//!
//! `cargo run --example screenshot`

#[cfg(unix)]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(unix)]
mod svg;

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    let progress = tempfile::tempdir()?;
    let mut command = portable_pty::CommandBuilder::new(env!("CARGO"));
    command.args([
        "run",
        "--quiet",
        "--",
        "play",
        "--no-hints",
        "--no-animation",
        "levels/samples/crown-lands.toml",
    ]);
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    command.env("LASTWALL_DATA_DIR", progress.path());
    command.env("LC_ALL", "C.UTF-8");
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    anyhow::ensure!(
        std::process::Command::new(env!("CARGO"))
            .arg("build")
            .status()?
            .success(),
        "the build failed"
    );

    let mut game = pty::Pty::spawn(command);
    game.sees("Year 1")
        .send("hhjjjjk")
        .sees("yr 3")
        .read(std::time::Duration::from_millis(200));
    Ok(std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/docs/screenshot.svg"),
        svg::render(game.screen()),
    )?)
}

#[cfg(not(unix))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this needs a Unix pseudo-terminal")
}
