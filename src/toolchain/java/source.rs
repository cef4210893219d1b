//! What a Java file declares, as far as that can be seen without compiling it.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::text::regex;

const TYPE: &str = r"\b(?:class|interface|enum|record)\s+";

/// Whether `text` is safe as a Java name. No other name reaches the file system or a command.
pub(super) fn is_name(text: &str) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() || "_$".contains(c);
    (1..=100).contains(&text.len()) && text.chars().all(is_letter)
}

/// Replaces each byte of a comment or a literal by a space, so that the code keeps its place.
fn code_of(text: &str) -> String {
    static NOT_CODE: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r#"//.*|(?s:/\*.*?(?:\*/|$))|(?s:""".*?(?:"""|$))|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'"#,
        )
    });
    let blank = |found: &regex_lite::Captures<'_>| " ".repeat(found[0].len());
    NOT_CODE.replace_all(text, blank).into_owned()
}

/// Whether the code, outside its comments and literals, has this name in it.
pub(super) fn mentions(text: &str, name: &str) -> bool {
    let code = code_of(text);
    let mut words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| word == name)
}

pub(super) fn declares(text: &str, class: &str) -> bool {
    static DECLARED: LazyLock<Regex> = LazyLock::new(|| regex(&format!(r"{TYPE}([^\s{{(<]+)")));
    text.contains(class)
        && DECLARED
            .captures_iter(&code_of(text))
            .any(|found| &found[1] == class)
}

/// Returns the name of the file's first type, if that is public and so must name the file.
pub(super) fn public_type(text: &str) -> Option<String> {
    static FIRST: LazyLock<Regex> =
        LazyLock::new(|| regex(&format!(r"^[^{{]*?\bpublic\s[^{{]*?{TYPE}([^\s{{(<]+)")));
    Some(FIRST.captures(&code_of(text))?[1].to_owned())
}

/// Returns the package's parts, and the text without that statement but with the same line numbers.
pub(super) fn package_of(text: &str) -> (Vec<String>, String) {
    static PACKAGE: LazyLock<Regex> = LazyLock::new(|| regex(r"^\s*package\s([^;]*);"));
    let code = code_of(text);
    let statement = PACKAGE.captures(&code).and_then(|found| {
        let parts = Vec::from_iter(found[1].split('.').map(|part| part.trim().to_owned()));
        let (statement, rest) = text.split_at(found[0].len());
        let line_ends = "\n".repeat(statement.matches('\n').count());
        parts
            .iter()
            .all(|part| is_name(part))
            .then(|| (parts, line_ends + rest))
    });
    statement.unwrap_or_else(|| (Vec::new(), text.to_owned()))
}

/// Renames a student's own `class`, such as a copy of the driver, to free its name for ours.
pub(super) fn making_way_for(class: &str, text: &str) -> String {
    if !declares(text, class) {
        return text.to_owned();
    }
    let class = regex_lite::escape(class);
    let name = regex(&format!(
        r"(?:\bpublic\s+((?:final\s+)?class\s+))?\b({class})\b"
    ));
    name.replace_all(text, "${1}Own${2}").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_is_read_past_comments_and_names_no_other_folder() {
        for (text, package, rest) in [
            ("package main; class A {}", "main", " class A {}"),
            (
                "/* a; é */\n// c;\npackage edu . hw3 /* mine */;\nx",
                "edu/hw3",
                "\n\n\nx",
            ),
            (
                "// package old;\nimport a.b;",
                "",
                "// package old;\nimport a.b;",
            ),
            ("package ../../up;", "", "package ../../up;"),
            ("packaged x;", "", "packaged x;"),
            ("/* open", "", "/* open"),
        ] {
            let found = package_of(text);
            assert_eq!((&*found.0.join("/"), &*found.1), (package, rest));
        }
    }

    #[test]
    fn only_code_declares_a_class() {
        assert!(declares("char c = '\"'; final class A{}", "A"));
        for text in [
            "// class A",
            "/* class A */",
            "s = \"class A\"",
            "class AB {}",
            "A.class",
        ] {
            assert!(!declares(text, "A"), "{text}");
        }
        assert_eq!(
            public_type("import a.b; public final class A<T> {}").unwrap(),
            "A"
        );
        assert_eq!(public_type("class A { public class B {} }"), None);
    }

    #[test]
    fn a_students_own_driver_makes_way() {
        let text = "class P { int x = D.y; }\npublic class D { D() {} int DD; }";
        let renamed = "class P { int x = OwnD.y; }\nclass OwnD { OwnD() {} int DD; }";
        assert_eq!(making_way_for("D", text), renamed);
        assert_eq!(making_way_for("D", "int x = D.y;"), "int x = D.y;");
    }
}
