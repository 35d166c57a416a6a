//! Whether the cards go round.

use crate::error::require;
use crate::rules::{Hand, Step, Widow};
use crate::table::Setup;

/// Why a game cannot be dealt to some number of players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Shortfall {
    #[error("the deal needs {needed} cards and the pack has {pack}")]
    SmallPack { needed: usize, pack: usize },
    #[error("every card is dealt, and more are needed for the table")]
    NoneForTheTable,
    #[error("the hands would be unequal")]
    UnequalHands,
    #[error("a hand would have no card left to play")]
    EmptyHand,
    #[error("a hand could have no card left to play")]
    HandMayEmpty,
}

impl Setup {
    /// Refuses a deal after which the family cannot have so many more cards from the pack.
    pub(in crate::table) fn check_pack_lasts(&self, laid_out: usize) -> Result<(), Shortfall> {
        let (deal, pack) = (&self.rules.deal, self.deck.all.len());
        let needed = self.cards_dealt() + laid_out + usize::from(deal.widow == Some(Widow::Rest));
        require(deal.hand != Hand::All || laid_out == 0, Shortfall::NoneForTheTable)?;
        require(needed <= pack, Shortfall::SmallPack { needed, pack })
    }

    /// Refuses a deal in which the steps before play could leave somebody with no card.
    pub(crate) fn check_hands_last(&self) -> Result<(), Shortfall> {
        let deal = &self.rules.deal;
        let smallest = if deal.hand == Hand::Needed { 1 } else { self.full_hand() };
        let lost: usize = self.rules.before.iter().map(Step::removes).sum();
        require(smallest > lost + usize::from(deal.one_fewer.is_some()), Shortfall::HandMayEmpty)
    }
}
