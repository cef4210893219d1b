//! Every `lastwall` command in the manual runs as written.

#![cfg(unix)]

mod support;

use std::path::Path;

use support::{Run, Sandbox};

const PAGES: [&str; 6] = [
    "README.md",
    "docs/playing.md",
    "docs/swap-puzzles.md",
    "docs/commands.md",
    "docs/checking.md",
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

fn in_shell(sandbox: &Sandbox, script: &str) -> Run {
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", script])
        .current_dir(sandbox.path())
        .envs(sandbox.environment());
    Run::of(shell, "")
}

#[test]
fn transcripts_print_what_they_show() {
    let mut checked = 0;
    for page in PAGES {
        let sandbox = sandbox_with_levels();
        let transcript = blocks(page, "console").concat();
        if transcript.contains("./a.out") {
            sandbox.add_student("a.out");
        }
        for (line, shown) in transcript
            .split("$ ")
            .filter_map(|entry| entry.split_once('\n'))
        {
            let run = in_shell(&sandbox, line);
            let is_failed_check = line.ends_with("./a.out");
            assert_eq!(run.code, i32::from(is_failed_check), "{line}: {run:?}");
            assert_eq!(run.out, shown, "{line}");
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
fn each_form_of_list_and_sheet_reads_as_shown() {
    let page = include_str!("../docs/level-files.md");
    let tables = page.split("| Form | Example |\n|---|---|\n").skip(1);
    let rows = tables.flat_map(|table| table.lines().take_while(|line| !line.is_empty()));
    let spans = rows.flat_map(|row| row.split('`').skip(1).step_by(2));
    let examples = Vec::from_iter(spans.filter(|span| span.contains('8')));
    assert!(examples.len() > 10);
    for example in examples {
        let text = example.replace('↵', "\n").replace("\\|", "|");
        let par = if text.contains('4') { "10\n" } else { "6\n" };
        let run = Sandbox::new().feed("solve -", text);
        assert_eq!((run.code, run.out.as_str()), (0, par), "{example}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root.join("docs").read_dir().unwrap();
    let others = [
        "CHANGELOG.md",
        "README.md",
        "REPORT.md",
        "SEARCH.md",
        "levels/README.md",
        "src/progress/wire/README.md",
        "src/tutorial/lessons/README.md",
    ];
    let pages = docs
        .map(|entry| entry.unwrap().path())
        .chain(others.map(|page| root.join(page)));
    let link = regex_lite::Regex::new(r"\]\(([^):#]*)#?([^):]*)\)").unwrap();
    let slug = |line: &str| {
        let words = line
            .trim_start_matches(['#', ' '])
            .to_lowercase()
            .replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for page in pages.filter(|page| page.extension().unwrap() == "md") {
        let text = std::fs::read_to_string(&page).unwrap();
        for (whole, [file, heading]) in link.captures_iter(&text).map(|found| found.extract()) {
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            let found = std::fs::read_to_string(target).is_ok_and(|text| {
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                heading.is_empty() || headings.any(|line| slug(line) == heading)
            });
            assert!(found, "{}: {whole}", page.display());
        }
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
