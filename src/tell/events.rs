//! Powers, and the events that set them off.

use super::{NOTHING, Statement, Telling, Twist, sentences};
use crate::rules::{Class, Effect, Event, Feature, Power};

sentences!(say = "tell/events");

impl Telling<'_> {
    /// The powers that have a paragraph to themselves.
    pub(crate) fn special_rules(&self) -> Statement {
        let powers: Vec<&Power> = self.rules.powers.iter().filter(|it| self.as_part_of_play(it).is_nothing()).collect();
        if powers.is_empty() { NOTHING } else { self.powers(&powers) }
    }

    /// The rest, which a family tells among its own rules.
    pub(crate) fn powers_in_play(&self) -> Statement {
        self.rules.powers.iter().map(|power| self.as_part_of_play(power)).collect()
    }

    /// One power, as if there were no other.
    pub(crate) fn power(&self, index: usize) -> Statement {
        let power = &self.rules.powers[index];
        self.as_part_of_play(power).or(self.powers(&[power]))
    }

    fn powers(&self, powers: &[&Power]) -> Statement {
        let listed = powers.iter().any(|power| power.when != powers[0].when);
        let tell = |(place, power): (usize, &&Power)| {
            let effect = self.effect(power).0;
            if place > 0 && powers[place - 1].when == power.when {
                return say::same_event(effect);
            }
            let may_end_turns = self.offers(Feature::GoingOut) && !power.when.is_capture();
            say::power(listed, self.event(power).0, may_end_turns, effect)
        };
        let (before, after) = self.family.around_powers(self, powers, listed);
        say::powers(before, powers.iter().enumerate().map(tell).collect::<Statement>(), listed, after)
    }

    pub(super) fn twist_of_power(&self, power: &Power) -> Twist {
        let (_, hook, moral) = self.effect(power);
        let subject = if power.then.takes_suit_from_card() { self.card_of(power) } else { self.event(power).1 };
        Twist::new(subject.then(hook), moral)
    }

    /// The card from which a power takes a suit, as the subject of a hook.
    fn card_of(&self, power: &Power) -> Statement {
        let deed = match power.when {
            Event::Led(_) => say::you_lead(),
            Event::Won => say::you_win_with(),
            Event::Renounced => say::you_renounce_with(),
            Event::Discarded(_) => say::you_discard(),
            _ => say::you_play(),
        };
        say::card_that(
            power.then == Effect::AdoptOnce,
            power.when.cards().map_or(Some(Class::Any), |it| it.first().copied()),
            deed,
        )
    }

    pub(super) fn aim_of_power(&self, power: &Power) -> Statement {
        power.when.cards().map(say::aim).into()
    }

    /// What follows "When you", and the subject of a hook.
    fn event(&self, power: &Power) -> (Statement, Statement) {
        let in_group = self.offers(Feature::Combinations);
        match power.when {
            Event::Played(ref cards) => (say::played(in_group, cards), say::played_hook(cards)),
            Event::Led(ref cards) => (say::led(in_group, cards), say::led_hook(cards)),
            Event::Captured(ref cards) => {
                let is_unclear = !self.happens_once(&power.when) && super::effects::would_add_up(&power.then);
                (say::captured(cards, is_unclear), say::captured_hook(cards))
            }
            Event::AfterTrick(trick) => (say::after_trick(trick), say::after_trick_hook(trick)),
            Event::LastTrick => (say::last_trick(), say::last_trick_hook()),
            Event::Trumped => (say::trumped(), say::trumped_hook()),
            Event::Marriage => (say::marriage(), say::marriage_hook()),
            Event::StockOut => (say::stock_out(), say::stock_out_hook()),
            Event::Set(cards) => (say::set(cards), say::set_hook()),
            Event::Won => (say::won(power.then.takes_suit_from_card()), say::won_hook()),
            Event::Renounced => (say::renounced(), say::renounced_hook()),
            Event::Bomb => (say::bomb(), say::bomb_hook()),
            Event::Equalled => (say::equalled(), say::equalled_hook()),
            Event::Discarded(ref cards) => (say::discarded(cards), say::discarded_hook(cards)),
        }
    }

    /// Whether an event can come only once in a deal. A card that is played to a trick does not come back.
    pub(super) fn happens_once(&self, event: &Event) -> bool {
        matches!(event, Event::AfterTrick(_) | Event::LastTrick | Event::StockOut)
            || self.offers(Feature::Leads) && event.cards().is_some_and(|cards| self.is_one_card(cards))
    }

    /// Whether several cards of one trick could each set a power off.
    pub(crate) fn is_set_off_by_each(&self, power: &Power) -> bool {
        matches!(&power.when, Event::Played(cards) if !self.begins_with_one_card(cards)) && !power.then.gives_a_suit()
    }

    /// Whether one card could set off two powers.
    pub(crate) fn powers_overlap(&self) -> bool {
        self.rules.powers_overlap(self.deck())
    }

    pub(crate) fn powers_in_order(&self) -> Statement {
        say::in_order()
    }
}
