//! A proof that a game cannot be finished.

use crate::playtest::Proof;
use crate::tell::{Statement, Telling, phrase, sentences};

sentences!(say = "book/unfinishable");

pub(super) fn tell(game: &Telling<'_>, proof: &Proof) -> Statement {
    let (setup, target) = (&game.setups[0], game.rules.end.target.map(phrase::number));
    match *proof {
        Proof::Shares { tricks, ref ways } => {
            let way = |shares: &Vec<u8>| say::way(&Vec::from_iter(shares.iter().map(|&share| i32::from(share))));
            let leaves_cards = usize::from(tricks) < setup.full_hand();
            say::shares(tricks, leaves_cards, setup.seats, ways.iter().map(way).collect(), target)
        }
        Proof::Ceiling { most, needed } => say::ceiling(game.deck().all.len(), most, needed, target),
        Proof::Cycle { ref hands, positions } => {
            say::cycle(hands.iter().map(|hand| phrase::pictured(hand)).collect(), positions)
        }
    }
}
