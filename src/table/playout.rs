//! The inner loop: a whole deal among bots, at full speed.

use super::{Bot, Deal, Gameplay, Move, Moves, Outcome, Seats, Verb, View};
use crate::cards::{Card, CardSet, Chance, Processor, Task};
use crate::rules::Step;

/// A deal, to be played to its end among some bots.
pub(super) struct Playout<'p, 'a, F: Gameplay> {
    pub(super) deal: &'p mut Deal<'a, F>,
    pub(super) bots: &'p [Bot],
    pub(super) chance: &'p mut Chance,
    pub(super) moves: &'p mut Moves,
}

impl<F: Gameplay> Task for Playout<'_, '_, F> {
    type Output = Outcome;

    #[inline(always)]
    fn on(self, processor: impl Processor) -> Outcome {
        let Self { deal, bots, chance, moves } = self;
        let thoughtful = Seats::all(deal.table.seats()).filter(|seat| !matches!(bots[seat], Bot::Random | Bot::NOVICE));
        Players { bots, thoughtful, chance, moves, processor }.finish(deal);
        deal.outcome()
    }
}

/// The bots at a table, with what they need in order to choose.
pub(crate) struct Players<'p, P> {
    bots: &'p [Bot],
    /// The seats whose bots have maxims or search.
    thoughtful: Seats,
    chance: &'p mut Chance,
    moves: &'p mut Moves,
    processor: P,
}

impl<P: Processor> Players<'_, P> {
    #[inline(always)]
    fn finish<F: Gameplay>(&mut self, deal: &mut Deal<'_, F>) {
        self.pass_cards(deal);
        while deal.offer(self.moves) {
            let (options, bot) = (self.moves.len(), &self.bots[deal.table.open.turn]);
            if options > 1 && *bot != Bot::Random {
                bot.narrow(&View::of(deal), self.moves, self.chance);
            }
            // The two arms do the same. The first is apart so that it compiles to code that knows the move is one card.
            if self.moves.others.is_empty() {
                deal.apply(Move::Card(self.moves.verb, self.any_of(self.moves.cards)), options);
            } else {
                deal.apply(self.moves.any_on(self.processor, self.chance), options);
            }
            F::play_on(deal, self);
        }
    }

    /// Makes the moves of a pass that opens a deal, which are many and all alike, without offering each.
    #[inline(always)]
    fn pass_cards<F: Gameplay>(&mut self, deal: &mut Deal<'_, F>) -> Option<()> {
        while let Some(step @ Step::Pass { .. }) = deal.table.step().filter(|_| !deal.table.open.over) {
            let card = self.choose_card(deal, Verb::Give, deal.table.hand())?;
            deal.take_step(step, Move::Card(Verb::Give, card));
        }
        Some(())
    }

    /// Has the player whose turn it is choose one of some cards, where a novice would not care which.
    #[inline(always)]
    pub(crate) fn choose_card<F: Gameplay>(
        &mut self,
        deal: &mut Deal<'_, F>,
        verb: Verb,
        cards: CardSet,
    ) -> Option<Card> {
        let (seat, cards) = (deal.table.open.turn, deal.table.deck().distinct(cards));
        deal.count_move(Some(cards.len()).filter(|&options| options > 0)?);
        if !self.thoughtful.has(seat) {
            return Some(self.any_of(cards));
        }
        self.moves.clear();
        self.moves.offer(verb, cards);
        self.bots[seat].narrow(&View::of(deal), self.moves, self.chance);
        self.moves.any_on(self.processor, self.chance).cards().first()
    }

    #[inline(always)]
    fn any_of(&mut self, cards: CardSet) -> Card {
        cards.at_on(self.processor, self.chance.below(cards.len()))
    }
}
