//! Duties: "you must ... if you can".

use super::{NOTHING, Statement, Telling, Twist, sentences};
use crate::rules::{Duty, Feature, Moment, Must};

sentences!(say = "tell/duties");

impl Telling<'_> {
    /// The duty to follow suit, in the head of a chapter.
    pub(crate) fn usual_duty() -> Statement {
        say::duty(NOTHING, false, NOTHING, say::follow_suit())
    }

    /// All the duties, in order.
    pub(crate) fn duties(&self) -> Statement {
        self.duties_after(NOTHING)
    }

    /// The same, where the first is to go on from an opening clause, if there is one.
    pub(crate) fn duties_after(&self, opening: Statement) -> Statement {
        let (duties, mut opening) = (&self.rules.duties, opening);
        let tell = |(place, duty): (usize, &Duty)| {
            // A duty of following has no hold on a lead, and so leaves every choice to a duty of leading.
            let binds_leads = |earlier: &Duty| earlier.must.cards().is_some() || earlier.must == Must::ChangeSuit;
            let is_later = place > 0 && (!duty.on.is_lead() || duties[..place].iter().any(binds_leads));
            say::duty(std::mem::take(&mut opening), is_later, moment(&duty.on), self.must(duty, is_later).0)
        };
        duties.iter().enumerate().map(tell).collect()
    }

    /// The same, in a game where other rules say first which cards may be played.
    pub(crate) fn duties_among_playable(&self) -> Statement {
        self.duties_after(say::among_playable())
    }

    /// One duty, as if there were no other.
    pub(crate) fn duty(&self, index: usize) -> Statement {
        let duty = &self.rules.duties[index];
        say::duty(NOTHING, false, moment(&duty.on), self.must(duty, false).0)
    }

    pub(super) fn twist_of_duty(&self, duty: &Duty) -> Twist {
        Twist::hook(self.must(duty, false).1)
    }

    /// What a duty asks, and its hook.
    fn must(&self, duty: &Duty, is_later: bool) -> (Statement, Statement) {
        let (on_pile, in_group) = (self.offers(Feature::TopCard), self.offers(Feature::Combinations));
        let either_way = self.offers(Feature::EvenTricks)
            && matches!(duty.on, Moment::Always | Moment::FirstTrick | Moment::AfterStock);
        let verb = || match duty.on {
            Moment::FirstOfSuit => say::lead_or_follow(),
            _ => self.manner.verb.clone().or(if duty.on.is_lead() { say::lead() } else { say::play() }),
        };
        match &duty.must {
            Must::FollowSuit if on_pile => (say::follow_top_suit(), say::follow_suit_hook()),
            Must::FollowSuit => (say::follow_suit(), say::follow_suit_hook()),
            Must::FollowOrTrump => (say::follow_or_trump(), say::follow_or_trump_hook()),
            Must::FollowColour => (say::follow_colour(), say::follow_colour_hook()),
            Must::FollowRank if on_pile => (say::follow_top_rank(), say::follow_rank_hook()),
            Must::FollowRank => (say::follow_rank(), say::follow_rank_hook()),
            Must::OtherSuit => (say::other_suit(), say::other_suit_hook()),
            Must::NewSuit => (say::new_suit(), say::new_suit_hook()),
            Must::NewRank => (say::new_rank(), say::new_rank_hook()),
            Must::Head => (say::head(), say::head_hook()),
            Must::HigherRank => (say::higher_rank(), say::higher_rank_hook()),
            Must::ChangeSuit => (say::change_suit(), say::change_suit_hook()),
            Must::Play(cards) => (say::must_play(verb(), in_group, cards, either_way), say::must_play_hook(cards)),
            Must::Avoid(cards) => (
                say::avoid(verb(), in_group, cards, either_way, is_later),
                say::avoid_hook(cards, self.offers(Feature::Discards)),
            ),
        }
    }
}

fn moment(moment: &Moment) -> Statement {
    match moment {
        // The verb says that it is a lead.
        Moment::Always | Moment::Lead => NOTHING,
        Moment::FirstLead => say::first_lead(),
        Moment::FirstTrick => say::first_trick(),
        Moment::Void => say::void(),
        Moment::LeadUntil(cards) => say::lead_until(cards),
        Moment::AfterStock => say::after_stock(),
        Moment::FirstOfSuit => say::first_of_suit(),
    }
}
