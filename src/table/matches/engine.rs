//! A game at a table of some size, with its family hidden behind one call for each deal.

use crate::cards::{Chance, Pile};
use crate::table::players::expert::{Mind, decisions};
use crate::table::players::ruts;
use crate::table::watching::stepwise::Watched;
use crate::table::{
    Bearing, Bot, Counsel, Deal, Gameplay, Habits, Item, Moves, Outcome, Presentation, Setup, Shortfall, Standing,
    Stepwise, Trail, Weights, maxims,
};

/// The chance in one match. The cards have a stream to themselves, so that any players get the same deals.
pub(crate) struct Streams {
    cards: Chance,
    pub(in crate::table) players: Chance,
    /// Room for the moves on offer, kept so that no deal need allocate.
    pub(in crate::table) moves: Moves,
    pub(in crate::table) mind: Mind,
    /// The key of the experts' chance in the last deal.
    key: u64,
    /// How the next deal has gone before. Playing it adds to that.
    pub(crate) trail: Option<Trail>,
}

impl Streams {
    pub(crate) fn new(seed: u64, match_number: u64) -> Self {
        let key = (seed ^ match_number.rotate_left(32)).wrapping_mul(0xd134_2543_de82_ef95);
        let mut mind = Mind::default();
        mind.begin_deal(key);
        Self {
            cards: Chance::numbered(seed, "cards", match_number),
            players: Chance::numbered(seed, "players", match_number),
            moves: Moves::default(),
            mind,
            key,
            trail: None,
        }
    }

    /// Whether any expert has yet been kept from a move by a rut.
    pub(crate) fn is_rutted(&self) -> bool {
        self.mind.is_rutted
    }

    /// The pack for the next deal, and a seed for any shuffle in the course of it.
    #[inline]
    pub(crate) fn shuffled(&mut self, setup: &Setup) -> (Pile, u64) {
        self.key = self.key.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
        self.mind.begin_deal(self.key);
        let mut pack = setup.deck.pile;
        pack.shuffle(&mut self.cards);
        (pack, self.cards.seed())
    }
}

pub(crate) trait Engine: Send + Sync {
    fn setup(&self) -> &Setup;

    /// The names of the maxims, by the places that [`Habits`](crate::table::Habits) gives them.
    fn maxims(&self) -> Vec<&'static str>;

    /// The maxims of a player who only counts the score as it stands.
    fn counting(&self) -> Habits;

    /// The names of the maxims and then of the tips, by the places that a [`Leaning`](crate::table::Leaning) gives them.
    fn maxims_and_tips(&self) -> Vec<&'static str>;

    /// A player who has the family's general advice.
    fn general_advice(&self) -> Counsel;

    /// The names of the kinds of decision, and what an expert knows of each before it has met this game.
    fn decisions(&self) -> Vec<&'static str>;
    fn schooling(&self) -> Weights;

    /// The ruts in the play, by the places that [`Rut`](crate::table::Rut) gives them.
    fn ruts(&self) -> Vec<(&'static str, Bearing)>;

    /// Why the cards do not go round, if they do not. No deal may then be played.
    fn shortfall(&self) -> Option<Shortfall>;

    /// Plays a whole deal at full speed, with a bot for each seat.
    fn play_deal(&self, standing: &Standing, bots: &[Bot], streams: &mut Streams) -> Outcome {
        self.play_pack(standing, streams.shuffled(self.setup()), bots, streams)
    }

    /// The same, from a pack in a given order.
    fn play_pack(&self, standing: &Standing, pack: (Pile, u64), bots: &[Bot], streams: &mut Streams) -> Outcome;

    /// [`Self::play_deal`], with a note of what each line of the score did.
    fn play_noting(&self, standing: &Standing, bots: &[Bot], streams: &mut Streams, items: &mut Vec<Item>) -> Outcome;

    /// Begins a deal that is to be played a move at a time.
    fn start(&self, standing: &Standing, pack: (Pile, u64)) -> Box<dyn Stepwise<'_> + '_>;
}

/// The engine of one family.
pub(crate) struct Seated<F: Gameplay> {
    pub(in crate::table) setup: Setup,
    pub(in crate::table) rules: F::Rules,
    /// The family's part of the table, as every deal finds it.
    pub(in crate::table) prepared: F,
}

impl<F: Gameplay> Seated<F> {
    pub(crate) fn new(setup: Setup, rules: F::Rules) -> Self {
        Self { prepared: F::prepare(&rules, &setup), setup, rules }
    }
}

impl<F: Presentation> Engine for Seated<F> {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn maxims(&self) -> Vec<&'static str> {
        maxims::all::<F>()
    }

    fn counting(&self) -> Habits {
        maxims::counting::<F>()
    }

    fn maxims_and_tips(&self) -> Vec<&'static str> {
        maxims::with_tips::<F>()
    }

    fn general_advice(&self) -> Counsel {
        Counsel::general(&self.maxims_and_tips(), F::RECKONING, F::SENSE)
    }

    fn decisions(&self) -> Vec<&'static str> {
        decisions::<F>()
    }

    fn schooling(&self) -> Weights {
        Weights::read(F::SCHOOLING, &self.decisions())
    }

    fn ruts(&self) -> Vec<(&'static str, Bearing)> {
        ruts::in_play::<F>().map(|lazy| (lazy.0, lazy.1)).collect()
    }

    fn shortfall(&self) -> Option<Shortfall> {
        F::needs(&self.rules, &self.setup).and_then(|cards| self.setup.check_pack_lasts(cards)).err()
    }

    fn play_pack(&self, standing: &Standing, pack: (Pile, u64), bots: &[Bot], streams: &mut Streams) -> Outcome {
        let deal = &mut Deal::undealt(self);
        deal.deal_out(standing, &pack);
        deal.play_out(bots, streams)
    }

    fn play_noting(&self, standing: &Standing, bots: &[Bot], streams: &mut Streams, items: &mut Vec<Item>) -> Outcome {
        let deal = &mut Deal::undealt(self);
        deal.deal_out(standing, &streams.shuffled(&self.setup));
        let outcome = deal.play_out(bots, streams);
        if outcome.fault.is_none() {
            deal.score(&mut |item| items.push(item));
        }
        outcome
    }

    fn start(&self, standing: &Standing, pack: (Pile, u64)) -> Box<dyn Stepwise<'_> + '_> {
        let mut deal = Deal::undealt(self);
        deal.deal_out(standing, &pack);
        Box::new(Watched::new(deal))
    }
}
