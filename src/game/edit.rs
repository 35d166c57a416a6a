//! Making one game from another: without a rule, with another, or for fewer players.

use super::grammar::Grammar;
use super::{Game, Twists};
use crate::rules::{Clause, Hand, Rule, Rules, Section, Sides};

impl Game {
    /// Every rule that can be named: the items of the four lists, and the keys of `play` that are set.
    pub(crate) fn clauses(&self) -> Vec<Clause> {
        let listed = self.listed().map(|(clause, _)| clause);
        listed.chain(self.play.words().into_iter().map(Clause::Play)).collect()
    }

    fn listed(&self) -> impl Iterator<Item = (Clause, Rule)> {
        let named = |(index, rule): (usize, Rule)| (Clause::Listed(rule.section(), index), rule);
        Section::LISTS.into_iter().flat_map(move |section| self.rules.list(section).into_iter().enumerate().map(named))
    }

    /// The name here of a rule of another game, if this one has it too.
    fn name_for(&self, clause: &Clause, other: &Self) -> Option<Clause> {
        match clause {
            Clause::Listed(..) => {
                let (_, rule) = other.listed().find(|(name, _)| name == clause)?;
                self.listed().find(|(_, own)| *own == rule).map(|(name, _)| name)
            }
            Clause::Play(key) => self.play.words().contains(key).then(|| clause.clone()),
        }
    }

    fn checked(self) -> Option<Self> {
        self.play.check(&self.rules).ok().map(|()| self)
    }

    /// The game without some rules, if it still makes sense. A score with no line left becomes the family's plainest.
    pub(crate) fn without(&self, dropped: &[&Clause]) -> Option<Self> {
        let mut game = self.clone();
        game.rules.clear();
        self.listed().filter(|(name, _)| !dropped.contains(&name)).for_each(|(_, rule)| game.rules.push(rule));
        for clause in dropped {
            if let Clause::Play(key) = clause {
                game.play.unset(key);
            }
        }
        if game.rules.score.is_empty() {
            game.rules.score.clone_from(&Grammar::of(self.family()).plain_score);
        }
        if !game.rules.score.iter().any(|line| line.by_value) {
            game.rules.values.clear();
        }
        let kept = |twist: &Option<Clause>| twist.as_ref().and_then(|twist| game.name_for(twist, self));
        game.twists = Twists { play: kept(&self.twists.play), object: kept(&self.twists.object) };
        game.checked()
    }

    /// The game without one rule, and without as few others as will not stand alone.
    pub(crate) fn ablated(&self, twist: &Clause) -> Option<Self> {
        let others = self.clauses();
        let whole_score = others.iter().filter(|other| matches!(other, Clause::Listed(Section::Score, _)));
        let whole_score: Vec<&Clause> = whole_score.chain([twist]).collect();
        let with_one_more =
            |dropped: &[&Clause]| others.iter().find_map(|other| self.without(&[dropped, &[other]].concat()));
        [&[twist][..], &whole_score]
            .into_iter()
            .find_map(|dropped| self.without(dropped).or_else(|| with_one_more(dropped)))
    }

    /// The game with one more rule at the end of its list, and that rule's name.
    pub(crate) fn with(&self, rule: &Rule) -> Option<(Self, Clause)> {
        let clause = Clause::Listed(rule.section(), self.rules.list(rule.section()).len());
        self.edited(|rules| rules.push(rule.clone())).map(|game| (game, clause))
    }

    /// The game with a change to its shared rules, if it still makes sense. The change must leave the twists in place.
    pub(crate) fn edited(&self, change: impl FnOnce(&mut Rules)) -> Option<Self> {
        let mut game = self.clone();
        change(&mut game.rules);
        game.checked()
    }

    /// The game for some of its player counts.
    pub(crate) fn for_players(&self, players: &[u8]) -> Option<Self> {
        self.edited(|rules| {
            rules.players = players.to_vec();
            if players == [2] {
                rules.sides = Sides::Alone;
            }
            if let Some(crowded) = rules.deal.crowded {
                let crowds = players.iter().filter(|&&count| count >= crowded.from).count();
                if crowds == players.len() {
                    rules.deal.hand = Hand::Cards(crowded.hand);
                }
                if crowds == players.len() || crowds == 0 {
                    rules.deal.crowded = None;
                }
            }
        })
    }
}
