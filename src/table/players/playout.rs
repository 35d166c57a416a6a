//! The inner loop: a whole deal among bots, at full speed.

use crate::cards::{Card, CardSet, Chance, Processor};
use crate::rules::Step;
use crate::table::{Bot, Deal, Fault, Gameplay, Move, Moves, Outcome, Past, Seats, Streams, Trail, Verb, View};

impl<F: Gameplay> Deal<'_, F> {
    /// Plays to the end among some bots.
    ///
    /// For simple players the whole loop is one function. An old processor goes without, to save compiling it twice.
    #[inline(never)]
    pub(in crate::table) fn play_out(&mut self, bots: &[Bot], streams: &mut Streams) -> Outcome {
        let (setup, bots) = (self.table.setup, &bots[..self.table.seats()]);
        if setup.allowance.is_spent() {
            return Outcome { fault: Some(Fault::Abandoned), ..Outcome::default() };
        }
        if let Some(processor) = Processor::detect().filter(|_| bots.iter().all(|bot| bot.is_simple())) {
            let thinks = |seat: usize| !matches!(bots[seat], Bot::Random);
            let (thoughtful, Streams { players: chance, moves, .. }) = (Seats::all(bots.len()).filter(thinks), streams);
            processor.run(
                #[inline(always)]
                || Players { bots, thoughtful, chance, moves, processor }.finish(self),
            );
        } else if !self.play_by_moves(bots, streams) {
            return Outcome { fault: Some(Fault::Endless), scores: Default::default(), ..self.outcome() };
        }
        let outcome = self.outcome();
        setup.allowance.spend(outcome.work());
        outcome
    }

    /// False if the deal was given up for the time that searching took.
    fn play_by_moves(&mut self, bots: &[Bot], streams: &mut Streams) -> bool {
        let (mut past, is_searched) = (Past::from(*self), bots.iter().any(|bot| matches!(bot, Bot::Search(..))));
        let mut place = Trail::START;
        while self.list_moves(&mut streams.moves) {
            if streams.mind.is_overthought() {
                return false;
            }
            let options = streams.moves.len();
            let (seat, trail) = (self.table.open.turn, streams.trail.as_ref().filter(|_| options > 1));
            let recalled = trail.filter(|_| bots[seat].is_keyed()).and_then(|trail| trail.recall(place, seat));
            let made = match recalled {
                Some(made) => streams.mind.repeat(&View::of(self), made),
                None => bots[seat].choose(self, &past, streams),
            };
            if let Some(trail) = streams.trail.as_mut().filter(|_| options > 1) {
                place = trail.follow(place, made);
            }
            if is_searched {
                past.push(made);
            }
            self.make_move(made, options);
        }
        true
    }
}

/// The simple bots at a table, with what they need in order to choose.
pub(crate) struct Players<'p> {
    bots: &'p [Bot<'p>],
    /// The seats whose bots are not random.
    thoughtful: Seats,
    chance: &'p mut Chance,
    moves: &'p mut Moves,
    processor: Processor,
}

impl Players<'_> {
    #[inline(always)]
    fn finish<F: Gameplay>(&mut self, deal: &mut Deal<'_, F>) {
        self.pass_cards(deal);
        loop {
            F::play_on(deal, self);
            if !deal.offer(self.moves) {
                return;
            }
            let (options, bot) = (self.moves.len(), &self.bots[deal.table.open.turn]);
            if options > 1 && !matches!(bot, Bot::Random) {
                bot.narrow(&View::of(deal), self.moves, self.chance);
            }
            // The two arms do the same. The first is apart so that it compiles to code that knows the move is one card.
            if self.moves.others.is_empty() {
                deal.apply(Move::Card(self.moves.verb, self.any_of(self.moves.cards)), options);
            } else {
                deal.apply(self.any_move(), options);
            }
        }
    }

    /// Makes the moves of a pass that opens a deal, which are many and all alike, without offering each.
    #[inline(always)]
    fn pass_cards<F: Gameplay>(&mut self, deal: &mut Deal<'_, F>) -> Option<()> {
        while let Some(step @ Step::Pass { .. }) = deal.table.step().filter(|_| !deal.table.open.over) {
            let (hand, due) = (deal.table.hand(), deal.table.cards_at_once());
            if self.are_random() && deal.table.deck().is_small() && hand.len() >= due {
                let mut left = hand.of_small_pack();
                for _ in 0..due {
                    deal.count_move(left.len());
                    left -= self.any_of_small(left);
                }
                deal.pass_at_once(step, hand - left);
                continue;
            }
            let card = self.choose_card(deal, Verb::Give, deal.table.hand())?;
            deal.take_step(step, Move::Card(Verb::Give, card));
        }
        Some(())
    }

    /// Has the player whose turn it is choose one of some cards.
    #[inline(always)]
    pub(crate) fn choose_card<F: Gameplay>(
        &mut self,
        deal: &mut Deal<'_, F>,
        verb: Verb,
        cards: CardSet,
    ) -> Option<Card> {
        let (seat, cards) = (deal.table.open.turn, deal.table.deck().distinct(cards));
        deal.count_move(Some(cards.len()).filter(|&options| options > 0)?);
        if !self.thoughtful.has(seat) || cards.len() == 1 {
            return Some(self.any_of(cards));
        }
        self.moves.clear();
        self.moves.offer(verb, cards);
        self.bots[seat].think(&View::of(deal), self.moves, self.chance);
        self.any_move().cards().first()
    }

    #[inline(always)]
    pub(crate) fn are_random(&self) -> bool {
        self.thoughtful == Seats::default()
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

    /// The same in a small pack, as a set.
    #[inline(always)]
    pub(crate) fn any_of_small(&mut self, cards: CardSet) -> CardSet {
        cards.single_at(self.processor, self.chance.below(cards.of_small_pack().len()))
    }
}
