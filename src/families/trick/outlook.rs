//! How many more tricks a hand looks like taking, and what the score would make of that.

use super::Trick;
use super::features::stronger;
use super::maxims::trumps;
use super::play::suit_in_play;
use crate::cards::{Card, CardSet};

use crate::table::{Figure, Ledger, View};

type At<'v> = View<'v, Trick>;

/// So many numbers of tricks are priced, round about the likeliest.
const PRICED: usize = 5;

pub(super) struct Outlook {
    /// The tricks that the hand would take if nobody cared, and the variance of that.
    pub(super) promise: f32,
    doubt: f32,
    /// The player's score with `fewest` more tricks, with one more than that, and so on, if the others share the rest.
    fewest: usize,
    scores: [f32; PRICED],
}

/// Roughly the chance that a card takes a trick, when so many of the cards that are out in its suit are stronger.
#[inline(always)]
pub(super) fn chance(view: &At<'_>, card: Card, above: usize, out: usize, trumps_out: f32) -> f32 {
    let lower = 1.0 - above.of(out + 1);
    let plain = (1..view.setup.seats).fold(1.0, |share, _| share * lower);
    if trumps(view).has(card) { 0.4 + 0.6 * lower * lower } else { plain * (0.9 - trumps_out).max(0.0) }
}

impl Outlook {
    /// `left` tricks are still to be played, and a share of the outstanding cards are trumps.
    #[inline(always)]
    pub(super) fn of(
        view: &At<'_>,
        ledger: &mut Ledger<'_, Trick>,
        outstanding: CardSet,
        trumps_out: f32,
        left: usize,
    ) -> Self {
        let (seat, seats, mut promise, mut doubt) = (view.seat, view.setup.seats, 0.0, 0.0);
        for card in view.hand() {
            let fellows = outstanding & suit_in_play(card, view.open.trumps, view.setup);
            let chance = chance(view, card, stronger(view, card, fellows).len(), fellows.len(), trumps_out);
            (promise, doubt) = (promise + chance, doubt + chance * (1.0 - chance));
        }
        let (fewest, mut scores) = ((promise - 1.5).max(0.0) as usize, [0.0; PRICED]);
        if view.setup.rules.counts_tricks() {
            for place in 0..PRICED {
                let more = fewest + place;
                if more > left && place > 0 {
                    scores[place] = scores[place - 1];
                    continue;
                }
                let (tricks, rest) = (&mut ledger.table.open.tricks, left.saturating_sub(more));
                for step in 0..seats {
                    let (other, share) =
                        ((seat + step) % seats, if step == 0 { more } else { (rest + seats - 1 - step) / (seats - 1) });
                    tricks[other] = view.open.tricks[other].saturating_add(share as u8);
                }
                scores[place] = (ledger.score() * (seats as i32 - 1)).figure();
            }
            ledger.table.open.tricks = view.open.tricks;
        }
        Self { promise, doubt, fewest, scores }
    }

    /// What the next trick adds to about as many as are promised, and what the one after that does.
    pub(super) fn steps(&self) -> [f32; 2] {
        let place = ((self.promise - 0.5).max(0.0) as usize - self.fewest).min(PRICED - 3);
        [self.scores[place + 1] - self.scores[place], self.scores[place + 2] - self.scores[place + 1]]
    }

    /// The score to be expected, once a card that had some chance has been played and `holds` is its chance now.
    pub(super) fn after(&self, chance: f32, holds: f32) -> f32 {
        let mean = self.promise - chance + holds - self.fewest.figure();
        let spread = 0.15 + self.doubt - chance * (1.0 - chance) + holds * (1.0 - holds);
        // A bell, near enough, without an exponential.
        let weights: [f32; PRICED] = std::array::from_fn(|place| {
            let root = spread / (spread + (place.figure() - mean) * (place.figure() - mean) / 4.0);
            root * root
        });
        weights.iter().zip(self.scores).map(|(weight, score)| weight * score).sum::<f32>() / weights.iter().sum::<f32>()
    }
}
