//! Cross-references, from an entry to a later one that has one of its two twists and not the other.

use serde::Serialize;

use super::Templates;
use super::apparatus::Link;
use crate::Error;
use crate::book::Book;

/// The twist that two games share, by its place among their outlines.
#[derive(Clone, Copy, PartialEq)]
enum Shared {
    Play,
    Object,
}

/// Another game with the same twist, and what it has in place of the other one.
#[derive(Serialize)]
pub(super) struct Kin<'b> {
    #[serde(flatten)]
    link: Link<'b>,
    instead: String,
    /// How many such references the book has already made, so that it need not repeat a jest or a phrase.
    earlier: usize,
}

impl Book {
    /// For each entry, perhaps a later one with its play, or one with its object. Each twist is followed up only once.
    pub(super) fn kin(&self, templates: &Templates) -> Result<Vec<[Option<Kin<'_>>; 2]>, Error> {
        let twists = Vec::from_iter(self.games().map(|game| game.twist_outlines()));
        let (mut followed, mut all, mut made) = (Vec::new(), Vec::new(), [0; 2]);
        for (place, entry) in self.games.iter().enumerate() {
            let mut kin = [None, None];
            for (shared, changed) in [(Shared::Object, Shared::Play), (Shared::Play, Shared::Object)] {
                let (twist, unlike) = (&twists[place][shared as usize], &twists[place][changed as usize]);
                // A word of `play` has its own meaning in each family. An object is worth following into another chapter.
                let chapter = (shared == Shared::Play).then_some(entry.family);
                if twist.is_none() || followed.contains(&(twist, chapter)) {
                    continue;
                }
                let is_kin = |&other: &usize| {
                    let instead = &twists[other][changed as usize];
                    twists[other][shared as usize] == *twist
                        && instead.is_some()
                        && instead != unlike
                        && (self.games[other].family == entry.family) == chapter.is_some()
                };
                if let Some(other) = (place + 1..twists.len()).find(is_kin) {
                    kin[shared as usize] = self.as_kin(other, shared, made[shared as usize], templates)?;
                    made[shared as usize] += 1;
                    followed.push((twist, chapter));
                    break;
                }
            }
            all.push(kin);
        }
        Ok(all)
    }

    /// None if there are no words for its other twist.
    fn as_kin(
        &self,
        place: usize,
        shared: Shared,
        earlier: usize,
        templates: &Templates,
    ) -> Result<Option<Kin<'_>>, Error> {
        let game = &self.games[place].rules;
        let instead = templates.wording(game).prose(&match shared {
            Shared::Play => game.telling().aim(game.twists.object.as_ref()),
            Shared::Object => game.telling().twist(game.twists.play.as_ref()).hook,
        })?;
        Ok((!instead.is_empty()).then(|| Kin { link: self.link(place), instead, earlier }))
    }
}
