use crate::level::{Level, LevelError};

fn toml(text: &str) -> Result<Level, String> {
    Level::read(text.as_bytes(), "file", true)
        .map_err(|fault| LevelError::new("file", fault).to_string())
}

#[test]
fn toml_levels_keep_their_words_and_lose_their_control_characters() {
    let text = "title = \"A\\u001b[2J日本\"\nintro = \"\"\"one\ntwo\"\"\"\nlesson = 'x'\ncities = [\n  2, # west\n  12_500, 8.0,\n]";
    let level = toml(text).unwrap();
    assert_eq!(
        (level.story.title.as_str(), level.story.intro.as_deref()),
        ("A[2J日本", Some("one two"))
    );
    assert_eq!(level.realm.taxes(), [2, 12_500, 8]);
}

#[test]
fn toml_errors_name_the_key_or_the_line() {
    let forms = [
        ("title = 'a'\ncitys = [8]", "line 2: unknown field `citys`"),
        ("title = 'a'", "missing field `cities`"),
        (
            "```toml\ntitle = 'a'\ncities = [8]\n```",
            "line 1: a Markdown fence",
        ),
        (
            "title =\u{a0}'a b'\ncities = [8]",
            "line 1: a no-break space",
        ),
        (
            "title = 'a'\ncities = [\n8,\n0]",
            "line 4: `0` is out of range",
        ),
        ("title = 'a'\ncities = [8, 12.000]", "thousands"),
        ("title = 'a'\ncities = [8, 'six']", "`'six'`"),
        ("title = 'a'\ncities = []", "no cities"),
        ("title = 'a\ncities = [8]", "line 1"),
        (
            "title = 'a'\ncities = ['8 6', '2']",
            "line 2: `'8 6'` is no single number",
        ),
        ("title = 'a'\ncities = [8 6]", "line 2: a comma is missing"),
        ("title = 'a'\ncities = [8,, 6]", "a tax is missing"),
        (
            "title = 'a'\ncities = [8, 6\nintro = 'b'",
            "line 2: the list of cities",
        ),
        (
            "title = 'a'\ncities = [\n8,\n6,\n]\nintor = 'b'",
            "line 6: unknown field `intor`",
        ),
        (
            "title = 'a'\ncities = [8]\ncities = [6]",
            "line 3: duplicate",
        ),
        ("", "no cities"),
    ];
    for (form, expected) in forms {
        let error = toml(form).expect_err(form);
        assert!(error.contains(expected), "{form:?}: {error}");
    }
}

#[test]
fn a_comment_in_the_list_is_never_a_spoilt_cell() {
    let level = toml("title = 'a'\n'cities' = [8, #NV\n#####\n\"6\"]").unwrap();
    assert_eq!((level.realm.taxes(), level.notes.len()), (&[8, 6][..], 0));
}

#[test]
fn the_limit_admits_a_million_cities_and_refuses_nested_tables() {
    let level = |cities: usize| {
        format!(
            "title = 'a'\ncities = [\n{}]",
            "  7, # a city\n".repeat(cities)
        )
    };
    assert_eq!(toml(&level(1_000_000)).unwrap().realm.cities(), 1_000_000);
    assert!(
        toml(&level(1_000_001))
            .unwrap_err()
            .contains("at most 1000000")
    );
    for large in [
        "[a.b.c.d]\n".repeat(20_000),
        format!("intro = '{}'", "a".repeat(5 << 20)),
    ] {
        assert!(
            toml(&large)
                .unwrap_err()
                .contains("the limit is 4 MiB and 100,000")
        );
    }
}
