use super::{assert_noted, read};

#[test]
fn a_table_gives_its_tax_column_without_a_note() {
    let forms = [
        "city,tax\nAvon,8\nBree,6\nCork,3",
        "Level 3\n\n\"No\";\"TAXES\";\"People\"\n1;8;900\n2;6,0;\n3;3;12.500\n;;\n",
        ",tax\n0,8\n1,6\n2,3",
        "#,City,Tax\n#1,Avon,8\n# west\n#2,Bree,6 # the port, 2 towers\n#3,Cork,3",
        "tax,note\n8,the old capital\n6\n3,\"two\nlines, 1 cell\"",
        "sep=;\nStadt;Steuer\nAvon;8\n;\n\"Bree; Upper\";6\nCork;3",
        "Taxes,,\nStadt,Steuer,\nAvon,8,\nBree,6,\nCork,3,",
        "| city | tax |\n|---|--:|\n| Avon | 8 |\n| Bree | 6 |\n| Cork | 3 |",
        "Avon: 8\nNew Bree: 6\nCork: 3",
        "city country tax\nAvon UK 8\nNew Bree UK 6\nCork IE 3",
        "city\t\ttax\nAvon\t\t8\nUpper Bree\t6\nCork\t\t3",
        "no tax\n1 8\n2 6\n3 3",
    ];
    for form in forms {
        let level = read(form).unwrap_or_else(|error| panic!("{form:?}: {error}"));
        assert_eq!(
            (level.realm.taxes(), level.notes),
            (&[8, 6, 3][..], vec![]),
            "{form:?}"
        );
    }
    assert_eq!(read("city,tax\n1,8").unwrap().realm.taxes(), [8]);
    assert_eq!(
        read("Taxes, west to east\n1,8").unwrap().realm.taxes(),
        [1, 8]
    );
}

#[test]
fn a_row_that_is_left_out_or_in_doubt_gets_a_note() {
    let forms: [(&str, &[u32], &str); _] = [
        (
            "city,tax\nAvon,8\nBree,6\n,14",
            &[8, 6],
            "line 4: left out 14",
        ),
        (
            "city,tax,people\nAvon,8,1\nBree,6,2\n,14,3",
            &[8, 6],
            "left out 14",
        ),
        ("Avon;8\nBree;6\n\nИтого;14", &[8, 6], "line 4: left out 14"),
        (
            "Avon,8\nBree,6\nCork,14",
            &[8, 6, 14],
            "line 3: read 14 as a tax",
        ),
        ("Avon,8\nBree,6\n,15", &[8, 6, 15], "may be a wrong total"),
        (
            "city,tax\nAvon,8\nBree,6\nCork,",
            &[8, 6],
            "line 4: skipped `Cork`",
        ),
        (
            "city,tax\nAvon,8\n#Bree,6\nCork,3",
            &[8, 3],
            "line 3: skipped `#Bree, 6`",
        ),
        (
            "tax,note\n8,port\n,\n6,",
            &[8, 6],
            "line 3: skipped an empty cell",
        ),
        (
            "Avon,8\ncity,tax\nBree,6",
            &[6],
            "line 1: skipped `Avon, 8`",
        ),
        (
            "city,2026\nAvon,8\nBree,6",
            &[2026, 8, 6],
            "may be a title or a header",
        ),
        (
            "tax,note\n12,500\n8,port\n6,",
            &[12, 8, 6],
            "line 2: skipped `500`",
        ),
    ];
    for (form, taxes, note) in forms {
        assert_noted(form, taxes, note);
    }
}

#[test]
fn a_table_that_cannot_be_read_names_the_place() {
    let forms = [
        (
            "west,east\n8,6\n2,4",
            "line 1: cannot tell which of the columns `west`, `east`",
        ),
        ("tax,city,Tax\n8,Avon,6", "columns `tax`, `Tax`"),
        ("1,Avon,8\n2,Bree,6", "columns 1, 3"),
        (
            "city,tax\nAvon,\nBree,6",
            "line 2: the row `Avon` has no tax",
        ),
        ("city,tax\nAvon,8 gold\nBree,6 gold", "line 2: `8 gold`"),
        (
            "city,tax\nAvon,8\n\nBree,0\nCork,3",
            "line 4: `0` is out of range",
        ),
        (
            "city;tax\nAvon;8,5\nBree;6",
            "line 2: `8,5` may be one number",
        ),
        ("city,tax\nAvon,(8)\nBree,6", "line 2: `(8)`"),
        (
            "city,tax\nAvon,12,500\nBree,6",
            "line 2: the row `Avon, 12, 500` has more cells",
        ),
        (
            "city,people,tax,note\nAvon,9,8,\nBree, Upper,9,6,",
            "line 3: the row",
        ),
        (
            "city,tax,note\nAvon,8,\"port\nBree,6,\nCork,3,",
            "line 2: a quote opens",
        ),
        (
            "city,tax\nAvon,8\nBree,6\nTotal,15",
            "line 4: the total is 15",
        ),
        (
            "city,tax\nAvon,8\nSubtotal,8\nBree,6",
            "line 3: a total stands among",
        ),
        ("8,Avon\n6,Bree\n3,Cork\n10", "line 4: `10` has no name"),
        ("- id: 1\n  tax: 8\n- id: 2\n  tax: 6", "no cities"),
    ];
    for (form, expected) in forms {
        let error = read(form).expect_err(form);
        assert!(error.contains(expected), "{form:?}: {error}");
    }
}

#[test]
fn many_notes_of_one_kind_make_one_line() {
    let notes = read("8,,".repeat(100)).unwrap().notes;
    assert!(
        matches!(&notes[..], [only] if only.ends_with("and 93 more times")),
        "{notes:?}"
    );
}
