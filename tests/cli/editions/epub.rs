//! What is inside an e-book.

use std::io::{Cursor, read_to_string};

use indexmap::IndexMap;
use regex::Regex;
use tempfile::tempdir;

use super::{FIRST_BOOK, MARKUP, bytes, codes, first_book, own_book};

fn unzipped(epub: Vec<u8>) -> IndexMap<String, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(epub)).unwrap();
    let file = |place| zip.by_index(place).map(|file| (file.name().to_owned(), read_to_string(file).unwrap())).ok();
    (0..).map_while(file).collect()
}

#[test]
fn each_game_has_a_file_that_the_navigation_leads_to_and_every_link_leads_somewhere() {
    let (files, book) = (unzipped(bytes(&["render", FIRST_BOOK, "--format", "epub"])), first_book());
    assert_eq!(files.first(), Some((&"mimetype".into(), &"application/epub+zip".into())));
    for (number, code) in (1..).zip(codes(&book)) {
        let (name, _) = files.iter().find(|(_, text)| text.contains(code)).unwrap();
        assert!(files["nav.xhtml"].contains(&format!("<a href=\"{name}\">{number}. ")), "{name}");
    }
    let link = Regex::new(r##"href="([^":#]*)(?:#([^"]*))?""##).unwrap();
    let links = Vec::from_iter(files.values().flat_map(|text| link.captures_iter(text)));
    assert!(links.iter().filter(|link| link.get(2).is_some()).count() > 100);
    for link in links {
        let id = link.get(2).map_or_else(String::new, |id| format!("id=\"{}\"", id.as_str()));
        assert!(files.get(&link[1]).is_some_and(|text| text.contains(&id)), "{}", &link[0]);
    }
}

#[test]
fn the_extension_picks_it_and_the_same_book_gives_the_same_bytes() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("book.EPUB");
    bytes(&["render", FIRST_BOOK, "-o", path.to_str().unwrap()]);
    assert!(std::fs::read(path).unwrap() == bytes(&["render", FIRST_BOOK, "--format", "epub"]));
}

#[test]
fn text_stays_text_and_red_suits_are_told_by_their_shape() {
    let notes = "<kbd>Q\u{2665}</kbd> <kbd>Q\u{2660}</kbd> [lost](#nowhere) &#8;";
    let files = unzipped(own_book(MARKUP, notes, "epub").stdout);
    for name in ["package.opf", "nav.xhtml", "text-0.xhtml"] {
        assert!(files[name].contains("#panic() $x$ @y &lt;b&gt; ]]&gt; "), "{}", files[name]);
    }
    let all = String::from_iter(files.into_values());
    assert!(!all.contains("]]>") && !all.contains('\u{8}'));
    assert!(all.contains("<span class=\"card\">Q\u{2661}</span> <span class=\"card\">Q\u{2660}</span> <a>lost</a>"));
}
