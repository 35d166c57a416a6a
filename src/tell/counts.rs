//! What a line of the score counts, and the aim that follows from that.

use super::{NOTHING, Statement, Telling, is_any, phrase, sentences};
use crate::rules::{Count, Feature, Line, Which};

sentences!(say = "tell/counts");

/// All that can be said of a count.
#[derive(Debug)]
pub(crate) struct Counted {
    pub(super) measure: Measure,
    /// The heading of its row in an example.
    pub(super) label: Statement,
    pub(super) aim: Statement,
    /// What is at stake, as a sentence for the hook of a game whose object it is. Only some counts have one.
    pub(super) stakes: Statement,
    /// The aim of a soloist whose stake rests on it.
    pub(super) solo_aim: Statement,
    /// What players must do in the deal if they are to know it, for a variant that brings it in.
    pub(super) upkeep: Statement,
}

/// The way in which a count is spoken of.
#[derive(Debug)]
pub(super) enum Measure {
    /// Things of which one can have "the most" or "an odd number".
    Things(Box<Things>),
    /// Something that a player `did` to `it`, or did not.
    Once { did: Statement, it: Statement },
    /// What follows "1 for each".
    Each(Statement),
    /// A phrase for the number itself.
    Amount(Statement),
    /// What follows "1 for each", and then what follows "less so many for each".
    Net(Statement, Statement, i32),
}

#[derive(Debug, Default)]
pub(super) struct Things {
    /// "took", "trick", "tricks", "that you took", and that again as it follows "tricks".
    pub(super) did: Statement,
    pub(super) one: Statement,
    pub(super) many: Statement,
    pub(super) each: Statement,
    pub(super) all: Statement,
    pub(super) cards: Option<Which>,
    /// What follows "you" to say that there was at least one, if `did` will not serve.
    pub(super) some: Statement,
    pub(super) is_one_at_most: bool,
}

impl Counted {
    pub(super) fn new(measure: Measure, label: Statement, aim: Statement) -> Self {
        Self { measure, label, aim, stakes: NOTHING, solo_aim: NOTHING, upkeep: NOTHING }
    }

    /// A count that is told as "1 for each ...".
    pub(crate) fn each(each: Statement, label: Statement, aim: Statement) -> Self {
        Self::new(Measure::Each(each), label, aim)
    }

    /// A count that is a phrase for the number itself.
    pub(crate) fn amount(amount: Statement, label: Statement, aim: Statement) -> Self {
        Self::new(Measure::Amount(amount), label, aim)
    }

    /// A count of 1 for whoever `did` something to `it`.
    pub(crate) fn once(did: Statement, it: Statement, label: Statement, aim: Statement) -> Self {
        Self::new(Measure::Once { did, it }, label, aim)
    }

    /// A count of things, as in "took", "trick", "tricks" and "that you took".
    pub(crate) fn things([did, one, many, each]: [Statement; 4], label: Statement, aim: Statement) -> Self {
        let things = Things { did, one, many, all: each.clone(), each, ..Things::default() };
        Self::new(Measure::Things(Box::new(things)), label, aim)
    }

    /// A count of cards, as in "captured" and "that you captured".
    pub(crate) fn cards(cards: &Which, [did, each]: [Statement; 2], label: Statement, aim: Statement) -> Self {
        let words = [did, phrase::bare(cards), phrase::many(cards), each];
        Self::things(words, say::cards_label(cards, label), aim).changed(&|things| things.cards = Some(cards.clone()))
    }

    /// The same count, with another clause to follow several of its things than follows one.
    pub(crate) fn in_the_plural(self, all: &Statement) -> Self {
        self.changed(&|things| things.all = all.clone())
    }

    pub(crate) fn staking(self, stakes: Statement) -> Self {
        Self { stakes, ..self }
    }

    pub(crate) fn kept_by(self, upkeep: Statement) -> Self {
        Self { upkeep, ..self }
    }

    /// "card of your own suit that you captured", if it is of such things.
    pub(super) fn each_of_its_cards(&self) -> Statement {
        if let Measure::Things(things) = &self.measure { things.for_each() } else { NOTHING }
    }

    fn changed(mut self, change: &dyn Fn(&mut Things)) -> Self {
        if let Measure::Things(things) = &mut self.measure {
            change(things);
        }
        self
    }
}

/// What a line of the score wants of its count.
#[derive(Debug, Default)]
pub(crate) struct Goal {
    /// Whether the count costs points.
    pub(crate) is_bad: bool,
    /// Whether the line pays whoever has least.
    pub(crate) wants_fewest: bool,
    pub(crate) by_value: bool,
    pub(super) multiplies: bool,
    pub(super) is_all_or_none: bool,
    /// The aim that the line's test makes of a count of tricks, and of cards left in hand.
    pub(super) in_tricks: Statement,
    pub(super) in_hand: Statement,
}

/// How the cards that somebody goes out on are spoken of.
#[derive(Debug)]
pub(crate) struct Finish {
    /// "your last play".
    pub(crate) it: Statement,
    /// "in the play with which you went out".
    pub(crate) each: Statement,
    /// Whether it is always one card.
    pub(crate) is_single: bool,
}

impl Default for Finish {
    fn default() -> Self {
        Self { it: say::last_play(), each: say::in_last_play(), is_single: false }
    }
}

impl Telling<'_> {
    /// What a line counts, if anything.
    pub(super) fn counted(&self, line: &Line, goal: &Goal) -> Option<Counted> {
        line.count.as_ref().map(|count| self.count(count, line, goal))
    }

    fn count(&self, count: &Count, line: &Line, goal: &Goal) -> Counted {
        let each = Counted::each;
        match count {
            Count::Tricks => {
                let words = [say::took(), say::trick(false), say::trick(true), say::that_you_took()];
                let aim = goal.in_tricks.clone().or(say::tricks_aim(goal.is_bad));
                Counted { solo_aim: say::tricks_solo_aim(), ..Counted::things(words, say::trick(true), aim) }
            }
            Count::Captured(cards) => {
                let is_valued = goal.by_value && is_any(cards);
                let aim = say::multiplying_aim(cards).when(goal.multiplies);
                let aim = aim.or(say::captured_aim(goal.is_bad, is_valued, cards));
                let counted = Counted::cards(cards, [say::captured(), say::that_you_captured()], say::captured(), aim);
                Counted { solo_aim: say::captured_solo_aim(cards).when(goal.is_all_or_none), ..counted }
            }
            Count::Held(cards) => {
                let aim = self.family.aim_in_hand(cards, goal).or(goal.in_hand.clone()).or(held_aim(cards, goal));
                Counted::cards(cards, [say::held(), say::in_your_hand()], say::held_label(), aim)
            }
            Count::Buried(cards) => {
                Counted::cards(cards, [say::buried(), say::that_you_buried()], say::buried(), NOTHING)
            }
            Count::KeptSuit => {
                each(say::kept_suit(self.rules.pack.jokers > 0), say::kept_suit_label(), say::kept_suit_aim())
            }
            Count::Showed => Counted::once(say::showed(), say::the_shown_card(), say::showed_label(), NOTHING),
            Count::Finish(cards) => {
                let Finish { it, each, is_single } = self.family.finish();
                let aim = say::finish_aim(is_any(cards), cards);
                Counted::cards(cards, [say::went_out_on(), each], say::finish_label(), aim).changed(&|things| {
                    (things.some, things.is_one_at_most) =
                        (say::finished_with(it.clone(), is_single, cards), is_single);
                })
            }
            Count::Beaten => {
                let words = [say::beat(), say::player(false), say::player(true), say::whom_you_beat()];
                Counted::things(words, say::beaten_label(), say::beaten_aim())
            }
            Count::Overtricks => each(say::overtricks(), say::overtricks_label(), say::overtricks_aim(goal.is_bad)),
            Count::Nils => each(say::nil(self.has_partners(), true), say::nils_label(true), say::nils_aim()),
            Count::BrokenNils => each(say::nil(self.has_partners(), false), say::nils_label(false), NOTHING),
            Count::Score => Counted::amount(say::score(self.rules.can_lose_points()), say::score_label(), NOTHING),
            Count::Reserve => each(say::reserve(), say::reserve_label(), NOTHING),
            Count::Widow => each(say::widow(), say::widow_label(), NOTHING),
            Count::Own(own) => self.family.count(own, goal),
            Count::Product(_)
            | Count::Majorities
            | Count::Sets(_)
            | Count::LongestRun
            | Count::ShortestSuit
            | Count::BestSuits(_)
            | Count::SecondSuit
            | Count::SuitsUpTo(_)
            | Count::EvenSuits
            | Count::Outnumbered
            | Count::ExactPairs
            | Count::SoleRanks
            | Count::Spaced
            | Count::Keyed
            | Count::BeyondLeft
            | Count::Ventures(_)
            | Count::Poison(_)
            | Count::Straight
            | Count::LoneRanks
            | Count::LowestCards
            | Count::Backed
            | Count::BestCards
            | Count::Difference(_)
            | Count::Balance(_) => self.pattern(count, line.among.as_ref(), goal),
        }
    }

    pub(crate) fn counts_tricks(&self) -> bool {
        self.rules.counts_tricks()
    }

    pub(super) fn counts_places(&self) -> bool {
        self.rules.counts().any(|count| *count == Count::Beaten)
    }

    /// The cards of each line that counts what somebody went out on.
    pub(crate) fn finishes(&self) -> Vec<&Which> {
        self.rules
            .counts()
            .filter_map(|count| if let Count::Finish(cards) = count { Some(cards) } else { None })
            .collect()
    }

    /// What it is to capture a card, where the score needs that and the family's own rules have not said.
    pub(super) fn capturing(&self) -> Statement {
        say::capturing()
            .when(self.rules.counts_captured_cards() && self.offers(Feature::Leads) && !self.manner.tells_captures)
    }
}

pub(super) fn is_tricks(count: &Count) -> bool {
    *count == Count::Tricks
}

fn held_aim(cards: &Which, goal: &Goal) -> Statement {
    match is_any(cards) {
        true if goal.by_value => say::shed_dear_aim(),
        true if goal.wants_fewest => say::shed_most_aim(),
        true => say::shed_aim(),
        false if goal.is_bad => say::shed_these_aim(cards),
        false => say::shed_others_aim(cards),
    }
}
