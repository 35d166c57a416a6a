//! Rejected games that can be proved never to end, for the cafe game of finding out why.

use std::mem::discriminant;

use super::lore;
use crate::cards::Chance;
use crate::game::Game;
use crate::game::grammar::Brief;
use crate::playtest::{Playtest, Proof};

const WANTED: usize = 4;
/// At most so many have the same kind of proof.
const ALIKE: usize = 2;
const MOST_TRIES: usize = 2000;

/// Candidates with a snare in place of an object, kept if the playtest rejects them and the prover can say why.
pub(crate) fn apocrypha(seed: u64) -> Vec<(Game, Proof)> {
    let (mut chance, mut names) = (Chance::new(seed, "apocrypha"), lore::spare_names());
    chance.shuffle(&mut names);
    let mut found: Vec<(&str, Game, Proof)> = Vec::new();
    for _ in 0..MOST_TRIES {
        let Some((snare, mut game)) = ensnared(&mut chance) else { continue };
        let Some(proof) = Proof::of(&game) else { continue };
        let alike = found.iter().filter(|(.., other)| discriminant(other) == discriminant(&proof)).count();
        let is_new = alike < ALIKE && found.iter().all(|(other, ..)| *other != snare);
        if is_new && !Playtest::of(&game).is_sound(&game) {
            (game.name, game.village) = (names[found.len()].to_owned(), None);
            found.push((snare, game, proof));
        }
        if found.len() == WANTED {
            break;
        }
    }
    found.into_iter().map(|(_, game, proof)| (game, proof)).collect()
}

fn ensnared(chance: &mut Chance) -> Option<(&'static str, Game)> {
    let (brief, game) = Brief::ensnared(chance)?;
    let game = game.edited(|rules| rules.end.deals = rules.end.deals.filter(|_| rules.end.target.is_none()))?;
    Some((brief.dilemma.names[3], game))
}
