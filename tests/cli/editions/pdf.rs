//! What is on the pages of a PDF. They are read by Poppler's `pdftotext` and `pdfinfo`.

use std::collections::BTreeSet;
use std::process::Command;

use regex::Regex;
use tempfile::tempdir;

use super::{FIRST_BOOK, MARKUP, bytes, codes, first_book, own_book};
use crate::file;

fn poppler(program: &str, flags: &[&str], pdf: &[u8]) -> String {
    let folder = tempdir().unwrap();
    let output = Command::new(program).arg(file(&folder, "it.pdf", pdf)).args(flags).output().expect("needs Poppler");
    String::from_utf8(output.stdout).unwrap()
}

fn pages(pdf: &[u8]) -> Vec<String> {
    Vec::from_iter(poppler("pdftotext", &["-raw", "-"], pdf).split_terminator('\u{c}').map(str::to_owned))
}

fn closed_up(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn the_contents_and_the_index_give_the_page_on_which_each_entry_opens_with_its_code() {
    let (pages, book) = (pages(&bytes(&["render", FIRST_BOOK, "--format", "pdf"])), first_book());
    let text = pages.concat();
    for (place, code) in codes(&book).into_iter().enumerate() {
        let page = 1 + pages.iter().position(|page| closed_up(page).contains(code)).expect(code);
        let (number, name) = (place + 1, regex::escape(book["games"][place]["name"].as_str().unwrap()));
        let heading = Regex::new(&format!(r"(?im)^{number}\s*\.")).unwrap();
        assert!(heading.is_match(&pages[page - 1]), "{name} on page {page}");
        let (contents, by_name) = (format!(r"(?m)^{number}\. {name}[ .]+{page}$"), format!(r"(?m)^{name}, {page}$"));
        let by_players = format!(r"{} {page}[,.]", name.rsplit([' ', '-']).next().unwrap());
        for line in [contents, by_name, by_players] {
            assert!(Regex::new(&line.replace(' ', r"\s")).unwrap().is_match(&text), "{line}");
        }
    }
}

#[test]
fn text_stays_text_and_the_same_book_gives_the_same_bytes() {
    let [pdf, again] = [0; 2].map(|_| own_book(MARKUP, "[lost](#nowhere)", "pdf").stdout);
    assert!(pdf == again && poppler("pdfinfo", &[], &pdf).contains(MARKUP));
    let text = closed_up(&pages(&pdf).concat());
    assert!(text.matches(&closed_up(MARKUP)).count() >= 2 && text.contains("lost"), "{text}");
}

#[test]
fn the_fonts_have_every_letter_of_every_village_and_one_that_they_lack_is_named() {
    let villages = std::fs::read_to_string("corpora/villages.tsv").unwrap();
    let letters = String::from_iter(BTreeSet::from_iter(villages.chars().filter(|letter| !letter.is_ascii())));
    assert!(letters.contains('\u{219}') && own_book("All", &letters, "pdf").status.success());
    let output = own_book("\u{6751}", "", "pdf");
    assert!(output.status.code() == Some(2) && String::from_utf8(output.stderr).unwrap().contains("for \u{6751}"));
}

#[test]
fn a_table_card_is_one_side_of_a5_or_of_the_paper_that_is_asked_for() {
    let size = |game: &str, flags: &[&str]| {
        let said = poppler("pdfinfo", &[], &bytes(&[&["game", game, "--card", "--format", "pdf"], flags].concat()));
        assert!(closed_up(&said).contains("Pages:1Encrypted"), "{game}: {said}");
        said
    };
    for game in ["agram", "skat", "branch lines", "tile election"] {
        assert!(size(game, &[]).contains("419.528 x 595.276"));
    }
    for (paper, words) in [("A4", "(A4)"), ("letter", "612 x 792"), ("6x9", "432 x 648")] {
        assert!(size("agram", &["--paper", paper]).contains(words), "{paper}");
    }
}
