//! What entries teach, and what a book says once.

use std::collections::BTreeSet;

use serde_json::json;

use super::prose::book;
use super::{game, known, legal_move};
use crate::cards::CardSet;
use crate::game::Game;
use crate::playtest::{Report, Tallies, replay, retest};
use crate::render::{Format, Templates};
use crate::table::{Bot, Counsel, Engine, Leaning, Precept, Standing, Streams};

#[test]
fn both_ways_of_every_example_replay_legally_to_their_printed_results() {
    for entry in &book().games {
        let (game, report) = (&entry.rules, &entry.report);
        let (engine, example) = (game.engine(report.usual_players.unwrap()), report.example.as_ref().unwrap());
        let start = replay(engine.as_ref(), game.seed(), &example.moment);
        assert_eq!(engine.setup().deck.faces(start.table().hand()), example.moment.hand);
        assert_eq!(Tallies::of(start.as_ref()), example.before);
        let [_, mut deal] = example.ways.each_ref().map(|way| {
            let mut deal = start.fork();
            for told in &way.moves {
                assert_eq!(deal.table().open.turn, told.event.seat);

                let made = legal_move(deal.as_mut(), &told.event.made).unwrap();
                deal.make(made);
            }
            assert_eq!(Tallies::of(deal.as_ref()), way.after, "{}", game.name());
            deal
        });
        for text in &example.ending {
            let made = legal_move(deal.as_mut(), text).unwrap();
            deal.make(made);
        }
        assert_eq!((deal.legal().len(), &Tallies::of(deal.as_ref())), (0, &example.end));
    }
}

#[test]
fn the_table_of_every_example_adds_up_to_the_scores_of_its_deal() {
    for entry in &book().games {
        let figure =
            |cell: &str| cell.split_whitespace().next().unwrap().replace('\u{2212}', "-").parse::<i32>().unwrap();
        let rows = entry.text.example.lines().filter(|line| line.starts_with('|')).skip(2);
        let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.trim_matches('|').split('|').skip(1).map(figure))));
        let (total, lines) = rows.split_last().unwrap();
        let (end, sign) = (&entry.report.example.as_ref().unwrap().end, entry.rules.telling().sign());
        assert!(rows.len() >= entry.rules.rules.score.len());
        for (side, &total) in total.iter().enumerate() {
            assert_eq!(total, sign * end.scores[side], "{}", entry.text.example);
            assert!(
                lines.is_empty() || lines.iter().map(|row| row[side]).sum::<i32>() == total,
                "{}",
                entry.text.example
            );
        }
    }
}

#[test]
fn half_of_the_entries_have_a_problem_whose_answer_holds_on_new_deals() {
    let problems =
        Vec::from_iter(book().games.iter().filter_map(|entry| Some((entry, entry.report.problem.as_ref()?))));
    assert!(2 * problems.len() >= book().games.len(), "{} of {}", problems.len(), book().games.len());
    for (entry, problem) in problems {
        let (game, engine) = (&entry.rules, entry.rules.engine(entry.report.usual_players.unwrap()));
        let mut deal = replay(engine.as_ref(), game.seed(), &problem.moment);
        let moves = [&problem.obvious, &problem.answer].map(|text| legal_move(deal.as_mut(), text).unwrap());
        let gain = retest(deal.as_ref(), moves, game, 0x5eed);
        assert!(gain.above(0.0) > 1.0, "{}: {gain:?}, printed as {:?}", game.name(), problem.gain);
    }
}

#[test]
fn a_card_in_an_example_pays_or_costs_only_with_each_companion_that_is_named() {
    let mut causes = 0;
    for entry in &book().games {
        let (game, example) = (&entry.rules, entry.report.example.as_ref().unwrap());
        let engine = game.engine(entry.report.usual_players.unwrap());
        for way in &example.ways {
            let Some(cause) = way.moves.last().and_then(|last| last.cause.as_ref()) else { continue };
            let mut deal = replay(engine.as_ref(), game.seed(), &example.moment);
            for told in &way.moves {
                let made = legal_move(deal.as_mut(), &told.event.made).unwrap();
                deal.make(made);
            }
            let (captured, deck) = (deal.table().open.captured[cause.seat], &engine.setup().deck);
            let find = |face| captured.filter(|card| deck.face(card) == face).first().unwrap();
            let score = |without: CardSet| deal.score_without(without)[cause.seat];
            let worth = |without: CardSet| score(without) - score(without | find(cause.card));
            assert_eq!(worth(CardSet::EMPTY), cause.points, "{}", entry.name);
            for &companion in &cause.companions {
                assert!(worth(find(companion).into()) * cause.points <= 0, "{}", entry.name);
            }
            assert!(entry.text.example.contains("because"), "{}", entry.text.example);
            causes += 1;
        }
    }
    assert!(causes > 0);
}

/// The points a deal by which a player is ahead of a table of others.
fn lead(engine: &dyn Engine, player: Bot, others: Bot) -> f64 {
    let (seats, deals) = (engine.setup().seats, 600);
    let lead = |number: usize| {
        let (seat, mut bots) = (number / seats % seats, others.everywhere());
        bots[seat] = player;
        let scores = engine.play_deal(&Standing::at(number % seats), &bots, &mut Streams::new(3, number as u64)).scores;
        f64::from(scores[seat]) - f64::from(scores.iter().sum::<i32>() - scores[seat]) / (seats - 1) as f64
    };
    (0..deals).map(lead).sum::<f64>() / deals as f64
}

#[test]
fn the_general_advice_mostly_beats_players_who_only_count() {
    let advantage = |game: &Game, players| {
        let engine = game.engine(players);
        lead(engine.as_ref(), Bot::Advised(&engine.general_advice()), Bot::Practised(engine.counting()))
    };
    assert!(advantage(known("Branch Lines"), 3) > 5.0);
    for spoils in ["fallen", "beaten", "own"] {
        let score = [("hearts", 1), ("spades", -1)]
            .map(|(suit, each)| json!({"count": {"captured": suit}, "then": {"each": each}}));
        let lead = advantage(&game("climbing", json!({"play": {"spoils": spoils}, "score": score})), 3);
        assert!(lead > 0.0, "{spoils}: {lead}");
    }
    let games = book().games.iter();
    let leads = Vec::from_iter(games.map(|entry| advantage(&entry.rules, entry.report.usual_players.unwrap())));
    let [ahead, behind] = [1.0, -1.0].map(|sign| leads.iter().filter(|&lead| sign * lead > 0.1).count());
    assert!(ahead > 2 * behind, "{leads:?}");
}

#[test]
fn of_two_precepts_that_conflict_the_earlier_prevails_and_both_come_before_the_general_advice() {
    let engine = known("Whist").engine(4);
    let taught = |names: &[&str]| -> Counsel {
        let place = |name| engine.maxims_and_tips().iter().position(|it| it == name).unwrap();
        let precept = |name| Precept { leaning: Leaning::Maxim(place(name)), half: None, overrides: true };
        engine.general_advice().taught(names.iter().map(precept))
    };
    let lead = |names: &[&str]| lead(engine.as_ref(), Bot::Advised(&taught(names)), Bot::NOVICE);
    assert_eq!(lead(&["play-high", "play-low"]), lead(&["play-high"]));
    assert_ne!(lead(&["play-high"]), lead(&[]));
}

#[test]
fn notes_are_in_order_of_precedence_and_one_that_gives_way_says_so() {
    let frames = &Templates::built_in().words["tellings"]["frames"]["yielding"];
    let says_so = |notes: &str| {
        let has = |frame: &str| frame.split("{precept}").all(|part| notes.contains(part));
        frames.as_array().unwrap().iter().any(|frame| has(frame.as_str().unwrap()))
    };
    let mut conflicts = 0;
    for (entry, advice) in book().games.iter().filter_map(|entry| Some((entry, entry.report.advice.as_ref()?))) {
        let tiers = advice.lessons.iter().filter_map(|lesson| lesson.overrides);
        assert!(tiers.is_sorted_by_key(|overrides| !overrides), "{}", entry.name);
        let yields = advice.lessons.iter().any(|lesson| lesson.yields);
        assert_eq!(says_so(&entry.text.notes), yields, "{}", entry.text.notes);
        conflicts += usize::from(yields);
    }
    assert!(conflicts > 0);
}

#[test]
fn a_melding_entry_that_changes_one_step_of_the_turn_names_the_others() {
    let score = json!([{"count": {"melded": "any"}, "then": {"each": 1}}]);
    let stealing = game("melding", json!({"play": {"lay-off": "steal"}, "score": score}));
    let brief = Templates::built_in().entry(&stealing, Report::default()).unwrap().text.brief;
    let steps = Vec::from_iter(brief.lines().filter_map(|line| line.strip_prefix("- ")?.split([' ', ',']).next()));
    assert_eq!(steps, ["Draw", "You", "Discard"], "{brief}");
}

#[test]
fn where_points_are_only_ever_lost_they_are_penalties_and_the_lowest_wins() {
    let rules = |game: &Game| Templates::built_in().entry(game, Report::default()).unwrap().text.rules;
    let hearts = json!({"count": {"captured": "hearts"}, "then": {"each": -1}});
    let lost = game("trick", json!({"score": [hearts]}));
    assert!(
        rules(&lost).contains("a penalty of 1 for each heart") && rules(&lost).contains("lowest total"),
        "{}",
        rules(&lost)
    );
    assert_eq!(lost.to_value()["score"][0]["then"]["each"], -1);
    let mixed = game("trick", json!({"score": [hearts, {"count": "tricks", "then": {"each": 1}}]}));
    assert!(!rules(&mixed).contains("penalty") && rules(&mixed).contains("highest total"), "{}", rules(&mixed));
}

#[test]
fn a_book_says_once_in_a_chapter_what_an_entry_alone_says_itself() {
    let text = book().render(Format::Markdown).unwrap();
    let chapters = book().games.chunk_by(|one, other| one.family == other.family);
    assert!(chapters.clone().any(|chapter| chapter.len() > 1));
    for chapter in chapters {
        let has_head = chapter.len() > 1;
        assert_eq!(text.matches(&chapter[0].text.common).count(), usize::from(has_head));
        for entry in chapter {
            let dealing = "Play and the turn to deal go clockwise.";
            assert!(!entry.text.brief.contains(dealing) && entry.text.common.contains(dealing));
            assert!(entry.text.brief.len() < entry.text.rules.len());
            assert!(text.contains(if has_head { &entry.text.brief } else { &entry.text.rules }), "{}", entry.name);
        }
    }
}

#[test]
fn no_proverb_is_told_twice() {
    let told = Vec::from_iter(
        book().games.iter().filter_map(|entry| crate::book::lore::proverb_for(&entry.rules, &entry.report)),
    );
    assert!(BTreeSet::from_iter(&told).len() < told.len(), "no two games of this book have the same proverb");
    let text = book().render(Format::Markdown).unwrap();
    told.iter().for_each(|proverb| assert_eq!(text.matches(proverb).count(), 1, "{proverb}"));
}
