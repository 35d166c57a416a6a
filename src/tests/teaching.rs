//! What entries teach, and what a book says once.

use std::collections::BTreeSet;

use serde_json::json;

use super::prose::book;
use super::{game, legal_move};
use crate::game::Game;
use crate::playtest::{Report, Tallies, replay, retest};
use crate::render::{Format, Templates};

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
            let dealing = "Play goes clockwise, and so does the turn to deal.";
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
