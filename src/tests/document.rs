//! Markdown becomes a typed document, and each writer walks it safely whoever has edited it.

use std::collections::BTreeSet;

use proptest::prelude::*;
use regex::Regex;

use crate::document::{Block, Content, Design, Inline, Target};
use crate::render::{Templates, count_words, plain};
use crate::{Book, Filter, Format};

fn blocks(markdown: &str) -> Vec<Block> {
    Templates::built_in().document(markdown).blocks
}

fn html(markdown: &str) -> String {
    let templates = Templates::built_in();
    templates.fragment(&templates.document(markdown), &mut BTreeSet::new()).unwrap()
}

fn design(templates: &Templates, caption: &str) -> Design {
    match templates.document(&format!("<kbd>{caption}</kbd>")).blocks.pop() {
        Some(Block::Paragraph(mut inlines)) => match inlines.pop() {
            Some(Inline::Card(card)) => card.design,
            other => panic!("{other:?}"),
        },
        other => panic!("{other:?}"),
    }
}

fn suited(index: &str, suit: &str) -> Design {
    Design::Suited { index: index.into(), suit: suit.into() }
}

#[test]
fn a_caption_becomes_a_card_of_its_kind() {
    for (caption, wanted) in [
        ("10\u{2660}\u{fe0e}", suited("10", "spades")),
        ("O acorns", suited("O", "acorns")),
        ("major 21", Design::Major { index: "21".into() }),
        ("black joker", Design::Joker { red: false }),
        ("tile 5: 319551", Design::Tile([3, 1, 9, 5, 5, 1])),
        ("K \"onclick", Design::Major { index: "K".into() }),
    ] {
        assert_eq!(design(Templates::built_in(), caption), wanted);
    }
}

#[test]
fn captions_are_read_in_the_users_own_words() {
    let words = r#"{"jokers": {"RJ": "fool"}, "signs": {"hearts": "@"}}"#;
    let templates = Templates::overriding([("words/cards.json", words)]).unwrap();
    assert_eq!(design(&templates, "fool"), Design::Joker { red: true });
    assert_eq!(design(&templates, "7@"), suited("7", "hearts"));
}

#[test]
fn a_board_block_becomes_a_grid() {
    let markdown = "```board\n[Q\u{2660}|A=]     [b1]\n      [red joker] [major 5]\n```";
    let [Block::Grid(grid)] = &blocks(markdown)[..] else { panic!() };
    let places = grid.rows.iter().flat_map(|row| row.places.iter().map(|place| (row.indent, place)));
    let seen = places.map(|(indent, it)| (indent, matches!(it.content, Content::Card(_)), it.note.as_str()));
    assert_eq!(Vec::from_iter(seen), [(0, true, "A="), (0, false, ""), (1, true, ""), (1, true, "")]);
    assert_eq!(plain(markdown), "  [Q\u{2660}|A=]     [b1]\n        [red joker] [major 5]\n");
    assert_eq!(html(markdown).matches("role=\"img\"").count(), 3);
}

#[test]
fn a_tile_in_text_has_each_number_on_its_own_side() {
    assert_eq!(plain("```board\n[123456|A] [b1]\n```"), ":  /6   1\\\n: |5  A  2|       b1\n:  \\4___3/\n");
}

#[test]
fn sections_nest_and_a_reference_has_its_entrys_anchor() {
    let markdown = "# Title\n\n## Duels\n\n### 1. \u{158}evni\u{10d}ov\n\n### 1. Revnicov\n\n## Index\n\n[1](#1-\u{159}evni\u{10d}ov)";
    let [Block::Section(title), Block::Section(duels), Block::Section(index)] = &blocks(markdown)[..] else { panic!() };
    let [Block::Section(first), Block::Section(second)] = &duels.blocks[..] else { panic!() };
    assert_eq!((title.blocks.len(), first.anchor.as_deref(), &second.anchor), (0, Some("1-revnicov"), &None));
    let (to, text) = (Target::Section("1-revnicov".into()), vec![Inline::Text("1".into())]);
    assert_eq!(index.blocks, [Block::Paragraph(vec![Inline::Link { to, title: String::new(), text }])]);
}

#[test]
fn edited_markdown_brings_in_no_markup_and_no_unsafe_link() {
    for (markdown, wanted) in [
        ("<script>\nalert(1)\n</script>", "&lt;script&gt;\nalert(1)\n&lt;/script&gt;"),
        ("a <img onerror=x> b", "<p>a &lt;img onerror=x&gt; b</p>\n"),
        ("[a](javascript:x) ![b](https://example.org/b.png)", "<p>a b</p>\n"),
        (
            "[a](<https://example.org/\"b c> '\"')",
            "<p><a href=\"https://example.org/%22b%20c\" title=\"&quot;\">a</a></p>\n",
        ),
        ("```\"><b\n<i>\n```", "<pre><code class=\"language-&quot;&gt;&lt;b\">&lt;i&gt;\n</code></pre>\n"),
    ] {
        assert_eq!(html(markdown), wanted);
    }
    assert_eq!(plain("a&#27;[2J <kbd>&#7;</kbd>\n\n    b\u{1b}\n    c"), "a[2J []\n\nb\nc\n");
}

#[test]
fn deep_nesting_keeps_its_words_and_does_not_overflow_the_stack() {
    let deep = |open: &str, close: &str| format!("{}word{}", open.repeat(20_000), close.repeat(20_000));
    for markdown in [deep(">", ""), deep("- ", ""), deep("> 1. ", ""), deep("**", "**"), deep("![", "](#a)")] {
        assert_eq!(count_words(&markdown), 1);
        assert!(plain(&markdown).contains("word") && html(&markdown).contains("word"));
    }
}

#[test]
fn a_saved_book_is_set_in_every_format_with_every_reference_in_place() {
    let book = Book::from_json(include_str!("../../tests/data/format-1/book.json")).unwrap();
    let templates = Templates::overriding([("style.css.tera", "body { color: teal }")]).unwrap();
    let [page, markdown, text] =
        [Format::Html, Format::Markdown, Format::Text].map(|it| book.render_with(it, &templates).unwrap());
    assert!(page.contains("<style>\nbody { color: teal }\n</style>"));
    let anchors: Vec<&str> = page.split("<a href=\"#").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(anchors.len() > 50 && anchors.iter().all(|anchor| page.contains(&format!(" id=\"{anchor}\""))));
    assert!(page.matches("role=\"img\"").count() >= markdown.matches("<kbd>").count());
    assert!(book.games().all(|game| text.contains(&game.code())) && !text.contains("<kbd>"));
}

/// Tera refuses an undefined variable wherever it is used, but takes one for false in a bare condition.
#[test]
fn the_apparatus_is_given_every_name_that_its_templates_read() {
    const TERAS: &str =
        "if elif else endif for in endfor set include is not none and or loop index0 first last defined";
    let book = super::prose::book();
    let dump = Templates::overriding([("book/book.tera", "{{ __tera_context }}")]).unwrap();
    let first = Book::from_json(include_str!("../../tests/data/format-1/book.json")).unwrap();
    let booklet = first.booklet(&Filter { players: Some(2), ..Filter::default() }).unwrap();
    let given = [book, &first, &booklet].map(|book| book.render_with(Format::Markdown, &dump).unwrap()).concat();
    let [tag, unread, bound, name] =
        [r"\{[{%].*?[%}]\}", r#""[^"]*"|\| *\w+|[(,] *\w+="#, r"(?:set|for) (\w+)(?:, (\w+))?", r"[a-z]\w*"]
            .map(|it| Regex::new(it).unwrap());
    for file in ["book", "indexes", "preface", "closing", "colophon", "apocrypha", "proofs", "answers", "interlude"] {
        let source = std::fs::read_to_string(format!("{}/templates/book/{file}.tera", env!("CARGO_MANIFEST_DIR")));
        let tags: String = tag.find_iter(&source.unwrap()).map(|tag| unread.replace_all(tag.as_str(), " ")).collect();
        // The book sets `full` for the pages that it includes.
        let mut own: BTreeSet<&str> = TERAS.split(' ').chain(["full"]).collect();
        bound.captures_iter(&tags).for_each(|names| own.extend(names.iter().flatten().map(|it| it.as_str())));
        let names = name.find_iter(&tags).map(|name| name.as_str()).filter(|name| !own.contains(name));
        let is_given = |name: &&str| *name == "words" || given.contains(&format!("\"{name}\":"));
        let (known, unknown): (Vec<&str>, Vec<&str>) = names.partition(is_given);
        assert!(!known.is_empty() && unknown.is_empty(), "{file}: {unknown:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_markdown_gives_html_whose_tags_are_closed_in_order(
        markdown in r"(\n|\n\n|> |- |1\. |#{1,3} |\*|\*\*|`|```|```board\n|\[|\]|\(#a\)|\||\n\|-\|\n|<kbd>|</kbd>|<b>|word|\. |  ){0,30}",
    ) {
        let (html, mut open) = (html(&markdown), Vec::new());
        for tag in html.split('<').skip(1).filter_map(|rest| rest.split('>').next()).filter(|tag| !tag.ends_with('/')) {
            match tag.strip_prefix('/') {
                Some(name) => prop_assert_eq!(open.pop(), Some(name)),
                None => open.extend(tag.split(' ').next()),
            }
        }
        prop_assert_eq!(open, [""; 0]);
    }
}
