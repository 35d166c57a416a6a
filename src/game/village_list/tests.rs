use proptest::prelude::*;

use super::*;

const TABLE: &str =
    "name,country,region,latitude,longitude\nLittle Snoring,England,Norfolk,52.85,0.9\n\"Ham, Upper\",,,,\n";

fn villages(text: &str) -> Vec<Arc<Village>> {
    List::read(text).unwrap_or_else(|fault| panic!("{text:?}: {fault}")).villages
}

fn names(text: &str) -> Vec<String> {
    villages(text).iter().map(|village| village.name.clone()).collect()
}

fn summary(text: &str) -> Vec<String> {
    List::read(text).unwrap().summary()
}

fn fault(text: &str) -> Fault {
    List::read(text).expect_err(text)
}

/// Each text lists Oakhurst and Upper Wyke and nothing else, with any line ending, in capitals, and among empty rows.
#[track_caller]
fn are_our_two(texts: &[&str]) {
    for text in texts {
        for text in
            [text.to_string(), text.replace('\n', "\r\n"), text.replace('\n', "\r"), text.replace('\n', "\n \n")]
        {
            assert_eq!(names(&text), ["Oakhurst", "Upper Wyke"], "{text:?}");
        }
        assert_eq!(names(&text.to_uppercase()), ["OAKHURST", "UPPER WYKE"], "{text:?}");
    }
}

#[test]
fn a_table_is_the_same_however_it_was_saved() {
    assert_eq!(villages(TABLE)[0].site.position, Some([5285, 90]));
    for text in [
        "Our villages\r\n\r\nName ; COUNTRY;Region;Lat;Long\r\n Little  Snoring ;England;Norfolk;52,85;0,9\r\n;;;;\r\nHam, Upper\r\n",
        "id\tlongitude\tlatitude\tvillage\tregion\tcountry\r1\t0.90\t52.85\tLittle Snoring\tNorfolk\tEngland\r2\t\t\tHam, Upper",
        "sep=,\nname, country, region, latitude, longitude,\n\"Little Snoring\", \"England\", Norfolk, 52.85, 0.9,\n\"Ham, Upper\"",
        "\u{feff}name|country|region|lat|lon\nLittle\u{a0}Snoring|England|Norfolk|52.85|0.9\nHam, Upper|NULL|N/A|NA|NA\n\u{1a}",
        "Villages, 2024\nname,country,region,lat,lon\nLittle Snoring,England[1],Norfolk,52.85,0.9\nNAME,Country,region,lat,lon\n\"Ham, Upper\"\nTotal,2",
    ] {
        assert_eq!(villages(text), villages(TABLE), "{text}");
    }
}

#[test]
fn a_list_is_the_same_however_it_was_typed() {
    for text in [
        "Absdorf\nMy Place",
        "\n absdorf,\r\n\r\nMy Place ,\r\n",
        "ABSDORF; My Place",
        "Absdorf, My Place\n",
        "Name\nAbsdorf\nMy Place",
        "```csv\nAbsdorf\nMy Place\n```",
        "\tAbsdorf\n\t\u{200b}My Place",
    ] {
        let read: Vec<_> = villages(text).iter().map(|it| (it.id, it.name.clone())).collect();
        assert_eq!(read, [(Some(1), "Absdorf".into()), (None, "My Place".into())], "{text}");
    }
    assert_eq!(names("Lu\u{308}tzel"), ["L\u{fc}tzel"]);
}

#[test]
fn a_cell_may_span_lines() {
    are_our_two(&[
        "name,notes\nOakhurst,\"Went in June\nFine church, no shop\"\nUpper Wyke,",
        "notes;name\n\"one\n\n\"\"two\"\";\nthree\";Oakhurst\n;\"Upper\nWyke\"",
        "name\t\"what we\nthought\"\nOakhurst\t\"Damp\nname\tx\"\nUpper Wyke\t\"Dry\n\"",
        "name, notes, more\nOakhurst, \"a\nb\" , \"c\nd\"\nUpper Wyke",
    ]);
    assert!(matches!(fault("name,lat,lon,notes\n\nHam,1,1,\"a\nb\"\n\nBray,x,1"), Fault::Degrees { line: 6, .. }));
}

#[test]
fn a_stray_quotation_mark_swallows_nothing() {
    are_our_two(&["\"Oakhurst\nUpper Wyke", "\"Oakhurst\n\"Upper Wyke\"", "name,notes\nOakhurst,\"6 ft\nUpper Wyke,x"]);
}

#[test]
fn a_repeated_name_is_passed_over_and_the_first_is_kept() {
    are_our_two(&[
        "Oakhurst\nUpper Wyke\noakhurst\nＯａｋｈｕｒｓｔ",
        "Oakhurst\nUpper Wyke\nUpper-Wyke\nUpper Wyke[2]",
        "name;region\nOakhurst;Kent\nOakhurst;Devon\nUpper Wyke;Kent\nOakhurst;Kent",
    ]);
    let text = "name,region\nSutton,Kent\nSutton,Devon";
    assert_eq!(villages(text)[0].site.region, "Kent");
    assert_eq!(summary(text), ["read 1 village, Sutton", "passed over 1 repeated name: `Sutton` (line 3)"]);
}

#[test]
fn names_that_only_sound_alike_are_two_villages() {
    for pair in [["山西", "陕西"], ["Lučky", "Lúčky"], ["Бор", "Bor"], ["Absdorf", "Äbsdorf"], ["Äbsdorf", "Absdorf"]]
    {
        assert_eq!(names(&pair.join("\n")), pair);
    }
    assert_eq!(Vec::from_iter(villages("Äbsdorf\nAbsdorf").iter().map(|village| village.id)), [None, Some(1)]);
}

#[test]
fn other_columns_are_passed_over_by_name() {
    are_our_two(&[
        "altitude,name,county\n12,Oakhurst,Kent\n40,Upper Wyke,Kent",
        "name;country code;count;region_id\nOakhurst;GB;1;7\nUpper Wyke;GB;2;7",
        "name\tlong\tlatitude band\nOakhurst\tyes\tU\nUpper Wyke\tno\tU",
    ]);
    let text = "name,altitude,contry\nHam,12,England";
    assert_eq!(villages(text), villages("Ham"));
    assert_eq!(summary(text)[1], "passed over 2 columns: `altitude`, `contry` (did you mean `country`?)");
}

#[test]
fn a_row_with_no_name_is_passed_over() {
    let text = "name,country\n,Wales\nHam,England\nNULL,Wales";
    assert_eq!(summary(text)[1], "passed over 2 rows with no name: `Wales` (line 2), `NULL Wales` (line 4)");
}

#[test]
fn numbers_are_dropped_from_a_numbered_list() {
    are_our_two(&[
        "1) Oakhurst\n2) Upper Wyke",
        "14.Oakhurst\n3.Upper Wyke",
        "1.\tOakhurst\n2.\tUpper Wyke",
        "Summer\n1 Oakhurst\n2 Upper Wyke",
        "Kent\n(1) Oakhurst\nDevon\n(1) **Upper Wyke**",
        "[1] Oakhurst\n[2] Upper Wyke",
        "1,Oakhurst\n2,Upper Wyke",
        "1. Oakhurst, 2. Upper Wyke",
    ]);
}

#[test]
fn a_pasted_list_loses_its_bullets_footnotes_and_index() {
    are_our_two(&[
        "O\n\u{2022} Oakhurst[a][12]\nP\nU\n\u{2022}\tUpper Wyke\u{2020}",
        "O[edit]\nOakhurst [citation needed]\nU[edit]\nUpper Wyke*\nSee also[edit]\nList of rivers\nReferences\n^ Atlas, 1990",
        "This is a list of the villages, hamlets and farms of the county, in no order.\n* [[Oakhurst]]\n* [[Wyke (Devon)|Upper Wyke]]",
        "## Kent\n- [Oakhurst](https://example.org/o)\n\n## Devon\n- [x] Upper Wyke[note 1]",
        "Oakhurst[1]\nUpper Wyke\u{b2}\n[1] Once Okeherst.",
        "O\nOakhurst\nU\nUpper Wyke",
    ]);
    assert_eq!(
        summary("H\n- Ham\nS\n- Stow"),
        ["read 2 villages, from Ham to Stow", "passed over 2 titles, headings or remarks: `H` (line 1), `S` (line 3)"]
    );
}

#[test]
fn a_title_and_a_heading_are_no_villages() {
    are_our_two(&[
        "Holidays\nName\nOakhurst\nUpper Wyke",
        "Summer walks\nKept by Ada, since 1990\nVillage name\nOakhurst\nUpper Wyke",
        "Villages of Kent, England\nOakhurst\nUpper Wyke\nSource: the parish, 2020",
        "Summer\n======\nOakhurst\nUpper Wyke",
        "To see:\nOakhurst\n# not yet\nUpper Wyke",
        "Town\nOakhurst\nTown\nUpper Wyke",
    ]);
}

#[test]
fn a_name_that_looks_like_something_else_is_kept() {
    for list in [
        &["Ham", "Bray", "Village", "Stow"][..],
        &["Little Snoring", "Village", "Town"],
        &["Å", "Y", "Yport", "Ham"],
        &["1. Maj", "Ham"],
        &["23 August", "2 Mai"],
        &["1 Decembrie", "2 Mai", "Vama Veche"],
        &["Les Villages Vovéens", "Westward Ho!", "'t Zand", "Frankfurt (Oder)", "Ham [Upper]", "Au [CH]"],
        &["<b>Ham</b>", "*Bray*", "Stow | Wold"],
    ] {
        assert_eq!(names(&list.join("\n")), list);
    }
}

#[test]
fn a_markdown_table_is_read() {
    are_our_two(&[
        "| Name | Country |\n|---|---|\n| Oakhurst | England |\n| Upper Wyke | |",
        "# Trips\nSo far, two.\n\nno | **village**\n--: | :--\n1 | Oakhurst\n2 | Upper Wyke\n\nMore to come",
        "| Name |\n| --- |\n| Oakhurst |\n| Upper Wyke |",
        "+----+------------+\n| id | name |\n+----+------------+\n| 1 | Oakhurst |\n| 2 | Upper Wyke |\n+----+------------+",
    ]);
}

#[test]
fn another_format_is_refused_by_its_name() {
    for (text, format) in [
        ("[\"Ham\", \"Bray\"]", "JSON"),
        ("{\n  \"type\": \"FeatureCollection\",\n  \"features\": []\n}", "JSON"),
        ("{\"name\": \"Ham\"}\n{\"name\": \"Bray\"}", "JSON"),
        ("```json\n[\n  'Ham',\n]\n```", "JSON"),
        ("<?xml version=\"1.0\"?>\n<kml/>", "XML"),
        ("<places>\n<place>Ham</place>\n</places>", "XML"),
        ("<UL>\n<li>Ham\n</UL>", "HTML"),
        ("places:\n  - name: Ham\n    country: England", "YAML"),
        ("[[village]]\nname = \"Ham\"", "TOML"),
        ("{| class=wikitable\n|-\n| Ham\n|}", "wiki"),
        ("{\\rtf1\\ansi\nHam\\\nBray}", "RTF"),
        ("PK\u{3}\u{4}\u{14}\0", "workbook"),
        ("Ham\0\0\0", "not text"),
    ] {
        assert!(matches!(fault(text), Fault::Foreign(named) if named.contains(format)), "{text}");
    }
}

#[test]
fn a_table_with_no_column_of_names_is_refused_with_its_columns() {
    for (text, columns) in [
        ("71\tHam\t51.4\n93\tBray\t51.5", "`71`, `Ham`, `51.4`"),
        ("71\tHam\t51.4", "`71`, `Ham`, `51.4`"),
        ("Ham,England,village\nBray,England,village", "`Ham`, `England`, `village`"),
        ("Ham|England\nBray|England", "`Ham`, `England`"),
        ("obec;okres\nLhota;Kladno", "`obec`, `okres`"),
        ("| Ort | Land |\n|--|--|\n| Au | Tirol |", "`Au`, `Tirol`"),
        ("a,b,c,d,e,f,g,h\n1,2,3,4,5,6,7,8", "`a`, `b`, `c`, `d`, `e`, `f` and 2 more"),
        ("nmae,country\nHam,England", "`nmae`, `country`"),
    ] {
        let message = fault(text).to_string();
        assert!(message.contains(&format!("the columns {columns}, and none is headed `name`")), "{message}");
        assert!(!message.contains("quotation"), "{message}");
    }
}

#[test]
fn a_known_name_that_is_put_elsewhere_is_another_village() {
    let id = |position: &str| villages(&format!("name,lat,lon\nAbsdorf,{position}"))[0].id;
    assert_eq!([id("48.4,16"), id("-33.9,151.2")], [Some(1), None]);
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    for (text, cause) in [
        ("", "no villages"),
        ("name,country\n", "no villages"),
        ("name,country\n,Wales", "every cell under `name` is empty"),
        ("name,lat,lon\nHam,NaN,0", "line 2: give both"),
        ("Ham\n\u{1b}Bray", "line 2: there is an unprintable character"),
        ("name\nHam, Upper", "line 2 has 2 fields"),
        ("Ham\nHam, Upper", "line 2 has 2 fields"),
        ("- Ham\n- Bray\n- Stow, Kent", "line 3 has 2 fields"),
        ("nmae,country\nHam,England", "is `nmae` meant to be?"),
        ("name   country\nHam    England", "line 1: part the columns"),
        ("name,village\nAda,Ham", "line 1: the headings `name` and `village`"),
        ("name,lat,lon\nHam,52,85,0,9", "line 2: there are 5 fields"),
        ("name,lat,lon\nHam,north,0", "line 2: `north` is not a number of degrees"),
        (&format!("Ham\n{}", "a".repeat(61)), "line 2: name"),
    ] {
        assert!(fault(text).to_string().contains(cause), "{text}: {}", fault(text));
    }
}

#[test]
fn the_limit_counts_villages_and_not_empty_rows() {
    let list = |count: usize| String::from_iter((0..count).map(|number| format!("V{number},\n,\n")));
    assert_eq!(villages(&list(MOST_VILLAGES)).len(), MOST_VILLAGES);
    assert_eq!(
        [fault(&list(MOST_VILLAGES + 1)), fault(&"Ham\n".repeat(MOST_ROWS + 1))],
        [Fault::TooMany, Fault::TooMany]
    );
}

#[test]
fn every_built_in_name_is_read_as_itself() {
    let all = Vec::from_iter(Village::built_in().iter().map(|village| format!("\"{}\"", village.name)));
    assert_eq!(villages(&all.join("\n")), Village::built_in());
    assert_eq!(villages(include_str!("../../../corpora/villages.tsv")), Village::built_in());
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(300) })]

    #[test]
    fn any_text_is_refused_or_gives_names_that_differ(text in r#"(name|lat|Ham|É|[0-2]|\n|\n|[-*"|,;\t .\[\]#]|---){0,24}"#) {
        let names = List::read(&text).map_or_else(|_| Vec::new(), |list| list.villages);
        let distinct = std::collections::BTreeSet::from_iter(names.iter().map(|village| &village.name));
        prop_assert!(distinct.len() == names.len() && distinct.iter().all(|name| !name.is_empty()));
    }
}
