//! Files in the encodings in which Europe's spreadsheets save them.

use encoding_rs::{
    Encoding, ISO_8859_2, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1257,
};
use tempfile::tempdir;

use super::{file, refused, run};

/// What is said of a list, and the names that are then offered for one that is not in it.
fn read(bytes: &[u8], flags: &[&str]) -> (String, String) {
    let folder = tempdir().unwrap();
    let output = run(&[&["game", "zzzz", "--seed", "1", "--villages", &file(&folder, "list", bytes)], flags].concat());
    let said = String::from_utf8(output.stderr).unwrap();
    let (remarks, names) = said.split_once("the nearest are ").unwrap_or_else(|| panic!("{said}"));
    (remarks.to_owned(), names.to_owned())
}

fn saved(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, is_lossy) = encoding.encode(text);
    assert!(!is_lossy, "{text}");
    bytes.into_owned()
}

#[track_caller]
fn is_guessed(text: &str, bytes: &[u8], encoding: &str) {
    let (remarks, names) = read(bytes, &[]);
    assert_eq!(names, read(text.as_bytes(), &[]).1, "{remarks}");
    assert!(remarks.contains(&format!("guessed the encoding {encoding}")), "{remarks}");
}

#[test]
fn an_eastern_list_is_read_and_the_guess_is_named() {
    for (text, encoding) in [
        ("Řevničov\r\n", WINDOWS_1250),
        ("Holašovice\nKřtiny\nŽďárec\n", WINDOWS_1250),
        ("Chochołów\nŚwięta Lipka\nDąbrówka\n", WINDOWS_1250),
        ("Chochołów\nŚwięta Lipka\nDąbrówka\n", ISO_8859_2),
        ("Rumšiškės\nKernavė\nŽiūrai\n", WINDOWS_1257),
        ("Jūrkalne\nPāvilosta\nMērsrags\n", WINDOWS_1257),
        ("Cumalıkızık\nGölyazı\nKayaköy\n", WINDOWS_1254),
        ("Арбанаси\nКовачевица\n", WINDOWS_1251),
        ("Πάπιγκο\nΜονοδένδρι\n", WINDOWS_1253),
    ] {
        is_guessed(text, &saved(text, encoding), encoding.name());
    }
}

#[test]
fn a_short_western_list_with_one_accent_is_read() {
    for text in ["Èze", "Å", "Ham\nSóller\n", "Grünau", "Cañete", "Røros", "Óbidos", "King’s Sutton"] {
        assert_eq!(read(&saved(text, WINDOWS_1252), &[]).1, read(text.as_bytes(), &[]).1);
    }
}

#[test]
fn utf_16_is_read_with_or_without_its_mark() {
    let text = "Ādaži\r\nŘevničov\r\nHam";
    for (order, name) in [(u16::to_le_bytes as fn(u16) -> [u8; 2], "UTF-16LE"), (u16::to_be_bytes, "UTF-16BE")] {
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(order));
        is_guessed(text, &wide(text), name);
        let (remarks, names) = read(&wide(&format!("\u{feff}{text}")), &[]);
        assert!(!remarks.contains("guess") && names == read(text.as_bytes(), &[]).1, "{remarks}");
    }
}

#[test]
fn a_guess_shows_its_words_and_can_be_overruled() {
    // The same bytes spell a village in either encoding.
    let bytes = saved("Miège", WINDOWS_1252);
    let (remarks, name) = read(&bytes, &[]);
    assert!(remarks.contains(&format!("which gives {}; if that is wrong, give --encoding", name.trim())), "{remarks}");
    for (label, name) in [("windows-1252", "Miège\n"), ("CP1250", "Mičge\n")] {
        let (remarks, read) = read(&bytes, &["--encoding", label]);
        assert!(read == name && !remarks.contains("guess"), "{remarks}{read}");
    }
    refused(&["game", "--encoding", "czech"], "windows-1250 (Central European)");
}

#[test]
fn a_list_that_the_detector_mistakes_is_read_once_its_encoding_is_given() {
    for (text, encoding) in [
        ("Forlì", WINDOWS_1252),
        ("Dąbrowa\nŁąck", WINDOWS_1250),
        ("Košrags\nĶēči", WINDOWS_1257),
        ("Yeşilköy\nKaraağaç\nÇamlıbel", WINDOWS_1254),
    ] {
        assert_eq!(read(&saved(text, encoding), &["--encoding", encoding.name()]).1, read(text.as_bytes(), &[]).1);
    }
}

#[test]
fn utf_8_is_neither_guessed_nor_overruled() {
    for flags in [&[][..], &["--encoding", "windows-1250"]] {
        let (remarks, name) = read("Řevničov".as_bytes(), flags);
        assert!(name == "Řevničov\n" && !remarks.contains("guess"), "{remarks}");
    }
}

#[test]
fn damaged_text_gets_a_warning() {
    assert!(read(b"\xef\xbb\xbfMi\xe8ge", &[]).0.contains("some bytes are not UTF-8"));
}
