//! Remakes the README's pictures by playing the real game on a pseudo-terminal.
//!
//! `cargo run --example screenshot`

#[cfg(unix)]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(unix)]
mod svg;

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    let build = std::process::Command::new(env!("CARGO"))
        .arg("build")
        .status()?;
    anyhow::ensure!(build.success(), "the build failed");
    shoot(
        "screenshot.svg",
        "play --no-hints levels/samples/crown-lands.toml",
        &["l", "j", "j", "j", "j", "k"],
        "yr 3",
    )?;
    shoot(
        "swap.svg",
        "swap 4,6,12,4,2,14,18",
        &["2", "3", "\r"],
        "Nothing crossed",
    )
}

/// Presses `keys` in the game that `arguments` start, and takes its picture once it `shows` that.
#[cfg(unix)]
fn shoot(file: &str, arguments: &str, keys: &[&str], shows: &str) -> anyhow::Result<()> {
    let root = env!("CARGO_MANIFEST_DIR");
    let progress = tempfile::tempdir()?;
    let mut command = portable_pty::CommandBuilder::new(env!("CARGO"));
    command.args(["run", "--quiet", "--", "--no-animation"]);
    command.args(arguments.split(' '));
    command.cwd(root);
    command.env("LASTWALL_DATA_DIR", progress.path());
    command.env("LC_ALL", "C.UTF-8");
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");

    let pause = std::time::Duration::from_millis(300);
    let mut game = pty::Pty::spawn(command);
    game.sees("quit");
    for key in keys {
        game.send(key).read(pause);
    }
    let picture = svg::render(game.sees(shows).screen());
    Ok(std::fs::write(format!("{root}/docs/{file}"), picture)?)
}

#[cfg(not(unix))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this needs a Unix pseudo-terminal")
}
