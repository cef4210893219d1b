use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;

use super::{assert_noted, pick, read, utf16};
use crate::level::{Level, LevelError};
use crate::oracle;
use crate::text::joined;

#[test]
fn a_plain_list_gives_its_taxes_without_a_note() {
    let forms = [
        "8 6 2 4 2",
        "\n  8\t6  2\u{a0}4 2 \n\n",
        "8,6,2,4,2,",
        "8, 6, 2, 4, 2,,,\n,,,,\n",
        "8\n\n6\n\n2\n\n4\n\n2\n",
        "8\0 6\u{200e} 2 4 \u{202a}2\u{202c}",
        "##########\n# Coast\n##########\n8 6 2 4 2 #TODO\n#END",
        "#####\n# Coast\n#####\n8\n6 # C#\n## east\n2\n4\n2",
        "#8 6\n### west\n8, 6, 2, 4, 2 # 9, 9",
        "Level 3\n5 cities\n8\n6\n2\n4\n2",
        "Taxes,,,,\n8,6,2,4,2",
        "Taxes of realm 3\n8 6 2 4 2",
        "cities = [8, 6, 2, 4, 2]",
        "{\n  \"title\": \"Level #1\",\n  \"n\": 5,\n  \"taxes\": [\n8, 6,\n2, 4, 2\n]\n}",
        "{\"taxes\":[8,6,2,4,2],\"title\":\"Level 3\",\"n\":5}",
        "int a[5] = {8, 6, // west\n  2, 4, 2};",
        "int[] a = new int[] {8, 6, 2, 4, 2};",
        "let a: Vec<u32> = vec![8, 6, 2, 4, 2];",
        "a = np.array([8, 6, 2, 4, 2])",
        "\"8\";\"6\";\"2\";\"4\";\"2\"\r\n",
        "'8' '6' “2” 4 2",
        "\"8,6,2,4,2\"",
        "{8, 6, 2, 4, 2};",
        "[[8, 6, 2, 4, 2]]",
        "[\n  8,\n  6,\n  2,\n  4,\n  2\n]\n",
        "8.0 6.00 +2 4. 2.000000e+00",
        "8,0;6,0;2,00;4,0;2,0",
        "08 06 02 04 02\x1a",
        "8\r6\r2\r4\r2\r",
        "\u{feff}Level 3\nSaved 2026-12-25 10:30\n# west to east\n8 6 2 4 2 # taxes",
        "5 cities\n5\n8 6 2 4 2",
        "Homework\nTest 3\n8 6 2 4 2",
        "5\n8 6\n2 4\n2",
        "title = \"Piped\"\ncities = [8, 6, 2, 4, 2]",
    ];
    for form in forms {
        let level = read(form).unwrap_or_else(|error| panic!("{form:?}: {error}"));
        assert_eq!(
            (level.realm.taxes(), level.stated_answer),
            (&[8, 6, 2, 4, 2][..], None),
            "{form:?}"
        );
        assert!(level.notes.is_empty(), "{form:?}: {:?}", level.notes);
    }
}

#[test]
fn titles_may_be_in_any_encoding() {
    for title in [
        "王国の税",
        "レベル",
        "Налоги",
        "Уровень 3",
        "第3关",
        "Königreich",
    ] {
        let text = format!("{title}\r\n8 6 12\r\n");
        let legacy =
            [SHIFT_JIS, GBK, WINDOWS_1251, WINDOWS_1252].map(|encoding| encoding.encode(&text));
        let legacy = legacy.into_iter().filter(|(.., is_lossy)| !is_lossy);
        let wide = [format!("\u{feff}{text}"), text.clone()];
        let wide = wide
            .iter()
            .flat_map(|text| [utf16(text, true), utf16(text, false)]);
        for bytes in wide.chain(legacy.map(|(bytes, ..)| bytes.to_vec())) {
            assert_eq!(read(&bytes).unwrap().realm.taxes(), [8, 6, 12], "{bytes:?}");
        }
    }
    let mixed = read(b"C\xf4te\n8\xa06\xc2\xa02").unwrap();
    assert_eq!(mixed.realm.taxes(), [8, 6, 2]);
}

#[test]
fn a_stated_answer_is_told_from_a_tax() {
    let forms: [(&str, &[u32], Option<u64>); _] = [
        ("2\n12 500\n12", &[12, 500], Some(12)),
        ("cities = [8, 6]\n6", &[8, 6], Some(6)),
        ("8 6\n#####\n6", &[8, 6], Some(6)),
        ("8 6 \n6", &[8, 6], Some(6)),
        ("2\n8 6\n99999999999", &[8, 6], Some(99_999_999_999)),
        ("4\n8 6\n2 4\n9", &[8, 6, 2, 4], Some(9)),
        ("2\n[8,\n6]\n6", &[8, 6], Some(6)),
        ("7\n0", &[7], Some(0)),
        ("1\n0", &[1], Some(0)),
        ("100,200\n100", &[100, 200], Some(100)),
        ("12,500", &[12, 500], None),
        ("[\n2,\n8,\n6\n]", &[2, 8, 6], None),
    ];
    for (form, taxes, answer) in forms {
        let level = read(form).unwrap_or_else(|error| panic!("{form:?}: {error}"));
        assert_eq!(
            (level.realm.taxes(), level.stated_answer),
            (taxes, answer),
            "{form:?}"
        );
    }
}

#[test]
fn an_assumption_gets_a_note() {
    let forms: [(&str, &[u32], &str); _] = [
        (",6,2", &[6, 2], "left out an empty cell on line 1"),
        ("8\t\t6\t2", &[8, 6, 2], "an empty cell on line 1"),
        ("tax\n\n6\n4", &[6, 4], "lines 3 to 4"),
        ("8\n6\n\n4\n2", &[8, 6, 4, 2], "an empty cell on line 3"),
        ("8\n#TODO\n6", &[8, 6], "left out `#TODO` on line 2"),
        (
            "### 8 6\n2, 4, #9, 9",
            &[2, 4],
            "`### 8 6` on line 1; left out `#9, 9` on line 2",
        ),
        ("Range: [1, 9] or so\n8 6", &[8, 6], "left out `Range"),
        ("2026 edition\n6\n4", &[6, 4], "left out `2026 edition`"),
        ("City,Gold\n,-\nAvon,8\nBree,6", &[8, 6], "(Avon to Bree)"),
        (
            "My realm\nCities\n\nAvon 8\nBree 6",
            &[8, 6],
            "left out `Cities`",
        ),
        (
            "My realm\nA line of text\nAvon 8\nBree 6",
            &[8, 6],
            "left out `A line",
        ),
        (
            "8\n6\n2\n4\n2\n22",
            &[8, 6, 2, 4, 2],
            "left out 22, the sum of the taxes above it, on line 6",
        ),
        ("8\n6\nGrand total: 14", &[8, 6], "14` on line 3"),
        (
            "8\n6\nTotal 15",
            &[8, 6],
            "the taxes add up to 14, which is not the total on line 3",
        ),
        ("8 6 2\nPar 8", &[8, 6, 2], "left out `Par 8` on line 2"),
        ("20000\n20000\n40000", &[20_000, 20_000], "left out 40000"),
        (
            "1\n2\n3",
            &[1, 2, 3],
            "kept 3, which may be a total, on line 3",
        ),
        ("1\n1\n2\n4\n8", &[1, 1, 2, 4, 8], "kept 8"),
        (
            "tax\n2\n8\n6",
            &[2, 8, 6],
            "kept 2, which may be a count, on line 2",
        ),
        ("{\"taxes\": [8, 6], \"par\": 6}", &[8, 6], "left out `6`"),
        ("8\u{fffd}6 2", &[8, 6, 2], "not UTF-8"),
        (
            "8 6\n2 4\n2",
            &[8, 6, 2, 4, 2],
            "5 taxes from a wrapped list, lines 1 to 3",
        ),
        (
            "100,200,300\n400,500,600",
            &[100, 200, 300, 400, 500, 600],
            "wrapped",
        ),
        ("8,,6", &[8, 6], "empty cell"),
        ("8,5 6", &[8, 5, 6], "`8,5` as two"),
        ("12\u{a0}500 8", &[12, 500, 8], "as two taxes"),
        ("the west to the east 8 6\n6", &[6], "left out `the west"),
        ("2\n8\n6\n6", &[2, 8, 6, 6], "may be a count"),
    ];
    for (form, taxes, note) in forms {
        assert_noted(form, taxes, note);
    }
}

#[test]
fn errors_name_the_place_the_value_and_the_cause() {
    let forms = [
        ("", "no cities"),
        (
            "Only a title\n# and a comment",
            "line 1: no cities: `Only a title`",
        ),
        ("[]", "no cities"),
        ("# c\n\n8 6 x 2\n10", "line 3: `x` is not a number"),
        ("8 x\n5", "line 1: `8 x`"),
        ("l2\n6\n2\n4", "line 1: `l2`"),
        ("8 6\ntotal", "line 2: `total`"),
        ("8 nan 2 inf", "`nan` is not a number"),
        (
            "8\r\n0\r\n4\r\n",
            "line 2: `0` is out of range; a tax is a whole number from 1 to 30000",
        ),
        ("8 -6", "`-6` is out of range"),
        ("Tax\nNaN\n6\n2\n4", "line 2: `NaN`"),
        ("Tax\n#N/A\n6\n2\n4", "line 2: `#N/A`"),
        ("8,6,#DIV/0!,4", "`#DIV/0!`"),
        ("8,capital\n6", "line 2: `6` has no name"),
        (
            "8 capital\n6\n2",
            "line 1: `8 capital` may be a title or the first tax",
        ),
        ("#####\n6\n2", "line 1: `#####`"),
        ("8\n#TODO\n#YOK\n2", "line 3: `#YOK`"),
        ("8;6;#Name?;4", "`#Name?`"),
        ("8;6;#UNBEKANNT", "`#UNBEKANNT`"),
        ("8,6,#,4", "`#`"),
        ("a = [8, 6]\nb = [2, 4]\n6", "line 2: a second list"),
        ("8 30001", "`30001`"),
        ("8 4294967297", "`4294967297`"),
        (
            "8 99999999999999999999999",
            "`99999999999999999999999` is out of range",
        ),
        ("8 6.5", "`6.5` is not a whole number"),
        ("8;6,5;2", "`6,5` may be one number"),
        (
            "7\n8 6 2",
            "line 1: the count says 7 cities, but the list has 3",
        ),
        ("3\n8 6\n6", "but the list has 2"),
        ("3\n8\n6\n2", "`3` may be the count"),
        ("[8, 6, 2", "brackets"),
        ("[[8, 6], [2, 4]]", "a second list"),
        ("8 6\0\0 2\0\x01", "binary"),
    ];
    for (form, expected) in forms {
        let error = read(form).expect_err(form);
        assert!(
            error.starts_with("file: ") && error.contains(expected),
            "{form:?}: {error}"
        );
    }
}

#[test]
fn thousands_separators_are_never_read_as_two_taxes() {
    let forms = [
        "\"12,500\"",
        "\"12,500\",\"800\"",
        "12,500 800",
        "12,500, 8,250",
        "800;12,500",
        "12,500.00\t800.00",
        "800\n12,500\n900",
        "Tax\n12,500\n8,250",
        "45,500\n31,200",
        "8 6 2\n1,250,000",
        "12,050",
        "12.000",
        "8 1.250.000",
        "12'500 800",
        "12 500;800",
        "\"12 500\"",
        "12\u{a0}500\n800\n900",
        "12 500\t800",
        "5\n6\n12 500\n4\n2",
        "city,tax\nAvon,\"12,500\"\nBree,800",
        "Avon;12 500\nBree;800",
    ];
    for form in forms {
        assert!(
            read(form).expect_err(form).contains("thousands separator"),
            "{form:?}"
        );
    }
}

#[test]
fn a_million_cities_are_the_limit() {
    for separator in [" ", ",", "\n"] {
        let list = |count: usize| format!("7{separator}").repeat(count);
        assert_eq!(read(list(1_000_000)).unwrap().realm.cities(), 1_000_000);
        for count in [1_000_001, 1_200_000] {
            assert!(read(list(count)).unwrap_err().contains("at most 1000000"));
        }
    }
}

#[test]
fn a_long_row_is_read_whole_or_refused() {
    let level = read("7,0;".repeat(600_000)).unwrap();
    assert_eq!(level.realm.taxes(), vec![7; 600_000]);
    let wide = "x,".repeat(1_000_001);
    for text in [
        "7,0;".repeat(1_000_001),
        format!("city,tax\nAvon,8\nBree,6,{wide}"),
        format!("Tax,{}", "7,".repeat(1_000_003)),
    ] {
        let error = read(text).unwrap_err().replace(',', "");
        assert!(error.contains("at most 1000000"), "{error}");
    }
}

proptest! {
    #![proptest_config(oracle::seeded(6_000))]

    #[test]
    fn any_realm_in_any_ordinary_form_reads_back(
        taxes in oracle::taxes(30).prop_filter("two cities may be one grouped number", |taxes| taxes.len() > 2),
        separator in pick(&[" ", "  ", "\t", "\u{a0}", ",", ", ", ";", " ; ", "\n", ",\n"]),
        cell in pick(&["N", "N.0", "\"N\""]),
        list in pick(&["L", "L,", " L ", "[L]", "{ L }"]),
        heading in pick(&["", "Taxes of realm 3\n", "# 1 2 3\n\n", "Königreich\n"]),
        newline in pick(&["\n", "\r\n", "\r"]),
        (counted, answered, encoding) in (any::<bool>(), any::<bool>(), 0..4),
    ) {
        let in_column = separator.contains('\n');
        let ends_in_sum = 2 * taxes[taxes.len() - 1] == taxes.iter().sum::<u32>();
        prop_assume!(!in_column || (taxes[0] as usize != taxes.len() - 1 && !ends_in_sum));
        let cells = joined(taxes.iter().map(|tax| cell.replace('N', &tax.to_string())), separator);
        let count = if counted && !in_column { format!("{}\n", taxes.len()) } else { String::new() };
        let answer = (answered && !in_column).then_some(123_456);
        let text = format!("{heading}{count}{}\n{}", list.replace('L', &cells), joined(answer, "")).replace('\n', newline);
        let bytes = match encoding {
            0 => text.clone().into_bytes(),
            1 => format!("\u{feff}{text}").into_bytes(),
            _ => utf16(&format!("\u{feff}{text}"), encoding == 2),
        };
        let level = read(bytes).map_err(|error| TestCaseError::fail(format!("{text:?}: {error}")))?;
        prop_assert_eq!((level.realm.taxes(), level.stated_answer), (&taxes[..], answer), "{:?}", text);
    }

    #[test]
    fn arbitrary_input_gives_a_realm_or_a_printable_error(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "[0-9 ,;.\\-\"'\\[\\]#\n\r\tex\u{a0}\u{1b}’]{0,24}".prop_map(String::into_bytes),
            "((tax|Total|Avon|é|8|12|#|#NV|###|=|:|//| \\?)?[ ,;|\t\n\"\\[\\]{}]){0,20}".prop_map(String::into_bytes),
            "title = \"a\"\ncities = \\[[0-9 ,.\"\\[\\]\n{}é]{0,12}\\]".prop_map(String::into_bytes),
        ],
        named_toml in any::<bool>(),
    ) {
        let shown = match Level::read(&bytes, "file", named_toml) {
            Ok(level) => format!("{}{}", level.story.title, level.notes.concat()),
            Err(fault) => LevelError::new("file", fault).to_string(),
        };
        prop_assert!(!shown.contains(char::is_control), "{:?}", shown);
    }
}

#[test]
fn no_note_excuses_a_lost_city() {
    for (text, line) in [
        ("Tax\nabout 8\n6\n2", 2),
        ("Gold\nabout 9\n6\n2", 2),
        ("Tax\nca.9\n6\n2", 2),
        ("Tax\n6\n2\n~9", 4),
        ("City,Gold\nAvon,about 9\nBree,6\nEly,2", 2),
        ("City,Gold\nAvon,~2\nBree,6\nEly,2", 2),
        ("Avon 8\n6\n4", 1),
        ("Avon,8\ncity,tax\nBree,6", 1),
        ("City,Gold\nAvon,\nBree,6\nEly,2", 2),
        ("City,Gold\nAvon,-\nBree,6\nEly,2", 2),
        ("City,Gold\nAvon,?\nBree,6\nEly,2", 2),
        ("City,Gold\nAvon\nBree,6\nEly,2", 2),
        ("City,Tax (EUR)\nNew Avon,\nBree,6\nEly,2", 2),
        ("city,tax\nAvon,8\nBree,6\nCork,", 4),
        ("tax,note\n12,500\n8,port\n6,", 2),
    ] {
        let error = read(text).err().unwrap_or_else(|| panic!("{text}"));
        assert!(error.contains(&format!("line {line}: ")), "{text}: {error}");
    }
}

#[test]
fn the_header_of_a_pandas_series_is_named_as_the_cause() {
    let error = read("city,0\nAvon,8\nBree,6").err().unwrap();
    assert!(
        error.contains("line 1: `city,0` may be a header"),
        "{error}"
    );
}
