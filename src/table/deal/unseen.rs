//! Dealing afresh every card that one player cannot see.

use crate::cards::{Card, CardSet, Chance, Pile};
use crate::plain::sort_few;
use crate::table::{BySeat, Deal, Gameplay, Seat, Table};

/// How often to try for hands that respect what play has shown them to lack, before ignoring that.
const TRIES: usize = 30;

/// The part of [`Gameplay`] that this needs, so that it is compiled once for all families.
trait Secretive {
    fn face_down(&self, table: &Table<'_>) -> CardSet;

    fn redeal(&mut self, table: &Table<'_>, seen: CardSet, unseen: &mut Pile);
}

impl<F: Gameplay> Secretive for F {
    fn face_down(&self, table: &Table<'_>) -> CardSet {
        Gameplay::face_down(self, table)
    }

    fn redeal(&mut self, table: &Table<'_>, seen: CardSet, unseen: &mut Pile) {
        Gameplay::redeal(self, table, seen, unseen);
    }
}

impl<F: Gameplay> Deal<'_, F> {
    /// Makes up afresh all that the player whose turn it is cannot see.
    pub(crate) fn imagine(&mut self, chance: &mut Chance) {
        self.table.reshuffle_unseen(&mut self.play, chance);
        self.play.guess(&self.table, chance);
    }
}

impl Table<'_> {
    /// Moves the cards that the player whose turn it is cannot place. The result depends only on what they can see.
    fn reshuffle_unseen(&mut self, family: &mut dyn Secretive, chance: &mut Chance) {
        let viewer = self.open.turn;
        let seen = self.seen_by(viewer);
        let mut pool: CardSet = (self.hidden_cards() | family.face_down(self)) - seen;
        let hands = (0..TRIES).find_map(|_| self.imagine_hands(pool, seen, &self.open.lacks, chance));
        let hands = hands.or_else(|| self.imagine_hands(pool, seen, &BySeat::default(), chance)).unwrap_or_default();
        pool -= hands.into_iter().collect::<CardSet>();
        let mut rest: Pile = pool.into_iter().collect();
        rest.shuffle(chance);

        let hidden = &mut self.hidden;
        for (seat, &unseen) in hands.iter().enumerate().take(self.setup.seats) {
            hidden.hands[seat] = (hidden.hands[seat] & seen) | unseen;
            if seat != viewer {
                hidden.marked[seat] = pick(hidden.hands[seat], hidden.marked[seat].len(), chance);
                hidden.known[seat] = CardSet::EMPTY;
            }
        }
        let sets = [&mut hidden.buried, &mut hidden.discarded, &mut hidden.chosen].into_iter().flatten();
        for set in sets.chain([&mut hidden.widow, &mut hidden.won_widow]) {
            *set = (*set & seen) | rest.take((*set - seen).len());
        }
        let replace = |card: Card, rest: &mut Pile| if seen.has(card) { card } else { rest.pop().unwrap_or(card) };
        for slot in hidden.reserves.iter_mut().flatten() {
            *slot = slot.map(|card| replace(card, &mut rest));
        }
        family.redeal(self, seen, &mut rest);
        self.hidden.stock = self.hidden.stock.iter().rev().map(|card| replace(card, &mut rest)).collect();
        self.hidden.seed = chance.seed();
        self.imagine_secrets(viewer, chance);
    }

    fn seen_by(&self, seat: Seat) -> CardSet {
        match self.step() {
            Some(step) if step.is_blind() => self.hidden.known[seat],
            Some(step) if step.shows_widow() => self.hidden.known[seat] | self.hand() | self.hidden.widow,
            _ => self.hidden.known[seat] | self.hand(),
        }
    }

    fn hidden_cards(&self) -> CardSet {
        let hidden = &self.hidden;
        let sets: CardSet =
            [hidden.hands, hidden.buried, hidden.discarded, hidden.chosen].into_iter().flatten().collect();
        let reserves: CardSet = hidden.reserves.into_iter().flatten().collect();
        sets | reserves | hidden.widow | hidden.won_widow | hidden.stock.iter().collect::<CardSet>()
    }

    /// The unseen part of each hand, filling first those with the least to choose from.
    fn imagine_hands(
        &self,
        mut pool: CardSet,
        seen: CardSet,
        lacks: &BySeat<CardSet>,
        chance: &mut Chance,
    ) -> Option<BySeat<CardSet>> {
        let mut order: BySeat<Seat> = std::array::from_fn(|seat| seat);
        sort_few(&mut order, |&seat| (pool - lacks[seat]).len());
        let mut hands = BySeat::default();
        for seat in order {
            let (size, possible) = ((self.hidden.hands[seat] - seen).len(), pool - lacks[seat]);
            if possible.len() < size {
                return None;
            }
            hands[seat] = pick(possible, size, chance);
            pool -= hands[seat];
        }
        Some(hands)
    }

    /// Replaces the secrets that are not cards: forecasts, and who the called partner is.
    fn imagine_secrets(&mut self, viewer: Seat, chance: &mut Chance) {
        let par = 2 * usize::from(self.open.most_forecast) / self.seats();
        for seat in self.round().filter(|&seat| seat != viewer && self.open.forecasts[seat].is_none()) {
            self.hidden.forecasts[seat] = self.hidden.forecasts[seat].map(|_| chance.below(par + 1) as u8);
        }
        let buried = self.setup.rules.buries_forecast();
        if buried && self.hidden.forecasts[viewer].is_some() {
            self.read_buried_forecasts();
        }
        if let Some(called) = self.open.contract.called.filter(|&card| !self.open.played.has(card)) {
            self.hidden.partner = self.holder(called.into());
        }
    }
}

fn pick(mut from: CardSet, size: usize, chance: &mut Chance) -> CardSet {
    let all = from;
    for _ in 0..size.min(from.len()) {
        from -= from.at(chance.below(from.len()));
    }
    all - from
}
