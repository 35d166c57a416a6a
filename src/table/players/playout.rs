//! The inner loop: a whole deal among bots, at full speed.

use crate::cards::{Card, CardSet, Chance, Processor};
use crate::rules::Step;
use crate::table::{Bot, Deal, Fault, Gameplay, Move, Moves, Outcome, Seats, Verb, View};

/// A deal, to be played to its end among some bots.
pub(in crate::table) struct Playout<'p, 'a, F: Gameplay> {
    pub(in crate::table) deal: &'p mut Deal<'a, F>,
    pub(in crate::table) bots: &'p [Bot],
    pub(in crate::table) chance: &'p mut Chance,
    pub(in crate::table) moves: &'p mut Moves,
}

impl<F: Gameplay> Playout<'_, '_, F> {
    /// The whole loop is one function for each family. An old processor goes without, to save compiling it twice.
    #[inline(never)]
    pub(in crate::table) fn run(self) -> Outcome {
        let Self { deal, bots, chance, moves } = self;
        if deal.table.setup.allowance.is_spent() {
            return Outcome { fault: Some(Fault::Abandoned), ..Outcome::default() };
        }
        if let Some(processor) = Processor::detect() {
            let thoughtful =
                Seats::all(deal.table.seats()).filter(|seat| !matches!(bots[seat], Bot::Random | Bot::NOVICE));
            processor.run(
                #[inline(always)]
                || Players { bots, thoughtful, chance, moves, processor }.finish(deal),
            );
        } else {
            while deal.list_moves(moves) {
                let options = moves.len();
                deal.make_move(bots[deal.table.open.turn].choose(&View::of(deal), moves, chance), options);
            }
        }
        let outcome = deal.outcome();
        deal.table.setup.allowance.spend(outcome.work());
        outcome
    }
}

/// The bots at a table, with what they need in order to choose.
pub(crate) struct Players<'p> {
    bots: &'p [Bot],
    /// The seats whose bots have maxims or search.
    thoughtful: Seats,
    chance: &'p mut Chance,
    moves: &'p mut Moves,
    processor: Processor,
}

impl Players<'_> {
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
                deal.apply(self.any_move(), options);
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
        self.bots[seat].think(&View::of(deal), self.moves, self.chance);
        self.any_move().cards().first()
    }

    /// [`Moves::any`], with the processor's help.
    #[inline(always)]
    fn any_move(&mut self) -> Move {
        let Moves { verb, cards, others, .. } = &*self.moves;
        match self.chance.below(cards.len() + others.len()) {
            position if position < cards.len() => Move::Card(*verb, cards.at_on(self.processor, position)),
            position => others[position - cards.len()],
        }
    }

    #[inline(always)]
    fn any_of(&mut self, cards: CardSet) -> Card {
        cards.at_on(self.processor, self.chance.below(cards.len()))
    }
}
