//! What the shared telling asks of a family.

use super::{Counted, Deed, Finish, Goal, NOTHING, Statement, Telling, phrase};
use crate::rules::{OwnCount, Power, Rules, Until, Which};

/// What a family has to say of its own rules. Only the first three are wanted of every family.
pub(crate) trait Told {
    /// The paragraphs on the play. They take the `play` section apart with no `..`, so that a new key does not compile
    /// until it is told; one that is told by another method is passed over by name.
    fn play(&self, game: &Telling<'_>) -> Statement;

    /// A turn in a sentence or two, for the crib.
    fn turn(&self, game: &Telling<'_>) -> Statement;

    /// What is said of a key of `play` when that is the game's twist.
    fn twist(&self, key: &str) -> Twist;

    fn manner(&self, _rules: &Rules) -> Manner {
        Manner::default()
    }

    /// What the head of its chapter says of the play. Its entries leave that out, by [`Telling::unless_common`].
    fn common(&self) -> Statement {
        NOTHING
    }

    /// What is turned up or laid out once the hands are dealt.
    fn layout(&self, game: &Telling<'_>) -> Statement {
        game.turned_rank()
    }

    /// How a deal ends, in a family that offers going out.
    fn ending(&self, game: &Telling<'_>) -> Statement {
        game.going_out(false)
    }

    /// How the cards that somebody goes out on are spoken of.
    fn finish(&self) -> Finish {
        Finish::default()
    }

    /// What is said before some powers and after them. `listed` is whether several events set them off.
    fn around_powers(&self, game: &Telling<'_>, _powers: &[&Power], listed: bool) -> (Statement, Statement) {
        (game.powers_in_order().when(listed && game.powers_overlap()), NOTHING)
    }

    /// One of the counts that it declares in its `counts.rs`.
    fn count(&self, count: &OwnCount, _goal: &Goal) -> Counted {
        Counted::each(phrase::untold(&count.word), NOTHING, NOTHING)
    }

    /// The aim of a game whose object is some cards left in hand, where it is not simply to be rid of them.
    fn aim_in_hand(&self, _cards: &Which, _goal: &Goal) -> Statement {
        NOTHING
    }

    /// A move, as a phrase that follows its player's name, where the shared words for its verb will not do.
    fn deed(&self, _game: &Telling<'_>, _deed: &Deed<'_>) -> Statement {
        NOTHING
    }

    /// The same for a move on offer in a menu.
    fn offer(&self, _game: &Telling<'_>, _deed: &Deed<'_>) -> Statement {
        NOTHING
    }

    /// Whether a piece of its news is worth telling, in an example or else to somebody who is playing.
    fn is_news(&self, _name: &str, _in_example: bool) -> bool {
        true
    }

    /// How to read its grid in an example.
    fn legend(&self) -> Statement {
        NOTHING
    }

    /// What else may be typed after a card and a place.
    fn typing(&self, _game: &Telling<'_>) -> Statement {
        NOTHING
    }

    /// Why a move is forbidden, where the entry under `objections` in the tables of words would need a slot.
    fn objection(&self, _rule: &str) -> Statement {
        NOTHING
    }
}

/// What the shared sentences must know of a family's play, beyond what it offers.
#[derive(Debug, Default)]
pub(crate) struct Manner {
    /// Whether the play itself draws on a stock.
    pub(crate) has_stock: bool,
    /// Whether hands are made up again as a matter of course, so that a draw is no news.
    pub(crate) refills: bool,
    /// Whether its layout takes one of the cards left over.
    pub(crate) turns_a_card: bool,
    /// Whether the card that is shown for trumps is the dealer's already.
    pub(crate) keeps_turned_card: bool,
    /// Whether its own rules speak of court cards.
    pub(crate) names_courts: bool,
    /// Whether trumps are known before play begins.
    pub(crate) fixes_trumps: bool,
    /// Whether a player who could play may take the penalty instead.
    pub(crate) may_decline: bool,
    /// Whether cards are chosen in secret. An example names them as they are chosen, and not again.
    pub(crate) chooses_unseen: bool,
    /// Whether its own play can add to a score.
    pub(crate) scores_in_play: bool,
    /// Whether its own rules say who captures what.
    pub(crate) tells_captures: bool,
    pub(crate) until: Until,
    /// What a player does to the cards that its own count is of, as a verb.
    pub(crate) collect: Statement,
    /// What is done with a card in one's turn, if it is not played.
    pub(crate) verb: Statement,
}

/// A twist's hook, which heads an entry, and its moral, which follows the move that shows it in an example.
#[derive(Debug, Default)]
pub(crate) struct Twist {
    pub(crate) hook: Statement,
    pub(crate) moral: Statement,
}

impl Twist {
    pub(crate) const NONE: Self = Self { hook: NOTHING, moral: NOTHING };

    pub(crate) fn new(hook: Statement, moral: Statement) -> Self {
        Self { hook, moral }
    }

    pub(crate) fn hook(hook: Statement) -> Self {
        Self { hook, moral: NOTHING }
    }
}
