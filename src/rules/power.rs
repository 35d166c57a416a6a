//! Powers: "when this happens, then that".

use serde::{Deserialize, Serialize};

use std::mem::discriminant;

use super::{Checked, Feature, Features, Flaw, Needy, Rules, Step, Which, ensure};

/// In a trick game, powers act once the trick is complete, in the order that they are listed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Power {
    pub(crate) when: Event,
    pub(crate) then: Effect,
}

/// Something that happens in play. Each event has a player, to whom the effect refers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Event {
    /// In a trick, once for each such card. Elsewhere, once for a play or meld that holds any.
    Played(Which),
    Led(Which),
    /// Once for a trick that holds any such card, and for its winner.
    Captured(Which),
    /// The trick of this number, from 1, is taken.
    AfterTrick(u8),
    LastTrick,
    /// A trump takes a trick to which a plain suit was led.
    Trumped,
    /// A king or queen is led by a player who holds the other of its suit.
    Marriage,
    /// The last cards are drawn from the stock.
    StockOut,
    /// At least so many cards of one rank are played together.
    Set(u8),
    Bomb,
    /// A play only equals the one before.
    Equalled,
    Discarded(Which),
    /// Any trick is taken.
    Won,
    /// A card is played that is not of the suit led.
    Renounced,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effect {
    /// The ranking turns upside down, or back again.
    Invert,
    /// Play goes the other way round.
    Reverse,
    /// The player scores this at once.
    Score(i8),
    /// Every hand moves one seat to the left.
    RotateHands,
    /// The player changes hands with another of their choice, or passes.
    SwapHands,
    /// The suit of the card in question becomes trumps.
    SetTrumps,
    /// The player names new trumps.
    NameTrumps,
    /// The player leads to the next trick.
    TakeLead,
    /// The trick counts as so many.
    TrickCounts(u8),
    /// The trick goes round twice.
    DoubleTrick,
    /// The player takes the widow as one more trick, if it is still there.
    WinWidow,
    /// The player adds the widow to their hand, if it is still there.
    TakeWidow,
    /// The next player does.
    GiveWidow,
    /// The next player misses a turn.
    Skip,
    /// The player has another turn.
    Again,
    /// The player draws so many.
    Draw(u8),
    NextDraws(u8),
    OthersDraw(u8),
    /// The next player draws so many and misses the turn, or adds to the debt with a like card.
    Debt(u8),
    /// The player may give a card to the next, unless it is their last.
    Gift,
    /// The player may put a card under the pile, unless it is their last.
    Tuck,
    /// The pile is put out of play, and the player starts another.
    Clear,
    /// The player names the suit of the next card.
    NameSuit,
    /// The player names the rank of the next card.
    NameRank,
    /// The next card must be one of these, and need not match.
    Require(Which),
    /// The next card must rank no higher than this one, and need not match.
    NoHigher,
    NoLower,
    /// The player must cover the card with another of its suit, or draw.
    Cover,
    /// The card goes under the top card, which stays in force.
    SeeThrough,
    DoubleStake,
    /// The suit of the card in question becomes the player's own, in place of any before.
    Adopt,
    /// The same, unless they have one already.
    AdoptOnce,
    /// It becomes that of the player on the left.
    Impose,
    /// A player who has no suit may name one that is nobody's.
    NameOwn,
    /// The suit led is one that the player has forsworn, for the rest of the deal.
    Forswear,
    /// The player may end the deal.
    MayKnock,
}

impl Effect {
    /// Whether it concerns the trick or the pile in hand, which only its family can see, and so must play.
    pub(crate) fn is_left_to_the_family(&self) -> bool {
        self.needs().iter().any(|need| matches!(need, Feature::EvenTricks | Feature::Pile | Feature::TopCard))
    }

    /// Whether the player goes straight on, on the same pile or a new one.
    pub(crate) fn prolongs_turn(&self) -> bool {
        matches!(self, Self::Clear | Self::Cover)
    }

    pub(crate) fn cards(&self) -> Option<&Which> {
        match self {
            Self::Require(cards) => Some(cards),
            _ => None,
        }
    }

    /// Whether the effect decides what may be played next on a pile.
    pub(crate) fn governs_next(&self) -> bool {
        use Effect::{Clear, Cover, Debt, NameRank, NameSuit, NoHigher, NoLower, Require, SeeThrough};
        matches!(self, Debt(_) | Clear | NameSuit | NameRank | Require(_) | NoHigher | NoLower | Cover | SeeThrough)
    }

    /// The points that the effect scores on the spot.
    pub(crate) fn points(&self) -> i8 {
        if let Self::Score(points) = *self { points } else { 0 }
    }

    /// Whether the player has a choice to make.
    pub(crate) fn asks(&self) -> bool {
        self.sheds() || matches!(self, Self::SwapHands | Self::NameTrumps | Self::NameOwn | Self::MayKnock)
    }

    /// Whether whole hands change places.
    pub(crate) fn moves_hands(&self) -> bool {
        matches!(self, Self::SwapHands | Self::RotateHands)
    }

    /// Whether somebody else than the next player may have the next turn.
    pub(crate) fn changes_turn(&self) -> bool {
        matches!(self, Self::Skip | Self::Again | Self::Reverse)
    }

    /// Whether the player is let off one more card.
    pub(crate) fn sheds(&self) -> bool {
        matches!(self, Self::Gift | Self::Tuck)
    }

    /// How many cards the effect makes somebody draw.
    pub(crate) fn draws(&self) -> Option<u8> {
        match *self {
            Self::Draw(cards) | Self::NextDraws(cards) | Self::OthersDraw(cards) | Self::Debt(cards) => Some(cards),
            _ => None,
        }
    }
}

impl Event {
    /// Whether it is set off by one card of one player's, as it goes down.
    pub(crate) fn has_own_card(&self) -> bool {
        matches!(
            self,
            Self::Played(_) | Self::Led(_) | Self::Marriage | Self::Won | Self::Renounced | Self::Discarded(_)
        )
    }

    /// Whether it is the taking of some cards.
    pub(crate) fn is_capture(&self) -> bool {
        matches!(self, Self::Captured(_) | Self::Won)
    }

    pub(crate) fn cards(&self) -> Option<&Which> {
        match self {
            Self::Played(cards) | Self::Led(cards) | Self::Captured(cards) | Self::Discarded(cards) => Some(cards),
            _ => None,
        }
    }
}

impl Needy for Event {
    fn needs(&self) -> Features {
        match self {
            Self::Played(_) => &[Feature::Playing],
            Self::Led(_) | Self::Captured(_) | Self::Won => &[Feature::Leads],
            Self::AfterTrick(_) | Self::LastTrick | Self::Marriage | Self::StockOut | Self::Renounced => {
                &[Feature::EvenTricks]
            }
            Self::Trumped => &[Feature::EvenTricks, Feature::Trumps],
            Self::Set(_) | Self::Bomb | Self::Equalled => &[Feature::Combinations],
            Self::Discarded(_) => &[Feature::Discards],
        }
    }
}

impl Needy for Effect {
    fn needs(&self) -> Features {
        match self {
            Self::Score(_) | Self::Adopt | Self::AdoptOnce | Self::Impose => &[Feature::Playing],
            Self::NameOwn | Self::MayKnock => &[Feature::Circle],
            Self::Invert => &[Feature::Ranking],
            Self::Reverse | Self::RotateHands | Self::SwapHands => &[Feature::Circle],
            Self::SetTrumps | Self::NameTrumps => &[Feature::Trumps],
            Self::TakeLead | Self::TrickCounts(_) | Self::DoubleTrick | Self::Forswear => &[Feature::EvenTricks],
            Self::WinWidow => &[Feature::Widow, Feature::Tricks],
            Self::TakeWidow | Self::GiveWidow => &[Feature::Widow, Feature::GoingOut],
            Self::Skip | Self::Draw(_) | Self::NextDraws(_) | Self::OthersDraw(_) | Self::Gift => &[Feature::GoingOut],
            Self::Again => &[Feature::Turns],
            Self::Clear => &[Feature::Pile],
            Self::Debt(_)
            | Self::Tuck
            | Self::NameSuit
            | Self::NameRank
            | Self::Require(_)
            | Self::NoHigher
            | Self::NoLower
            | Self::Cover
            | Self::SeeThrough => &[Feature::TopCard],
            Self::DoubleStake => &[Feature::Contract],
        }
    }
}

impl Rules {
    /// Whether any power has an effect of some kind.
    pub(crate) fn any_effect(&self, wanted: fn(&Effect) -> bool) -> bool {
        self.powers.iter().any(|power| wanted(&power.then))
    }

    /// Whether the ranking can turn over in the course of a deal.
    pub(crate) fn inverts(&self) -> bool {
        self.has_effect(&Effect::Invert)
    }

    /// Whether trumps can change in the course of a deal.
    pub(crate) fn changes_trumps(&self) -> bool {
        self.has_effect(&Effect::SetTrumps) || self.has_effect(&Effect::NameTrumps)
    }

    /// Whether a deal can have more or fewer tricks to its name than a hand has cards.
    pub(crate) fn alters_tricks(&self) -> bool {
        self.any_effect(|effect| matches!(effect, Effect::TrickCounts(_) | Effect::DoubleTrick | Effect::WinWidow))
    }

    pub(super) fn check_power(&self, power: &Power) -> Checked {
        let like = self.powers.iter().filter(|other| discriminant(&other.then) == discriminant(&power.then));
        ensure(like.count() == 1 || matches!(power.then, Effect::Score(_)), "another power has the same effect")?;
        ensure(power.then.draws().is_none_or(|cards| (1..=5).contains(&cards)), "a power draws 1 to 5 cards")?;
        match power.then {
            Effect::WinWidow if !self.counts_captures() => Err(Flaw::Unfit("nothing that is captured scores")),
            Effect::WinWidow | Effect::TakeWidow | Effect::GiveWidow => {
                ensure(self.has_widow() && !self.has_step(Step::takes_widow), "there is no widow to take")
            }
            Effect::Adopt | Effect::AdoptOnce | Effect::Impose => {
                ensure(power.when.has_own_card(), "a suit is taken from a card of the player's own")
            }
            Effect::Forswear => ensure(power.when == Event::Renounced, "a suit is forsworn when it is `renounced`"),
            Effect::MayKnock => ensure(self.scores_alone(), "partners do not knock"),
            Effect::DoubleStake => ensure(self.has_auction(), "a stake needs an auction"),
            Effect::Score(points) => ensure(points != 0, "a score must not be 0"),
            Effect::SwapHands | Effect::RotateHands => ensure(
                self.has_effect(&Effect::SwapHands) != self.has_effect(&Effect::RotateHands) && !self.calls_partner(),
                "hands move in only one way, and not where a partner is called",
            ),
            _ => Ok(()),
        }
    }
}
