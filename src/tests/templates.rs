//! Overriding the templates, and what holds them to the code that uses them.

use std::path::Path;

use regex::Regex;
use serde_json::json;

use super::{game, known};
use crate::playtest::Report;
use crate::{Family, Format, Templates};

fn overriding(file: &str, text: &str) -> Result<Templates, String> {
    Templates::overriding([(file, text)]).map_err(|error| error.to_string())
}

/// Hearts as a sheet for the table, with nothing measured.
fn hearts(templates: &Templates) -> Result<String, String> {
    known("Hearts").render_with(Format::Html, templates, &Report::default()).map_err(|error| error.to_string())
}

fn source(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

#[test]
fn one_sentence_can_be_reworded_and_is_then_so_wherever_its_rule_is_told() {
    let (old, new) = ("ou must play a card of the suit led if you can", "ou had better keep to the suit led");
    let templates = overriding("tell/duties.tera", &format!("{{# Milder. #}}\r\n@follow_suit y{new}\r\n")).unwrap();
    let usual = hearts(Templates::built_in()).unwrap();
    assert_eq!(usual.matches(old).count(), 2, "once in the rules and once in the crib");
    assert_eq!(hearts(&templates).unwrap(), usual.replace(old, new));
    assert!(templates.warnings().is_empty());
}

#[test]
fn an_entry_of_a_table_can_be_given_in_any_file() {
    for (file, text) in [
        ("words/objections.json", r#"{"glossary": {"Trick": "A ruse."}}"#),
        ("trick/words.json", r#"{"glossary": {"Trick": "A ruse."}}"#),
        ("tell/steps.tera", "@glossary.Trick A ruse."),
    ] {
        assert!(hearts(&overriding(file, text).unwrap()).unwrap().contains("A ruse."), "{file}");
    }
}

#[test]
fn an_undefined_variable_is_an_error_even_in_a_test_that_is_never_reached() {
    for body in
        ["{% if wilde %}x{% endif %}", "{% if wilde is defined %}x{% endif %}", "{{ wilde | default(value=1) }}"]
    {
        let complaint = overriding("tell/effects.tera", &format!("@cover {body}")).unwrap_err();
        assert!(complaint.contains("@cover uses `wilde`") && complaint.contains("did you mean `wild`?"), "{complaint}");
        let complaint = hearts(&overriding("entry/alone.tera", body).unwrap()).unwrap_err();
        assert!(complaint.contains("entry/alone.tera uses `wilde`"), "{complaint}");
    }
}

#[test]
fn an_unknown_sentence_is_an_error() {
    assert!(overriding("tell/effects.tera", "@covr x").unwrap_err().contains("did you mean `cover`?"));
    assert!(overriding("tell/effects.tera", "Cover it.").unwrap_err().contains("must begin with its `@name`"));
    assert!(overriding("rules/whist.tera", "").unwrap_err().contains("is not the name of a template"));
}

#[test]
fn a_noun_that_names_itself_is_an_error() {
    let complaint = hearts(&overriding("tell/classes.tera", "@any {{ piece.bare }}").unwrap()).unwrap_err();
    assert!(complaint.contains("tell/classes.tera @any"), "{complaint}");
}

#[test]
fn an_override_of_what_has_gone_is_passed_over_with_a_warning() {
    for (file, text, pointer) in [
        ("rules/duty.tera", "{{ duty.must | kind }}", "now in tell/duties.tera"),
        ("rules/trick.tera", "Play.", "now in trick/rules.tera"),
        ("entry/hook.tera", "{% include \"entry/aim.tera\" %}", "now in tell/counts.tera"),
        ("entry/hook.tera", "{{ lore.dice[0] }}", "it uses `lore`"),
        ("entry/alone.tera", "{% if pack.tiles %}Tiles{% endif %}", "it uses `pack`"),
        ("words/hooks.json", r#"{"hooks": {"pass": "x"}}"#, "now in tell/steps.tera"),
        ("words/entry.json", r#"{"roles": {"eldest": "x"}}"#, "now in tell/deal.tera"),
        ("words/objections.json", r#"{"objections": {"over": "x"}}"#, "now in play/refusals.tera"),
    ] {
        let templates = overriding(file, text).unwrap();
        let [warning] = templates.warnings() else { panic!("{file}: {:?}", templates.warnings()) };
        assert!(warning.contains(file) && warning.contains(pointer), "{warning}");
        assert_eq!(hearts(&templates), hearts(Templates::built_in()));
    }
}

#[test]
fn a_copy_of_every_template_changes_nothing() {
    let names = |folder: &str| {
        let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("templates").join(folder)).unwrap();
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()))
    };
    let within = |name: String| match name.contains('.') {
        true => vec![name],
        false => names(&name).into_iter().map(|file| format!("{name}/{file}")).collect(),
    };
    let files = names("").into_iter().flat_map(within).map(|file| (source(&format!("templates/{file}")), file));
    let templates = Templates::overriding(files.map(|(text, file)| (file, text))).unwrap();
    assert_eq!(templates.warnings(), [""; 0]);
    assert_eq!((hearts(&templates), &templates.words), (hearts(Templates::built_in()), &Templates::built_in().words));
}

/// These are named by strings, which the compiler cannot check.
#[test]
fn whatever_a_family_shows_or_objects_has_words() {
    let words = &Templates::built_in().words;
    let shown = Regex::new(r#"(\.fact\(|\.fact_about\(\w+, |\.row\(|about\()"([^"]+)""#).unwrap();
    let answers = Regex::new(r#"(?m)(?:=> |\{ |^ +)"([a-z-]+)"(?:,?$| \})"#).unwrap();
    let mut objections = 0;
    for family in Family::ALL {
        let [show, tell] = ["show", "tell"].map(|file| source(&format!("src/families/{family}/{file}.rs")));
        for (_, [call, name]) in shown.captures_iter(&show).map(|it| it.extract()) {
            let table = match call {
                ".fact(" => "table_facts",
                ".row(" => "rows",
                "about(" => "news",
                _ => "seat_facts",
            };
            assert!(words[table][name].is_string(), "{family}: {table}.{name}");
        }
        for (_, [rule]) in answers.captures_iter(&show).map(|it| it.extract()) {
            assert!(words["objections"][rule].is_string() || tell.contains(&format!("\"{rule}\"")), "{family}: {rule}");
            objections += 1;
        }
    }
    assert!(objections > 55, "{objections}");
}

#[test]
fn a_twist_with_no_hook_or_tale_is_left_unsaid() {
    let changes = json!({"village": 656, "name": "Great Witley", "play": {"trumps": "turned"}, "twists": {"play": "play trumps"}});
    let text = Templates::built_in().entry(&game("trick", changes), Report::default()).unwrap().text;
    assert_eq!(text.hook, "*The aim is to take tricks.*");
    assert_eq!(text.introduction.split("\n\n").count(), 2);
}
