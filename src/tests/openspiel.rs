//! Known games, from their rule files, against deals recorded from OpenSpiel's.

use super::directed::spelt_out;
use super::{known, legal_move, legal_texts, stacked};
use crate::game::Game;
use crate::table::{Outcome, Standing};

#[test]
fn hearts_agrees_with_openspiel_in_every_legal_move_and_score() {
    let (engine, mut moon_shots) = (known("Hearts").engine(4), 0);
    for record in include_str!("../../tests/data/hearts.txt").lines() {
        let [pass, hands, moves, points] = record.split('|').collect::<Vec<_>>()[..] else { panic!("{record}") };
        // In the deal that has this pass, the eldest is this seat, and so sits where OpenSpiel's first player does.
        let eldest = ["left", "right", "across", "nobody"].iter().position(|&way| way == pass).unwrap();
        let mut deal = engine.start(&Standing::at(eldest), (stacked(&engine.setup().deck, hands.split(' ')), 0));
        for recorded in moves.split(',') {
            let [seat, made, legal @ ..] = &recorded.split(' ').collect::<Vec<_>>()[..] else { panic!("{recorded}") };
            let verb = if deal.table().step().is_some() { "give" } else { "play" };
            let mut legal: Vec<String> = legal.iter().map(|card| format!("{verb} {card}")).collect();
            legal.sort();
            assert_eq!(
                (deal.table().open.turn, legal_texts(deal.as_mut())),
                ((seat.parse::<usize>().unwrap() + eldest) % 4, legal)
            );
            let made = legal_move(deal.as_mut(), &format!("{verb} {made}")).unwrap();
            deal.make(made);
        }
        let lost: Vec<String> = (0..4).map(|seat| (-deal.outcome().scores[(seat + eldest) % 4]).to_string()).collect();
        assert_eq!((deal.legal().len(), lost.join(" ").as_str()), (0, points));
        moon_shots += usize::from(points.matches("26").count() == 3);
    }
    assert!(moon_shots >= 8);
}

/// One line of what `record_contracts.py` writes.
struct Record {
    bags: Vec<u8>,
    pack: Vec<&'static str>,
    turns: &'static str,
    returns: Vec<i32>,
}

impl Record {
    fn read(line: &'static str) -> Self {
        let [bags, pack, turns, returns] = line.split('|').collect::<Vec<_>>()[..] else { panic!("{line}") };
        Self {
            bags: bags.split(' ').map(|it| it.parse().unwrap()).collect(),
            pack: pack.split(' ').collect(),
            turns,
            returns: returns.split(' ').map(|it| it.parse().unwrap()).collect(),
        }
    }

    /// Plays the deal. Gives its outcome, and each move that we would have allowed and OpenSpiel would not.
    fn replay(&self, game: &Game) -> (Outcome, Vec<String>) {
        let (engine, mut standing, mut extra) = (game.engine(4), Standing::default(), Vec::new());
        standing.carried[..2].copy_from_slice(&self.bags);
        let mut deal = engine.start(&standing, (stacked(&engine.setup().deck, self.pack.iter().copied()), 0));
        for turn in self.turns.split(';') {
            let [seat, made, legal] = turn.split(':').collect::<Vec<_>>()[..] else { panic!("{turn}") };
            let (theirs, mut ours) = (spelt_out(legal), legal_texts(deal.as_mut()));
            extra.extend(ours.extract_if(.., |offered| !theirs.contains(offered)));
            assert_eq!((deal.table().open.turn.to_string().as_str(), ours), (seat, theirs), "{}", self.turns);
            let made = legal_move(deal.as_mut(), made).unwrap();
            deal.make(made);
        }
        assert_eq!(deal.legal(), []);
        (deal.outcome(), extra)
    }
}

/// OpenSpiel 2.0.2 never counts spades as broken, so it is a copy in which the ban lasts that must agree.
#[test]
fn spades_agrees_with_openspiel_but_for_the_breaking_of_spades() {
    let mut file = known("Spades").to_value();
    file["duties"][1]["on"] = "lead".into();
    let (unbroken, mut penalties, mut leads) = (Game::from_value(file).unwrap(), 0, Vec::new());
    for record in include_str!("../../tests/data/spades.txt").lines().map(Record::read) {
        let (outcome, extra) = record.replay(&unbroken);
        assert_eq!((&outcome.scores[..4], extra.len()), (&record.returns[..], 0), "{}", record.turns);
        penalties += usize::from(outcome.carried[0] < record.bags[0]);
        leads.extend(record.replay(known("Spades")).1);
    }
    assert!(penalties >= 10 && leads.len() > 100 && leads.iter().all(|lead| lead.ends_with('S')));
}

/// OpenSpiel takes the winners' points from the losers too, and does not let the dealer discard the turned card.
#[test]
fn euchre_agrees_with_openspiel_but_for_discarding_the_turned_card() {
    let mut results = std::collections::BTreeSet::new();
    for record in include_str!("../../tests/data/euchre.txt").lines().map(Record::read) {
        let (outcome, extra) = record.replay(known("Euchre"));
        let gains = Vec::from_iter(record.returns.iter().map(|&points| points.max(0)));
        let turned_card = record.turns.contains("discard").then(|| format!("discard {}", record.pack[20]));
        assert_eq!((&outcome.scores[..4], extra), (&gains[..], Vec::from_iter(turned_card)), "{}", record.turns);
        results.insert((record.turns.contains(":alone:"), gains[0] + gains[1]));
    }
    assert_eq!(Vec::from_iter(results), [(false, 1), (false, 2), (true, 1), (true, 2), (true, 4)]);
}
