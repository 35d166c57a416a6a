//! Who deals, how the cards go out, and who starts.

use super::{NOTHING, Statement, Telling, sentences, series};
use crate::rules::{Changes, Dealing, Feature, First, Hand, Role, Sides, Widow};
use crate::table::Setup;

sentences!(say = "tell/deal");

pub(super) fn role(role: Role) -> Statement {
    match role {
        Role::Eldest => say::eldest(),
        Role::Dealer => say::dealer(),
        Role::Soloist => say::soloist(),
        Role::Behind => say::behind(),
    }
}

/// What a chapter's head says of the deal.
pub(super) fn common() -> Statement {
    say::many_dealers().then(say::usual_rest())
}

impl Telling<'_> {
    /// Who starts, in the head of a chapter.
    pub(crate) fn usual_first(starts: Statement) -> Statement {
        say::role_first(role(Role::Eldest), starts)
    }

    pub(crate) fn deal(&self) -> Statement {
        let Dealing { hand, crowded, changes, widow, one_more, one_fewer, reserve, table } = self.rules.deal;
        let sides = match self.rules.sides {
            Sides::Alone => NOTHING,
            Sides::Partners => say::partners(self.rules.players[0] == 2),
        };
        let dealer = match (self.is_one_deal(), self.is_for_two()) {
            (true, for_two) => say::one_dealer(!for_two),
            (false, true) => say::two_dealers(),
            (false, false) => self.unless_common(say::many_dealers()),
        };
        let (aside, rest) = match widow {
            Some(Widow::Cards(cards)) => (say::widow(cards), self.rest()),
            Some(Widow::Rest) => (NOTHING, say::rest_are_widow()),
            None => (NOTHING, self.rest()),
        };
        let full = self.setups[0].full_hand();
        let hands = match (hand, crowded, changes) {
            (Hand::All, ..) => say::all(self.spare() > 0),
            (Hand::Needed, ..) => self.rules.end.target.map(say::needed).into(),
            (Hand::Cards(cards), Some(crowded), _) => say::crowded(cards, crowded.hand, crowded.from),
            (Hand::Evenly, ..) if self.setups.len() > 1 => {
                say::evenly(self.setups.iter().map(|setup| say::share(setup.full_hand(), setup.seats)).collect())
            }
            (Hand::Cards(_) | Hand::Evenly, _, Some(Changes::Down)) => say::down(full, NOTHING),
            (Hand::Cards(_) | Hand::Evenly, _, Some(Changes::DownUp)) => say::down(full, say::and_up(full)),
            (Hand::Cards(_) | Hand::Evenly, _, None) => say::hands(full),
        };
        series![
            say::heading(
                sides,
                dealer,
                series![aside, say::table(table).when(table > 0), say::reserve(reserve).when(reserve > 0)],
                hands
            ),
            one_more.map(|who| say::one_more(role(who))),
            one_fewer.map(|who| say::one_fewer(role(who))),
            self.family.layout(self),
            rest,
        ]
    }

    /// Whether players sit in fixed pairs.
    pub(crate) fn has_partners(&self) -> bool {
        self.rules.sides == Sides::Partners
    }

    /// The most cards that the deal leaves over.
    fn spare(&self) -> usize {
        self.setups.iter().map(Setup::spare).max().unwrap_or_default()
    }

    /// Whether some cards may be left undealt, when so many have been used for something else.
    fn leaves_cards(&self, used: usize) -> bool {
        let deal = &self.rules.deal;
        self.spare() > used && deal.hand != Hand::All || deal.changes.is_some() || deal.hand == Hand::Needed
    }

    fn rest(&self) -> Statement {
        if self.manner.has_stock || self.rules.has_step(|step| step.draws()) || self.powers_draw() {
            say::rest_are_stock()
        } else {
            self.unless_common(say::rest_aside()).when(self.leaves_cards(self.manner.turns_a_card.into()))
        }
    }

    /// Who makes the first play. `starts` is what that is called, as a verb.
    pub(crate) fn first(&self, starts: Statement) -> Statement {
        let deal = &self.rules.deal;
        match self.rules.first {
            First::Eldest if self.is_for_two() => say::non_dealer_first(starts),
            First::Eldest => self.unless_usual(!self.family.common().is_nothing(), Self::usual_first(starts)),
            First::Dealer => say::role_first(role(Role::Dealer), starts),
            First::Soloist => say::role_first(role(Role::Soloist), starts),
            First::Winner => say::placed_first(true, starts),
            First::Loser => say::placed_first(false, starts),
            First::Holder(card) => {
                let is_unsure =
                    self.leaves_cards(0) || deal.widow.is_some() || deal.reserve > 0 || self.steps_hide_cards();
                say::holder_first(card, self.rules.pack.double, starts, self.offers(Feature::Combinations), is_unsure)
            }
        }
    }

    /// Whether who starts depends on how players finished in the deal before.
    pub(super) fn first_is_placed(&self) -> bool {
        matches!(self.rules.first, First::Winner | First::Loser)
    }

    /// A clause for the aim of going out, if that shrinks the next hand.
    pub(super) fn shrinking_hand(&self) -> Statement {
        say::needed_aim().when(self.rules.deal.hand == Hand::Needed)
    }

    /// Why a first play that leaves out the card which must open is refused.
    pub(crate) fn opener(&self) -> Statement {
        self.first(say::leads())
    }
}
