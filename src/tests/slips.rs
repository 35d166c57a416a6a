//! A rule file that is not JSON is told which slip was made, and where.

use crate::Game;
use crate::game::BadFile;
use crate::reading::Slip::{self, *};

const WHIST: &str = r#"{
  "format": 1,
  "name": "Whist",
  "family": "trick",
  "players": [4],
  "deal": { "hand": 13 },
  "duties": [{ "must": "follow-suit" }],
  "score": [{ "count": "tricks", "then": { "over": 6 } }],
  "end": { "target": 5 }
}
"#;

fn slip(text: &str) -> (usize, Slip) {
    match Game::from_text(text) {
        Err(BadFile::NotJson(why)) => (why.line, why.slip),
        other => panic!("{other:?}: {text}"),
    }
}

/// Each change to the file must be the slip, at the line, under every line ending.
fn assert_slips<const N: usize>(cases: [(&str, &str, usize, Slip); N]) {
    for (old, new, line, wanted) in cases {
        let (text, wanted) = (WHIST.replacen(old, new, 1), (line, wanted));
        for ending in ["\n", "\r\n", "\r"] {
            assert_eq!(slip(&text.replace('\n', ending)), wanted, "{text}");
        }
    }
}

#[test]
fn a_comment_is_named() {
    assert_slips([
        ("{", "// for Sundays\n{", 1, Comment("//")),
        ("13 }", "13// all of them\n}", 6, Comment("//")),
        ("[4],", "[4], /* or\nsix */", 5, Comment("/*")),
        ("  \"end\"", "  # it's \"short\"\n  \"end\"", 9, Comment("#")),
        ("}\n}\n", "}\n}\n// the end", 11, Comment("//")),
    ]);
}

#[test]
fn the_wrong_quotation_marks_are_named() {
    assert_slips([
        ("\"family\"", "\u{201c}family\u{201d}", 4, CurlyQuotes),
        ("\"Whist\"", "\"Whist\u{201d}", 3, CurlyQuotes),
        ("\"tricks\"", "\"tricks\u{201d}", 8, CurlyQuotes),
        ("\"trick\"", "\u{201e}trick\u{201c}", 4, CurlyQuotes),
        ("\"Whist\"", "\u{2018}Whist\u{2019}", 3, CurlyQuotes),
        ("\"format\"", "'format'", 2, SingleQuotes),
        ("\"Whist\"", "'Long Whist'", 3, SingleQuotes),
        ("\"Whist\"", "\"Whist", 3, UnclosedQuote),
        ("\"Whist\"", "\"The \"Old\" Game\"", 3, StrayQuote),
        ("\"Whist\"", "\"Up\\Down\"", 3, Backslash),
        ("\"Whist\"", "\"\\u1\"", 3, Backslash),
    ]);
}

#[test]
fn a_word_of_another_language_is_put_right() {
    let foreign = |written: &str, meant| Foreign { written: written.into(), meant };
    assert_slips([
        ("\"hand\"", "hand", 6, UnquotedKey("hand".into())),
        ("\"trick\"", "trick", 4, UnquotedWord("trick".into())),
        ("\"trick\"", "tru", 4, UnquotedWord("tru".into())),
        ("13", "True", 6, foreign("True", "true")),
        ("13", "FALSE", 6, foreign("FALSE", "false")),
        ("13", "None", 6, foreign("None", "null")),
        ("13", "013", 6, OddNumber("013".into())),
        ("13", "NaN", 6, OddNumber("NaN".into())),
        ("13", "+13", 6, OddNumber("+13".into())),
        ("13", "\u{2212}3", 6, OddNumber("\u{2212}3".into())),
        ("1,", "1.,", 2, OddNumber("1.".into())),
        ("13", "1e999", 6, HugeNumber("1e999".into())),
        (" 13", "\u{a0}13", 6, Invisible('\u{a0}')),
        ("Whist", "Wh\tist", 3, Invisible('\t')),
    ]);
}

#[test]
fn a_comma_or_a_colon_is_placed() {
    assert_slips([
        ("5 }", "5 },", 9, TrailingComma("}".into())),
        ("[4]", "[4,]", 5, TrailingComma("]".into())),
        ("[4],", "[4],,", 5, SpareComma),
        ("\"Whist\",", "\"Whist\"", 3, MissingComma("\"Whist\"".into())),
        ("13 },", "13 }", 6, MissingComma("}".into())),
        ("[4]", "[4 6]", 5, MissingComma("4".into())),
        ("\"hand\":", "\"hand\" =", 6, MissingColon("\"hand\"".into())),
        ("{ \"hand\": 13 }", "{ \"hand\" }", 6, MissingColon("\"hand\"".into())),
        ("13", "", 6, MissingValue),
    ]);
}

#[test]
fn a_bracket_that_is_not_closed_is_found() {
    let unclosed = |bracket: &str, line| Unclosed { bracket: bracket.into(), line };
    assert_slips([
        ("}\n}\n", "}\n", 9, unclosed("{", 1)),
        ("6 } }]", "6 } ]", 8, unclosed("{", 8)),
        ("suit\" }", "suit\", { \"must\": \"head\" }", 7, unclosed("{", 7)),
        ("[4]", "[4", 6, KeyInList(5)),
        ("13 }", "13 } }", 6, Leftover(6)),
        ("{", "", 2, NoBraces),
        ("[4]", &"[".repeat(127), 5, TooDeep),
    ]);
}

#[test]
fn a_file_of_another_kind_is_named() {
    for (text, wanted) in [
        ("", Empty),
        (" \n\n", Empty),
        (&format!("```json\n{WHIST}```\n"), Fence),
        ("format: 1\nname: Whist\n", Yaml),
        ("# Whist\n---\nname: Whist\n", Yaml),
        ("{\\rtf1\\ansi Whist}", RichText),
        ("Here is the game:\n{}", NoBraces),
    ] {
        assert_eq!(slip(text), (1, wanted), "{text}");
    }
}

#[test]
fn a_message_gives_the_line_the_column_and_the_remedy() {
    assert_eq!(
        Game::from_json(&WHIST.replace("\"Whist\"", "\"\u{152}uf\" // mine")).unwrap_err().to_string(),
        "this is not JSON: line 3, column 17: JSON has no comments: take out the comment that begins `//`"
    );
}

#[test]
fn a_file_cut_short_or_with_a_character_changed_never_panics_and_is_never_called_empty_or_deep() {
    for at in 1..WHIST.len() {
        let (before, after) = (&WHIST[..at], &WHIST[at + 1..]);
        let changed = ["", "\"", "\\", "\u{201c}", ",", ":", "{", "]", "\n"].map(|new| format!("{before}{new}{after}"));
        for text in changed.iter().map(String::as_str).chain([before]) {
            if let Err(BadFile::NotJson(why)) = Game::from_text(text) {
                assert!(![Empty, TooDeep].contains(&why.slip) && why.line <= 11, "{why}: {text}");
            }
        }
    }
}

#[test]
fn line_endings_blank_lines_and_letter_case_make_no_difference() {
    let shouted = WHIST.to_uppercase().replace("WHIST", "Whist");
    for text in [WHIST.replace('\n', "\r"), WHIST.replace('\n', "\r\n\r\n"), format!("\n\n{WHIST}\t\n"), shouted] {
        assert_eq!(Game::from_json(&text).unwrap(), Game::from_json(WHIST).unwrap());
    }
}

#[test]
fn a_key_is_repeated_only_within_its_own_braces() {
    let text = WHIST.replace("\"end\"", "\" Pl\\u0061yers\": [2], \"end\"");
    assert_eq!(Game::from_text(&text), Err(BadFile::Repeat { key: " Players".into(), first: 5, second: 9 }));
    assert!(Game::from_text(&WHIST.replace("suit\" }", "suit\" }, { \"must\": \"head\" }")).is_ok());
}
