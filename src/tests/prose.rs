//! The text against the rules: it has no slips, tells every rule, and tells no other.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::book::lore::{self, Tales};
use crate::book::samples;
use crate::game::BadFile;
use crate::game::{Family, Game};
use crate::playtest::Report;
use crate::press::MOST_RULE_WORDS;
use crate::render::{self, Templates};
use crate::table::{Bot, Standing, Streams};
use crate::{Book, Format, Order};

pub(super) fn book() -> &'static Book {
    static BOOK: LazyLock<Book> =
        LazyLock::new(|| Book::generate(&Order { words: 25_000, threads: 2, ..Order::new(11) }, |_| {}).unwrap());
    &BOOK
}

/// The first slip of grammar or layout in some text, with what surrounds it.
fn slip(text: &str) -> Option<String> {
    static SLIPS: LazyLock<Regex> = LazyLock::new(|| {
        let patterns = [
            r"[{}^¶↵]|\bnull\b|\bNaN\b|\b[a-z]+_[a-z]+\b",
            r"(^|\W)a (8|11|18|[aei][a-z]+|Ober|Unter)\b|\b[Aa]n ([2-79]|10|[b-dfgj-np-tv-z][a-z]+)\b",
            r"(^|[^\d,] )(1|one) (points|cards|tricks|players|minutes)\b|\b(two|three|four|five) (card|trick)[.,]",
            r"\b(sixs|matchs|leafs|the the)\b",
            r"\w [,.;:](\s|$)|[,;:][,.;:]|\.\.|\(\s*\)|[a-z]{2}\.[A-Z][a-z]|[a-z]{2}\. [a-z]|  ",
        ];
        Regex::new(&patterns.join("|").replace(r"\b", r"(?-u:\b)")).unwrap()
    });
    let text = &text.split("```").step_by(2).collect::<String>();
    let words: Vec<&str> = text.split(' ').collect();
    let doubled = words.windows(2).find(|pair| {
        pair[0] == pair[1]
            && pair[0].len() > 1
            && pair[0].bytes().all(|it| it.is_ascii_lowercase())
            && !["had", "that"].contains(&pair[0])
    });
    let found = SLIPS.find(text).map(|found| found.as_str().to_owned()).or(doubled.map(|pair| pair.join(" ")))?;
    Some(format!("`{found}` in {}", text.lines().find(|line| line.contains(&found)).unwrap_or(text)))
}

#[test]
fn a_thousand_games_and_a_book_are_told_without_a_slip() {
    let tell = |game: Game| {
        let tales = Tales::of(&game);
        assert!(tales.of_play.is_some() && tales.of_object.is_some(), "no tale for {}", game.to_json());
        let text = Templates::built_in().entry(&game, Report::default()).unwrap().text;
        assert!(
            text.hook.contains(", and ") || text.hook.contains(". "),
            "no words for the twist of {}",
            game.to_json()
        );
        [text.hook, text.strip, text.introduction, text.rules].join("\n")
    };
    let texts = samples(5, 1000).map(tell).chain([book().render(Format::Markdown).unwrap()]);
    let slips: Vec<String> = texts.filter_map(|text| slip(&text)).collect();
    assert_eq!(slips, [""; 0]);
}

#[test]
fn every_maxim_and_every_reason_has_its_words() {
    for family in crate::Family::ALL {
        let game = samples(1, 1000).find(|game| game.family() == *family).unwrap();
        game.engine(game.players()[0]).maxims().iter().for_each(|&maxim| {
            assert!(
                Templates::built_in().words["maxims"][maxim].is_string() && lore::proverb(&game, maxim).is_some(),
                "{maxim}"
            )
        });
        for tip in game.engine(game.players()[0]).maxims_and_tips() {
            assert!(Templates::built_in().words["maxims"][tip].is_string(), "{tip}");
        }
    }
    let complaint = serde_json::from_value::<crate::playtest::Reason>(json!("?")).unwrap_err().to_string();
    complaint
        .split('`')
        .skip(3)
        .step_by(2)
        .for_each(|reason| assert!(Templates::built_in().words["reasons"][reason].is_string(), "{reason}"));
}

#[test]
fn no_tale_or_alias_is_told_twice_in_a_book() {
    let tales =
        book().games().map(Tales::of).flat_map(|it| [Some(it.anecdote), it.of_play, it.of_object]).collect::<Vec<_>>();
    let aliases: Vec<&String> = book().games.iter().flat_map(|entry| &entry.aliases).collect();
    assert!(tales.len() > 75 && !crate::plain::has_repeats(&tales) && !crate::plain::has_repeats(&aliases));
}

#[test]
fn a_known_designers_idea_is_credited_and_no_other_is() {
    let credits = |changes: Value| {
        let templates = Templates::built_in();
        templates.alone(&templates.entry(&super::game("trick", changes), Report::default()).unwrap(), false).unwrap()
    };
    let poisoned = |spoils: &str, cards: &str| {
        credits(json!({
            "before": [{"pledge": {}}], "play": {"spoils": spoils}, "score": [{"count": {"poison": cards}, "then": {"each": 1}}],
            "twists": {"play": "play spoils", "object": "score 1"},
        }))
    };
    let text = poisoned("pick", "own-suit");
    assert!(text.contains("*Mit List und Tücke*") && text.contains("Klaus Palesch's idea, from *Sticheln*"), "{text}");
    assert!(!poisoned("weakest", "hearts").contains("Credit"));
    let line = json!({"count": "tricks", "if": "as-forecast", "then": {"points": 5}});
    assert!(
        credits(json!({"before": [{"bury": {"cards": 3, "sets": "forecast"}}], "score": [line]}))
            .contains("Ninety-Nine")
    );
}

#[test]
fn a_turned_card_that_has_no_rank_is_provided_for() {
    let rules = |pack: Value| {
        let score = json!([{"count": {"captured": "turned-rank"}, "then": {"each": 1}}]);
        let game = super::game("trick", json!({"pack": pack, "play": {"trumps": "turned"}, "score": score}));
        Templates::built_in().rules(&game).unwrap()
    };
    assert!(rules(json!({"kind": "tarot"})).contains("a major is turned, no card has the turned rank"));
    assert!(rules(json!({"jokers": 1})).contains("a joker is turned, no card has the turned rank"));
    assert!(!rules(json!({})).contains("no card has"));
}

#[test]
fn rules_are_short() {
    let mut lengths: Vec<usize> = book().games.iter().map(|entry| render::count_words(&entry.text.rules)).collect();
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] <= 300 && lengths[lengths.len() - 1] <= MOST_RULE_WORDS, "{lengths:?}");
}

#[test]
fn the_text_mentions_nothing_that_the_game_lacks() {
    for game in samples(6, 1500) {
        let (text, file, family) =
            (Templates::built_in().rules(&game).unwrap(), game.json_without(&["name"]).to_string(), game.family());
        let (says, play) = (|word: &str| file.contains(word), game.play.in_full());
        let has_runs = if family == Family::Melding { play["runs"] != "none" } else { says("\"runs\"") };
        let draws = game.play.told().manner(&game.rules).has_stock
            || says("draw")
            || says("prize")
            || family == Family::Voting
            || says("\"exchange\"");
        for (term, has) in [
            ("joker", game.rules.pack.jokers > 0),
            ("major", says("tarot")),
            ("wild", !game.rules.wild.is_empty()),
            ("trump", family == Family::Trick || says("trumps")),
            ("grid", matches!(family, Family::Placement | Family::Voting)),
            (" keeper", family == Family::Duel),
            ("prize", says("prize")),
            ("ballot", family == Family::Voting),
            ("highest trump", says("trump")),
            (" trick", matches!(family, Family::Trick | Family::Climbing | Family::Duel)),
            ("meld", family == Family::Melding),
            (" run ", has_runs),
            ("*run*", has_runs),
            ("stock", draws),
            ("bomb", says("bombs")),
            ("*knock*", says("knock")),
            ("forecast", says("forecast")),
            (" stake", says("auction")),
            ("reserve", says("reserve")),
            ("partner", says("partner")),
            ("market", says("market")),
        ] {
            assert!(has || !text.contains(term), "`{term}` in {text}");
        }
    }
}

/// Every single change to part of a file: where it is, as a JSON pointer, and what is put there.
fn mutations(at: &str, part: &Value, words: &[Value]) -> Vec<(String, Value)> {
    let here = |new: Value| (at.to_owned(), new);
    match part {
        Value::Bool(switch) => vec![here(json!(!switch))],
        Value::Number(number) => [-1, 1].map(|step| here(json!(number.as_i64().unwrap() + step))).into(),
        Value::String(_) | Value::Null => words.iter().filter(|word| *word != part).cloned().map(here).collect(),
        Value::Array(items) => (0..items.len())
            .flat_map(|index| {
                let dropped = json!([&items[..index], &items[index + 1..]].concat());
                mutations(&format!("{at}/{index}"), &items[index], words).into_iter().chain([here(dropped)])
            })
            .collect(),
        Value::Object(map) => map
            .iter()
            .flat_map(|(key, item)| {
                let dropped: serde_json::Map<_, _> =
                    map.clone().into_iter().filter(|(other, _)| other != key).collect();
                mutations(&format!("{at}/{key}"), item, words).into_iter().chain([here(dropped.into())])
            })
            .collect(),
    }
}

/// What happens in some deals among random players, at every count.
fn behaviour(game: &Game) -> Vec<String> {
    let at = |&count: &u8| {
        let (engine, mut luck, mut standing) = (game.engine(count), Streams::new(8, 0), Standing::default());
        let deal = |_| {
            let outcome = engine.play_deal(&standing, &[Bot::Random, Bot::NOVICE].repeat(3), &mut luck);
            let ending = standing.record(engine.setup(), &outcome);
            standing = if ending.is_some() { Standing::default() } else { standing };
            format!("{:?} {} {} {ending:?}", outcome.scores, outcome.moves, outcome.choices)
        };
        engine.shortfall().map(|why| why.to_string()).unwrap_or_else(|| (0..60).map(deal).collect())
    };
    game.players().iter().map(at).collect()
}

#[test]
fn any_single_change_that_alters_play_alters_the_text() {
    let mut words: Vec<Value> = super::vocabulary::all().iter().map(|rule| json!(rule.rsplit(' ').next())).collect();
    words.extend(
        ["hearts", "spades", "9", "K", "KH", "left", "right", "dealer", "eldest", "face", "suit"].map(Value::from),
    );
    words.extend([json!(2), json!(3), json!(20)]);
    words.sort_by_key(Value::to_string);
    words.dedup();
    let (mut changes, mut untold, mut unreadable) = (0, Vec::new(), std::collections::BTreeSet::new());
    for game in samples(7, 150) {
        let mut file = game.json_without(&["format", "name", "village", "family", "players", "twists"]);
        file["play"] = game.play.in_full();
        let whole = game.json_without(&["twists"]);
        let original = Game::from_value(whole.clone()).unwrap();
        let (text, play) = (Templates::built_in().rules(&original).unwrap(), behaviour(&game));
        for (at, new) in mutations("", &file, &words) {
            // A word that cannot be read at some place in one game cannot in another, and most are such.
            let place =
                new.as_str().map(|word| format!("{} {} {word}", game.family(), at.replace(char::is_numeric, "")));
            if place.as_ref().is_some_and(|place| unreadable.contains(place)) {
                continue;
            }
            let mut changed = file.clone();
            *changed.pointer_mut(&at).unwrap() = new;
            ["format", "name", "village", "family", "players"].iter().for_each(|key| changed[key] = whole[key].clone());
            let changed = match Game::from_value(changed) {
                Ok(changed) => changed,
                Err(why) => {
                    unreadable.extend(place.filter(|_| matches!(why, BadFile::Misread(_))));
                    continue;
                }
            };
            changes += 1;
            if Templates::built_in().rules(&changed).unwrap() == text && behaviour(&changed) != play {
                untold.push(format!("{}\n{}", original.to_value(), changed.to_value()));
            }
        }
    }
    assert!(
        changes > 5000 && untold.is_empty(),
        "{changes} changes, of which {} are untold:\n{}",
        untold.len(),
        untold.join("\n\n")
    );
}
