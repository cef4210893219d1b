use super::{assert_noted, read};

#[test]
fn a_table_gives_its_tax_column() {
    let forms = [
        "Level 3\n\n\"No\";\"TAXES\";\"People\"\n1;8;900\n2;6,0;\n3;3;12.500\n;;\n",
        "#,City,Tax\n#1,Avon,8\n# west\n#2,Bree,6 # the port, 2 towers\n#3,Cork,3",
        "tax,note\n8,the old capital\n6\n3,\"two\nlines, 1 cell\"",
        "sep=;\nStadt;Steuer\nAvon;8\n;\n\"Bree; Upper\";6\nCork;3",
        "Taxes,,\nStadt,Steuer,\nAvon,8,\nBree,6,\nCork,3,",
        ",Taxes\n,8\n,6\n,3\n",
        "Tax,\r\n8,\r\n6,\r\n3,\r\n",
        "Avon: 8\nNew Bree: 6\nCork: 3",
        "city country tax\nAvon UK 8\nNew Bree UK 6\nCork IE 3",
        "city\t\ttax\nAvon\t\t8\nUpper Bree\t6\nCork\t\t3",
        "city,tax\n\"Avon\nupon Sea\",8\nBree,6\nCork,3",
        "no tax\n1 8\n2 6\n3 3",
        "city,Tax rate,Tax\nAvon,5,8\nBree,5,6\nCork,7,3",
        "Taxpayer,Gold\nAvon,8\nBree,6\nCork,3",
    ];
    for form in forms {
        let level = read(form).unwrap_or_else(|error| panic!("{form:?}: {error}"));
        let note = level.notes.concat();
        assert_eq!(level.realm.taxes(), [8, 6, 3], "{form:?}");
        assert!(
            note.starts_with("3 taxes from") && !note.contains("left out"),
            "{form:?}: {note}"
        );
    }
    assert_eq!(read("city,tax\n1,8").unwrap().realm.taxes(), [8]);
    assert_eq!(
        read("Taxes, west to east\n1,8").unwrap().realm.taxes(),
        [1, 8]
    );
}

#[test]
fn one_note_says_what_was_read() {
    let forms = [
        (
            "city,tax\nAvon,8\nBree,6\nCork,3",
            "the column `tax`, lines 2 to 4 (Avon to Cork)",
        ),
        ("- 8\n- 6\n- 3", "column 2, lines 1 to 3"),
        // An index.
        ("1 8\n2 6\n3 3", "column 2, lines 1 to 3"),
        (
            "1,Avon,8\n2,Bree,6\n3,Cork,3",
            "column 3, lines 1 to 3 (Avon to Cork)",
        ),
        (",0\n0,8\n1,6\n2,3", "the column `0`, lines 2 to 4"),
        (
            "\"\",\"x\"\n\"1\",8\n\"2\",6\n\"3\",3",
            "the column `x`, lines 2 to 4",
        ),
        (
            "\"city\" \"tax\"\n\"1\" \"Avon\" 8\n\"2\" \"Bree\" 6\n\"3\" \"Cork\" 3",
            "the column `tax`, lines 2 to 4 (Avon to Cork)",
        ),
        (
            "   people  tax\n0     900    8\n1     700    6\n2     400    3",
            "the column `tax`, lines 2 to 4",
        ),
        // Currency, and a header that only starts with `tax`.
        (
            "Nr;Steuer\n1;8,00 €\n2;6,00 €\n3;3,00 €",
            "the column `Steuer`, lines 2 to 4",
        ),
        (
            "People,Tax (USD)\n900, $ 8.00 \n700, $ 6.00 \n400, $ 3.00 ",
            "the column `Tax (USD)`, lines 2 to 4",
        ),
        // A first row with the shape of the others.
        (
            "Twin Cities,8\nBree,6\nN,3",
            "column 2, lines 1 to 3 (Twin Cities to N)",
        ),
        // A table on its side.
        ("Tax,8,6,3", "the row `Tax`, line 1"),
        ("Avon,Bree,Cork\n8,6,3", "the row on line 2 (Avon to Cork)"),
        ("1,2,3\n8,6,3", "the row on line 2"),
        (
            "City,Avon,Bree,Cork,Total\nGold,8,6,3,17",
            "the row `Gold`, line 2 (Avon to Cork); left out `Total 17` on line 2",
        ),
        // A comment as the header, and Markdown.
        (
            "# people,tax\n9.0e+02,8.0e+00\n7.0e+02,6.0e+00\n4.0e+02,3.0e+00",
            "the column `tax`, lines 2 to 4",
        ),
        (
            "| # | city | tax |\n|---|---|--:|\n| 1 | Avon | 8 |\n| 2 | Bree | 6 |\n| 3 | Cork | 3 |",
            "the column `tax`, lines 3 to 5 (Avon to Cork)",
        ),
        // Footers, and cities that are named like them.
        (
            "Avon,8\nBree,6\nCork,3\n\nAverage,5.7",
            "column 2, lines 1 to 3 (Avon to Cork); left out `Average 5.7` on line 5",
        ),
        (
            "Avon,8\nSoma,6\nPar,3\nTotal,17",
            "column 2, lines 1 to 3 (Avon to Par); left out `Total 17` on line 4",
        ),
        (
            "Par,8\nTotal Eclipse,6\nCork,3",
            "column 2, lines 1 to 3 (Par to Cork)",
        ),
    ];
    for (form, expected) in forms {
        let level = read(form).unwrap_or_else(|error| panic!("{form:?}: {error}"));
        assert_eq!(level.realm.taxes(), [8, 6, 3], "{form:?}");
        assert_eq!(
            level.notes,
            [format!("3 taxes from {expected}")],
            "{form:?}"
        );
    }
}

#[test]
fn the_note_shows_what_is_left_out_or_in_doubt() {
    let forms: [(&str, &[u32], &str); _] = [
        (
            "city,tax\nAvon,8\nBree,6\n,14",
            &[8, 6],
            "left out 14, the sum of the taxes above it, on line 4",
        ),
        (
            "city,tax,people\nAvon,8,1\nBree,6,2\n,14,3",
            &[8, 6],
            "left out 14",
        ),
        ("Avon 8\nBree 6\n14", &[8, 6], "left out `14` on line 3"),
        (
            "Avon;8\nBree;6\n\nИтого;14",
            &[8, 6],
            "left out `Итого 14` on line 4",
        ),
        (
            "Avon,8\nBree,6\nTotal,15",
            &[8, 6],
            "the taxes add up to 14, which is not the total on line 3",
        ),
        (
            "Avon,8\nBree,6\nWest Total,14\nCork,3\nDale,4\nEast Total,7\nGrand Total,21",
            &[8, 6, 3, 4],
            "(Avon to Dale); left out `West Total 14` on line 3",
        ),
        (
            "Avon,8\nBree,6\nMean,7\nSum of all,14",
            &[8, 6],
            "left out `Mean 7`",
        ),
        (
            "Avon,8\nBree,6\nKeskiarvo,7",
            &[8, 6, 7],
            "(Avon to Keskiarvo)",
        ),
        (
            "Avon,8\nBree,6\nCork,14",
            &[8, 6, 14],
            "kept 14, which may be a total, on line 3",
        ),
        ("Avon,8\nBree,6\n,15", &[8, 6, 15], "the last has no name"),
        ("Avon,1\nBree,2\nCork,3\nDale,4", &[1, 2, 3, 4], "column 2"),
        (
            "city,tax\nAvon,8\n#Bree,6\nCork,3",
            &[8, 3],
            "left out `#Bree,6` on line 3",
        ),
        (
            "tax,note\n8,port\n,\n6,",
            &[8, 6],
            "left out an empty cell on line 3",
        ),
        ("city,2026\nAvon,8\nBree,6", &[2026, 8, 6], "(city to Bree)"),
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
        (
            "Tax (EUR),Tax (USD)\n8,9\n6,7",
            "columns `Tax (EUR)`, `Tax (USD)`",
        ),
        ("5,Avon,8\n2,Bree,6", "columns 1, 3"),
        (
            "city,tax\nAvon,\nBree,6",
            "line 2: the row `Avon,` has no tax",
        ),
        (
            "No,Gold\n1,\n2,\n3,",
            "line 2: the row `1,` has no tax in the column `Gold`",
        ),
        ("city,tax\nAvon,8 gold\nBree,6 gold", "line 2: `8 gold`"),
        (
            "\"\",\"x\"\n\"1\",\n\"2\",\n\"3\",",
            "line 2: the row `\"1\",` has no tax",
        ),
        ("1,8 gold\n2,6 gold\n3,2 gold", "line 1: `8 gold`"),
        ("No;Gold\n1;21k\n2;6k\n3;2k", "line 2: `21k`"),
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
            "line 2: the row `Avon,12,500` does not fit",
        ),
        (
            "city,people,tax,note\nAvon,9,8,\nBree, Upper,9,6,",
            "line 3: the row",
        ),
        (
            "city,tax,note\nAvon,8,\"port\nBree,6,\nCork,3,old\"",
            "line 2: a quote opens",
        ),
        ("8,Avon\n6,Bree\n3,Cork\n10", "line 4: `10` has no name"),
        (
            "Avon 8\nBree 6\n14\nCork 3",
            "line 3: the row `14` has no tax",
        ),
        ("- id: 1\n  tax: 8\n- id: 2\n  tax: 6", "line 2: the row"),
    ];
    for (form, expected) in forms {
        let error = read(form).expect_err(form);
        assert!(error.contains(expected), "{form:?}: {error}");
    }
}

#[test]
fn a_city_with_no_tax_is_refused_wherever_it_stands() {
    for header in [
        "",
        "Town,Coins\n",
        "Town,Tax\n",
        ",Coins\n",
        "Coast,\nTown,Coins\n",
    ] {
        for tax in ["", "-", "?", "pending"] {
            // With nothing above it, `Oak,pending` cannot be told from a header.
            for at in usize::from(header.is_empty() && tax == "pending")..4 {
                let mut rows = ["Oak,9", "Elm,5", "Ash,3", "Yew,7"].map(str::to_owned);
                rows[at] = format!("Old Fir,{tax}");
                let line = header.lines().count() + at + 1;
                for separator in [",", ";", "\t"] {
                    let form = format!("{header}{}", rows.join("\n")).replace(',', separator);
                    let error = read(&form).expect_err(&form);
                    assert!(
                        error.contains(&format!("line {line}: ")),
                        "{form:?}: {error}"
                    );
                }
            }
        }
    }
    for (form, line) in [
        (",Oak\n5,Elm\n3,Ash", 1),
        ("Oak,,port\nElm,5,mill\nAsh,3,fort", 1),
        ("Oak,9\nElm,5\n\nAsh,pending", 4),
        (",0\nOak,pending\nElm,5\nAsh,3", 2),
        ("Town Coins\nOak pending\nElm 5\nAsh 3", 2),
    ] {
        let error = read(form).expect_err(form);
        assert!(
            error.contains(&format!("line {line}: ")),
            "{form:?}: {error}"
        );
    }
}

#[test]
fn titles_and_footers_are_not_taken_for_cities_with_no_tax() {
    for form in [
        "Coast,\nTown,Coins\nOak,9\nElm,5",
        "Coast,\nCoins,Town\n9,Oak\n5,Elm",
        "Author,Ada\nTown,Tax\nOak,9\nElm,5",
        "Saved,2026-12-25\n\nTown,Coins\nOak,9\nElm,5",
        "sep=;\nOak;9\nElm;5",
        "Oak,9\nElm,5\nTotal,",
        "Oak,9\nElm,5\nFrom the parish roll",
    ] {
        assert_noted(form, &[9, 5], "(Oak to Elm)");
    }
}

#[test]
fn many_remarks_of_one_kind_are_counted() {
    let notes = read("8,,".repeat(100)).unwrap().notes;
    assert!(
        matches!(&notes[..], [only] if only.ends_with("and 96 more like these")),
        "{notes:?}"
    );
}
