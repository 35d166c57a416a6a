//! What a rule needs of a family. It has a meaning in any family that offers all of that.

use serde::Serialize;
use serde_json::Value;

use super::{Checked, Flaw, Line, Rules};

/// Something that a family's play has, on which shared rules can build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    /// Cards are played from the hand, face up, by choice.
    Playing,
    /// Higher cards beat lower, by [`Deck::height`](crate::cards::Deck::height), so the ranking can be turned over.
    Ranking,
    /// The turn goes round the table, in either direction.
    Circle,
    /// One player can take on the rest for a stake.
    Contract,
    /// Cards can be set aside in the deal, for somebody to have later.
    Widow,
    /// There is a number to forecast.
    Forecasts,
    /// The whole pack can be dealt out.
    NoStock,
    /// A card is turned up for the deal.
    TurnUp,
    /// Some cards can stand for others.
    WildCards,
    /// Players capture cards, and keep them until the score.
    Captures,
    /// Those captures are tricks, which can be counted.
    Tricks,
    /// Somebody leads to each trick, and the others answer.
    Leads,
    /// There is one card to follow.
    Following,
    /// A trick is a card from each player, so that hands stay equal.
    EvenTricks,
    /// Players can sit in pairs, and pool what they take.
    Partnerships,
    /// A trump suit can be fixed for the deal, or changed in it.
    Trumps,
    /// Hands grow and shrink, and players go out when theirs are empty.
    GoingOut,
    /// Plays go on a pile, which can be cleared, and an empty hand can be refilled from the table.
    Pile,
    /// The top card of that pile governs the next.
    TopCard,
    /// Sets and bombs are played as one.
    Combinations,
    /// A turn stands by itself, so a player can have another, or knock.
    Turns,
    /// A turn ends with a discard.
    Discards,
    /// The pack can be of six-sided tiles.
    Tiles,
    /// Cards lie face up on the table, to be captured.
    Table,
}

/// All that one rule needs, or that one family offers.
pub(crate) type Features = &'static [Feature];

/// A word of a rule file that has a meaning in only some families.
pub(crate) trait Needy: Serialize {
    fn needs(&self) -> Features;
}

/// The word that heads a rule in a file: `pass` for `{"pass": ...}`.
pub(crate) fn word(rule: &impl Serialize) -> String {
    match serde_json::to_value(rule) {
        Ok(Value::String(word)) => word,
        Ok(Value::Object(map)) => map.keys().next().cloned().unwrap_or_default(),
        _ => "number".into(),
    }
}

/// A family, as a rule's needs are put to it.
struct Offer {
    family: &'static str,
    features: Features,
}

impl Offer {
    fn meets(&self, needs: Features, word: &dyn Fn() -> String) -> Checked {
        let is_met = needs.iter().all(|need| self.features.contains(need));
        if is_met { Ok(()) } else { Err(Flaw::Meaningless { word: word(), family: self.family }) }
    }

    fn suits(&self, rule: &impl Needy) -> Checked {
        self.meets(rule.needs(), &|| word(rule))
    }
}

impl Rules {
    /// Refuses the first rule that needs something which a family does not offer.
    pub(crate) fn check_needs(&self, family: &'static str, features: Features) -> Checked {
        let offer = Offer { family, features };
        offer.suits(&self.sides)?;
        offer.suits(&self.first)?;
        offer.suits(&self.deal.hand)?;
        let wild = ("wild", !self.wild.is_empty(), &[Feature::WildCards][..]);
        let tiles = ("tiles", !self.pack.tiles.is_empty(), &[Feature::Tiles][..]);
        let top_trumps = ("top-trumps", !self.top_trumps.is_empty(), &[Feature::Trumps][..]);
        for (key, _, needs) in
            self.deal.keys().into_iter().chain([wild, tiles, top_trumps]).filter(|&(_, is_set, _)| is_set)
        {
            offer.meets(needs, &|| key.into())?;
        }
        self.before.iter().try_for_each(|step| offer.suits(step))?;
        self.duties.iter().try_for_each(|duty| offer.suits(&duty.must))?;
        self.duties.iter().try_for_each(|duty| offer.suits(&duty.on))?;
        self.powers.iter().try_for_each(|power| offer.suits(&power.when))?;
        self.powers.iter().try_for_each(|power| offer.suits(&power.then))?;
        self.score.iter().filter_map(Line::plain_count).try_for_each(|count| offer.suits(count))?;
        self.rewards().try_for_each(|reward| offer.suits(reward))?;
        self.tests().try_for_each(|test| offer.suits(test))?;
        self.classes().iter().try_for_each(|class| offer.suits(class))
    }
}
