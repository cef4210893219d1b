//! `lastwall check Program3.java` with a real JDK.

#![cfg(unix)]

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use support::{Run, Sandbox, can_run};

const QUADRATIC: &str = include_str!("java/styles/n2-memoised.java");
const SCAN: &str = include_str!("java/styles/n3-scan.java");
/// A case that is too small to be counted, for a test that is about something else.
const TINY: &str = "--tests 8,6,2,4,2";

/// The major version of the JDK that `check` will find, if there is one.
fn jdk_version() -> Option<u32> {
    let home = std::env::var_os("JAVA_HOME").map(|home| PathBuf::from(home).join("bin/javac"));
    let javac = home.filter(|javac| javac.exists());
    let mut javac = Command::new(javac.unwrap_or("javac".into()));
    let output = javac.arg("-version").output().ok()?;
    let text = String::from_utf8([output.stdout, output.stderr].concat()).ok()?;
    let version = text.split_once("javac ")?.1.trim_start_matches("1.");
    version.split(['.', '-', '\n']).next()?.parse().ok()
}

/// A folder that holds this `Program3.java` and a case of each size, or `None` without a JDK.
fn with_program(text: &str) -> Option<Sandbox> {
    can_run("Java", jdk_version().is_some()).then(|| {
        let sandbox = Sandbox::new();
        sandbox.write("Program3.java", text);
        for cities in [12, 100, 500, 2_000, 2_500] {
            let taxes = (0..cities).map(|city| format!("{} ", 1 + city * 7_919 % 30_000));
            sandbox.write(&format!("{cities}.txt"), String::from_iter(taxes));
        }
        sandbox
    })
}

/// Checks the folder's program, and joins the wrapped lines of the report.
fn check(sandbox: &Sandbox, options: &str) -> Run {
    let mut run = sandbox.run(&format!("check Program3.java {options}"));
    run.out = run.out.replace("\n  ", " ");
    run
}

fn json(run: &Run) -> Value {
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

#[track_caller]
fn says(run: &Run, code: i32, parts: &[&str]) {
    let said = |part: &&str| run.out.contains(part) || run.err.contains(part);
    assert!(run.code == code && parts.iter().all(said), "{run:?}");
}

/// Passes each style of a class to `test`, in a folder of its own.
fn each_style(class: &str, test: impl Fn(&Sandbox)) {
    let styles = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/java/styles");
    for file in styles.read_dir().unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        let stated = name.split('-').next().unwrap();
        assert!(["n2", "n2logn", "n3", "n4"].contains(&stated), "{name}");
        if stated == class
            && let Some(sandbox) = with_program(&std::fs::read_to_string(file.path()).unwrap())
        {
            println!("{name}");
            test(&sandbox);
        }
    }
}

#[test]
fn quadratic_styles_pass_in_their_class() {
    each_style("n2", |sandbox| {
        let run = check(sandbox, "--tests 12.txt 2000.txt");
        says(&run, 0, &["which is O(n^2).", "fits a heap of 128 MB"]);
        assert!(!run.out.contains("never cleared"), "{run:?}");
    });
}

#[test]
fn binary_searches_pass_in_their_class() {
    each_style("n2logn", |sandbox| {
        let run = check(sandbox, "--tests 12.txt 2000.txt --time-limit 60");
        says(&run, 0, &["which is O(n^2 log n)"]);
    });
}

#[test]
fn cubic_styles_are_told_their_class_and_the_lesson() {
    each_style("n3", |sandbox| {
        let run = check(sandbox, "--tests 500.txt --time-limit 60");
        says(&run, 0, &["which is O(n^3).", "Search in Java"]);
    });
}

#[test]
fn quartic_styles_read_well_over_cubic() {
    each_style("n4", |sandbox| {
        let found = json(&check(sandbox, "--json --tests 100.txt"));
        assert!(found["growth"].as_f64().unwrap() > 3.7, "{found}");
    });
}

#[test]
fn counting_keeps_the_meaning_and_the_lines_of_every_construct() {
    let java8 = include_str!("java/constructs/java8.java");
    let java17 = include_str!("java/constructs/java17.java");
    let crlf = java8.replace('\n', "\r\n");
    for (text, version) in [(java8, 8), (&crlf, 8), (java17, 17)] {
        if let Some(sandbox) = with_program(text)
            && can_run(&format!("Java {version}"), jdk_version() >= Some(version))
        {
            says(&check(&sandbox, "--tests 12.txt"), 0, &["From 6 to 12"]);
        }
    }
}

#[test]
fn a_right_program_that_grows_too_fast_is_not_run_on_the_large_cases() {
    let Some(sandbox) = with_program(SCAN) else {
        return;
    };
    let run = check(&sandbox, "--tests 12.txt 2000.txt --results r.csv");
    let parts = ["Too slow.", "stopped there", "line 14 of Program3.java"];
    says(&run, 1, &parts);
    assert!(sandbox.read("r.csv").ends_with(",2000,not-run,,,\n"));
}

#[test]
fn the_growth_that_is_allowed_can_be_changed() {
    let Some(sandbox) = with_program(QUADRATIC) else {
        return;
    };
    let run = check(&sandbox, "--json --tests 2000.txt --max-growth 1.6");
    let found = json(&run);
    assert!(run.code == 1 && found["verdict"] == "timeout", "{run:?}");
    assert!((1.9..2.1).contains(&found["growth"].as_f64().unwrap()));
}

#[test]
fn an_exponential_program_is_worse_than_cubic_and_gets_no_forecast() {
    let text = "public class Program3 {
        public int maxCoinValue(int[] taxes) { return gold(taxes, 0, taxes.length); }
        int gold(int[] taxes, int first, int end) {
            int best = 0;
            for (int wall = first + 1; wall < end; wall++) {
                int west = gold(taxes, first, wall), east = gold(taxes, wall, end);
                for (int city = first; city < wall; city++) west += taxes[city];
                for (int city = wall; city < end; city++) east += taxes[city];
                best = Math.max(best, Math.min(west, east));
            }
            return best;
        }
    }";
    let Some(sandbox) = with_program(text) else {
        return;
    };
    let run = check(&sandbox, "--tests 12.txt");
    says(&run, 0, &["worse than O(n^3)", "store the result"]);
    assert!(!run.out.contains("2,500 cities  "), "{run:?}");
}

#[test]
fn a_table_of_objects_does_not_fit() {
    let text = "public class Program3 {
        public int maxCoinValue(int[] taxes) {
            int cities = taxes.length;
            Integer[][] worth = new Integer[cities + 1][cities + 1];
            Integer[][] gold = new Integer[cities + 1][cities + 1];
            for (int first = cities - 1; first >= 0; first--) {
                worth[first][first] = worth[first + 1][first + 1] = 0;
                for (int end = first + 1, wall = end, tax = 0; end <= cities; end++) {
                    tax += taxes[end - 1];
                    while (wall < end && worth[first][wall] < worth[wall][end]) wall++;
                    gold[first][end] = Math.max(worth[first][wall - 1], worth[wall][end]);
                    worth[first][end] = tax + gold[first][end];
                }
            }
            return gold[0][cities];
        }
    }";
    let Some(sandbox) = with_program(text) else {
        return;
    };
    let run = check(&sandbox, "--tests 12.txt 2500.txt");
    let parts = ["Too much memory.", "its heap of 128 MB", "Integer[][]"];
    says(&run, 1, &parts);
    assert!(!run.out.contains("-Xmx") && !run.out.contains("too small"));
}

#[test]
fn a_memo_that_is_never_cleared_is_told_and_costs_nothing() {
    let text = QUADRATIC
        .replace("private int[][] worths", "static int[][] worths")
        .replace("worths = new", "if (worths == null) worths = new");
    if let Some(sandbox) = with_program(&text) {
        says(&check(&sandbox, TINY), 0, &["never cleared"]);
    }
}

#[test]
fn a_wrong_answer_is_shrunk_and_saved() {
    let text = "class Program3 { int maxCoinValue(int[] taxes) { return 0; } }";
    let Some(sandbox) = with_program(text) else {
        return;
    };
    let found = json(&check(&sandbox, "--json --tests 1,1 --save failure.txt"));
    assert_eq!(found["verdict"], "wrong");
    let saved = sandbox.read("failure.txt");
    assert!(saved.ends_with(&format!("\n{}\n", found["par"])), "{saved}");
}

#[test]
fn a_compile_error_is_javacs_own_message() {
    let text = "class Program3 {\nint maxCoinValue(int[] taxes) { return one + two + three; } }";
    let Some(sandbox) = with_program(text) else {
        return;
    };
    let run = check(&sandbox, "--json");
    let start = "Program3.java:2: error: cannot find symbol\nint maxCoinValue";
    says(&run, 2, &[start, "variable one"]);
    assert_eq!(run.out, "");
}

#[test]
fn helpers_a_package_a_class_and_a_driver_are_all_counted() {
    let Some(sandbox) = with_program("not Java") else {
        return;
    };
    let own =
        "package hw; class Mine { int gold(int[] p) { return new Table().maxCoinValue(p); } }";
    sandbox.write("hw/Mine.java", own);
    let helper = QUADRATIC.replace("Program3", "Table");
    sandbox.write("hw/Table.java", format!("package hw; {helper}"));
    sandbox.write("hw/Broken.java", "package hw; class Broken {");
    sandbox.write(
        "Course.java",
        r#"import java.nio.file.*;
        public class Course { public static void main(String[] files) throws Exception {
            String[] words = Files.readAllLines(Paths.get(files[0])).get(0).split(" ");
            int[] taxes = java.util.Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
            System.out.println("Coins: " + new Mine().gold(taxes));
        } }"#,
    );
    let run = sandbox.run("check hw/Mine.java --class Mine --driver Course.java --tests 100.txt");
    says(&run, 0, &["of hw/Table.java", "forbids a package line"]);
}

#[test]
fn the_jdk_may_be_named_and_its_lack_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.write("Program3.java", QUADRATIC);
    let off_the_path = |home: &Path| {
        let mut command = sandbox.command(&format!("check Program3.java {TINY}"));
        command.env("PATH", sandbox.path()).env("JAVA_HOME", home);
        Run::of(command, "")
    };
    let parts = ["needs a JDK", "adoptium.net"];
    says(&off_the_path(sandbox.path()), 2, &parts);
    let javac = which::which("javac")
        .ok()
        .filter(|_| jdk_version().is_some());
    if can_run("JAVA_HOME", javac.is_some()) {
        let javac = dunce::canonicalize(javac.unwrap()).unwrap();
        says(&off_the_path(javac.ancestors().nth(2).unwrap()), 0, &[]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_of_the_shell_that_java_would_fail_by_is_named() {
    let Some(sandbox) = with_program(QUADRATIC) else {
        return;
    };
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 2000000; lastwall check Program3.java"]);
    shell.current_dir(sandbox.path());
    shell.envs(sandbox.environment());
    says(&Run::of(shell, ""), 2, &["ulimit -v"]);
}

#[test]
fn the_tutorials_program_is_cubic_until_it_gets_the_lessons_search() {
    let cubic = include_str!("../src/tutorial/listings/java.txt");
    let search = include_str!("../src/tutorial/listings/java-search.txt");
    let Some(sandbox) = with_program(cubic) else {
        return;
    };
    says(&check(&sandbox, "--tests 500.txt"), 0, &["O(n^3)"]);
    let (rest, _) = cubic.split_once("private int bestYield").unwrap();
    sandbox.write("Program3.java", format!("{rest}{search}}}"));
    let run = check(&sandbox, "--tests 8,6,2,4,2 --tests 2500.txt");
    says(&run, 0, &["O(n^2 log n)", "fits a heap of 128 MB"]);
}
