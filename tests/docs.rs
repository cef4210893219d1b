//! Every `lastwall` command in the manual runs as written.

#![cfg(unix)]

mod support;

use std::path::Path;

use support::Sandbox;

const PAGES: [&str; 5] = [
    "README.md",
    "docs/playing.md",
    "docs/swap-puzzles.md",
    "docs/commands.md",
    "docs/level-files.md",
];

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
    text.split("```")
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .map(str::to_owned)
        .collect()
}

fn sandbox_with_levels() -> Sandbox {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/levels"),
        sandbox.path().join("levels"),
    )
    .unwrap();
    sandbox
}

#[test]
fn transcripts_print_what_they_show() {
    let mut checked = 0;
    for page in PAGES {
        let sandbox = sandbox_with_levels();
        for (line, shown) in blocks(page, "console")
            .concat()
            .split("$ ")
            .filter_map(|entry| entry.split_once('\n'))
        {
            let mut shell = std::process::Command::new("sh");
            let output = shell
                .args(["-c", line])
                .current_dir(sandbox.path())
                .envs(sandbox.environment())
                .output()
                .unwrap();
            assert!(output.status.success(), "{line}: {output:?}");
            assert_eq!(String::from_utf8_lossy(&output.stdout), shown, "{line}");
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn full_screen_commands_open_and_quit() {
    let script: String = PAGES.iter().flat_map(|page| blocks(page, "sh")).collect();
    let lines: Vec<&str> = script
        .lines()
        .filter(|line| line.starts_with("lastwall"))
        .collect();
    assert!(lines.len() > 5);
    for line in lines {
        let sandbox = sandbox_with_levels();
        assert!(
            sandbox
                .on_terminal(line)
                .sees("q quit")
                .send("q")
                .exit_status()
                .success(),
            "{line}"
        );
    }
}

#[test]
fn the_example_level_and_the_samples_are_valid() {
    let sandbox = sandbox_with_levels();
    sandbox.write(
        "example.toml",
        blocks("docs/level-files.md", "toml").concat(),
    );
    let run = sandbox.run("solve example.toml levels/samples");
    assert!(
        run.code == 0 && run.out.starts_with("example.toml: 10\n") && run.err.is_empty(),
        "{run:?}"
    );
}
