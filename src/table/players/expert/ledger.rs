//! Asking the game's own score what something would be worth.

use crate::cards::CardSet;
use crate::table::{BySeat, Dependence, Gameplay, Outcome, OwnTallies, Seat, Table, Tally, View};

/// The table with every secret but the player's own wiped off, as if the deal ended now.
pub(crate) struct Ledger<'v, F: Gameplay> {
    view: &'v View<'v, F>,
    pub(crate) table: Table<'v>,
    pub(crate) play: F,
    /// The scores and the lead before anything is changed, once they have been asked for.
    first_scores: BySeat<i32>,
    first_lead: Option<i32>,
}

impl<'v, F: Gameplay> View<'v, F> {
    #[inline(never)]
    pub(crate) fn ledger(&'v self) -> Ledger<'v, F> {
        Ledger {
            view: self,
            table: self.wiped_table(),
            play: *self.play,
            first_scores: BySeat::default(),
            first_lead: None,
        }
    }
}

/// Writes the scores on a table, as if the deal ended now and nobody had wagered, and gives one seat's [`lead`].
#[inline]
pub(in crate::table::players) fn reckon<F: Gameplay>(
    (rules, table, play): (&F::Rules, &Table<'_>, &F),
    seat: Seat,
    scores: &mut BySeat<i32>,
) -> i32 {
    score_all(table, &|count, seat| play.tally(rules, table, count, seat), seat, scores)
}

#[inline(never)]
fn score_all(table: &Table<'_>, own: OwnTallies<'_>, seat: Seat, scores: &mut BySeat<i32>) -> i32 {
    match table.setup.dependence {
        Dependence::Tangled => *scores = table.conclude(&Outcome::default(), own).scores,
        _ => table.score_each(own, scores),
    }
    lead(scores, seat, table.seats())
}

/// How far a seat's score is ahead of the table's mean, times the number of players.
#[inline]
pub(in crate::table::players) fn lead(scores: &BySeat<i32>, seat: Seat, seats: usize) -> i32 {
    scores[seat] * seats as i32 - scores[..seats].iter().sum::<i32>()
}

/// One seat's score on such a table.
#[inline]
fn score_one(table: &Table<'_>, own: OwnTallies<'_>, seat: Seat) -> i32 {
    match table.setup.dependence {
        Dependence::Tangled => table.conclude(&Outcome::default(), own).scores[seat],
        _ => table.score_of(seat, own),
    }
}

impl<F: Gameplay> Ledger<'_, F> {
    #[inline]
    fn score_of(&self, seat: Seat) -> i32 {
        let Self { view, table, play, .. } = self;
        score_one(table, &|count, seat| play.tally(view.rules, table, count, seat), seat)
    }

    /// Gives a trick to whoever has none, so that cards which pay by the trick are worth something.
    pub(in crate::table::players) fn give_a_trick_each(&mut self) {
        self.table.open.tricks.iter_mut().for_each(|tricks| *tricks = (*tricks).max(1));
    }

    /// A seat's score if it had some more cards, wherever the score looks for them.
    pub(in crate::table::players) fn score_with(&mut self, seat: Seat, cards: CardSet) -> i32 {
        let before = self.table.open.captured[seat];
        self.table.open.captured[seat] |= cards;
        let Self { view, table, play, .. } = &*self;
        let own = |count: &_, other| match play.tally(view.rules, table, count, other) {
            Tally::Cards(had) if other == seat => Tally::Cards(had | cards),
            tally => tally,
        };
        let score = score_one(table, &own, seat);
        self.table.open.captured[seat] = before;
        score
    }

    /// The player's score.
    pub(crate) fn score(&self) -> i32 {
        self.score_of(self.view.seat)
    }

    /// How far that is ahead of the table's mean, times the number of players.
    pub(crate) fn lead(&self) -> i32 {
        reckon((self.view.rules, &self.table, &self.play), self.view.seat, &mut BySeat::default())
    }

    /// The same, while nothing has been changed.
    #[inline]
    pub(crate) fn now(&mut self) -> i32 {
        let Self { view, table, play, first_scores, first_lead } = self;
        *first_lead.get_or_insert_with(|| reckon((view.rules, table, play), view.seat, first_scores))
    }

    /// How much better the player would stand as the soloist with every trick, than with none.
    pub(super) fn appetite(&mut self) -> i32 {
        let (seat, all, tricks) = (self.view.seat, self.view.deck.all, self.view.setup.full_hand() as u8);
        (self.table.open.contract.soloist, self.table.open.contract.stake) = (Some(seat), 1);
        let [with, without] = [seat, self.table.left_of(seat)].map(|taker| {
            let open = &mut self.table.open;
            (open.captured, open.tricks) = Default::default();
            (open.captured[taker], open.tricks[taker]) = (all, tricks);
            self.lead()
        });
        with - without
    }

    /// The lead once `change` has been made to one seat's things. The caller must undo it.
    #[inline]
    fn lead_after(&mut self, seat: Seat, change: impl FnOnce(&mut Self)) -> i32 {
        if self.view.setup.dependence != Dependence::Solitary {
            change(self);
            return self.lead();
        }
        let (now, before) = (self.now(), self.first_scores[seat]);
        change(self);
        let weight = if seat == self.view.seat { self.view.setup.seats as i32 - 1 } else { -1 };
        now + weight * (self.score_of(seat) - before)
    }

    /// What the lead would be if one thing of one seat's were otherwise.
    pub(crate) fn if_changed<T: Copy>(
        &mut self,
        seat: Seat,
        things: impl Fn(&mut Self) -> &mut BySeat<T>,
        change: impl FnOnce(T) -> T,
    ) -> i32 {
        let before = things(self)[seat];
        let lead = self.lead_after(seat, |ledger| things(ledger)[seat] = change(before));
        things(self)[seat] = before;
        lead
    }

    /// What it would be if a seat captured some cards, with no trick to show for them.
    #[inline(never)]
    pub(crate) fn if_captured(&mut self, seat: Seat, cards: CardSet) -> i32 {
        self.if_changed(seat, |ledger| &mut ledger.table.open.captured, |had| had | cards)
    }

    /// What it would be if the player held other cards.
    pub(crate) fn if_holding(&mut self, hand: CardSet) -> i32 {
        self.if_changed(self.view.seat, |ledger| &mut ledger.table.hidden.hands, |_| hand)
    }

    /// What it would be if a seat took some cards as a trick.
    #[inline(never)]
    pub(crate) fn if_taken(&mut self, seat: Seat, cards: CardSet) -> i32 {
        let open = &self.table.open;
        let before = (open.captured[seat], open.tricks[seat], open.last_trick);
        // Only a family's own counts could tell that its play had been left as it was.
        let play = if self.view.setup.dependence == Dependence::Solitary { None } else { Some(self.play) };
        let lead = self.lead_after(seat, |ledger| match play {
            Some(_) => ledger.play.capture(&mut ledger.table, seat, cards, 1),
            None => ledger.table.capture(seat, cards, 1),
        });
        let open = &mut self.table.open;
        (open.captured[seat], open.tricks[seat], open.last_trick) = before;
        play.into_iter().for_each(|play| self.play = play);
        lead
    }
}
