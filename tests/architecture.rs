//! Holds the source to the order of modules that `docs/architecture.md` states.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use walkdir::WalkDir;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each source file that is no test, as its module path and its code without comments or tests.
fn sources() -> Vec<(Vec<String>, String)> {
    let src = root().join("src");
    let files = WalkDir::new(&src).into_iter().map(|entry| entry.unwrap());
    let files = files.map(|entry| entry.into_path());
    let source = |file: PathBuf| {
        let stem = file.strip_prefix(&src).unwrap().with_extension("");
        let parts = stem.iter().map(|part| part.to_str().unwrap().to_owned());
        let path = Vec::from_iter(parts.filter(|part| part != "mod"));
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("mod tests {").next().unwrap().lines();
        let code = code.filter(|line| !line.trim_start().starts_with("//"));
        (path, Vec::from_iter(code).join("\n"))
    };
    let is_test = |part: &String| part == "tests" || part == "oracle";
    files
        .filter(|file| file.extension().is_some_and(|extension| extension == "rs"))
        .map(source)
        .filter(|(path, _)| !path.iter().any(is_test))
        .collect()
}

/// The names that follow `prefix` in some code, also inside a group such as `prefix{a, b::C}`.
fn names_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let path = Regex::new(&format!(r"(?:^|[^:\w]){prefix}(\w+|\{{[^;]*)")).unwrap();
    let name = Regex::new(r"(?:^|[{,])\s*(\w+)").unwrap();
    let found = path.captures_iter(code).map(|found| found[1].to_owned());
    let names = |group: String| Vec::from_iter(name.captures_iter(&group).map(|m| m[1].to_owned()));
    found.flat_map(names).collect()
}

/// The row of each module in the manual's table.
fn rows() -> BTreeMap<String, usize> {
    let manual = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let table = manual.split("| Module | Job |").nth(1).unwrap();
    let table = table.split("\n\n").next().unwrap();
    let mut rows = BTreeMap::new();
    for (row, line) in table.lines().enumerate() {
        let modules = line.split('|').nth(1).unwrap_or_default();
        rows.extend(
            modules
                .split('`')
                .skip(1)
                .step_by(2)
                .map(|name| (name.to_owned(), row)),
        );
    }
    rows
}

#[test]
fn a_module_imports_only_from_the_rows_above_its_own() {
    let rows = rows();
    let mut imports = 0;
    for (path, code) in sources() {
        let module = &path[0];
        if ["lib", "main", "internal"].contains(&module.as_str()) {
            continue;
        }
        assert!(
            rows.contains_key(module),
            "the manual does not list {module}"
        );
        for used in names_after("crate::", &code) {
            if let Some(row) = rows.get(&used).filter(|_| used != *module) {
                assert!(*row < rows[module], "{} imports {used}", path.join("/"));
                imports += 1;
            }
        }
    }
    assert!(imports > 500, "only {imports} imports were found");
}

#[test]
fn the_modules_of_a_folder_import_each_other_in_no_circle() {
    let mut uses: BTreeMap<Vec<String>, BTreeSet<Vec<String>>> = BTreeMap::new();
    for (path, code) in sources() {
        // Each module around a file uses those of its own siblings that the file names.
        for depth in 2..=path.len() {
            let folder = &path[..depth - 1];
            let relative = "super::".repeat(path.len() + 1 - depth);
            let absolute = format!("crate::{}::", folder.join("::"));
            let names = [relative, absolute].map(|prefix| names_after(&prefix, &code));
            let others = names
                .into_iter()
                .flatten()
                .filter(|name| *name != path[depth - 1]);
            let siblings = others.map(|name| [folder, &[name]].concat());
            uses.entry(path[..depth].to_vec())
                .or_default()
                .extend(siblings);
        }
    }
    assert!(
        uses.values()
            .flatten()
            .filter(|used| uses.contains_key(*used))
            .count()
            > 100
    );
    // Taking away every module that uses no remaining one leaves only circles, and what uses them.
    loop {
        let left = BTreeSet::from_iter(uses.keys().cloned());
        uses.retain(|_, used| !used.is_disjoint(&left));
        if uses.len() == left.len() {
            break;
        }
    }
    let stuck = Vec::from_iter(uses.keys().map(|path| path.join("/")));
    assert!(stuck.is_empty(), "a circle lies among {stuck:?}");
}
