//! What makes a game easy for somebody who plays no others, so far as its rule file can say.

use crate::game::Game;
use crate::rules::{Count, Line, Reward, Step};

const MOST_LINES: usize = 2;

impl Game {
    /// Whether its score is no more than counting cards or tricks, and adding or taking away.
    pub(crate) fn has_light_sums(&self) -> bool {
        self.rules.score.len() <= MOST_LINES && self.rules.score.iter().all(is_light)
    }

    /// Whether it can be played without the judgment that other games teach: of what to bid, or what a partner means.
    pub(crate) fn needs_no_experience(&self) -> bool {
        let is_bid = |step: &Step| matches!(step, Step::Forecast { .. } | Step::BlindForecast(_));
        let rules = &self.rules;
        rules.scores_alone() && !rules.has_maker() && !rules.has_step(is_bid) && rules.top_trumps.is_empty()
    }
}

fn is_light(line: &Line) -> bool {
    let is_worked_out = |count: &Count| {
        matches!(
            count,
            Count::Product(_)
                | Count::Backed
                | Count::LowestCards
                | Count::BestCards
                | Count::Ventures(_)
                | Count::BeyondLeft
                | Count::Spaced
        )
    };
    let only_adds = |reward: &Reward| {
        matches!(
            reward,
            Reward::Each(_) | Reward::Over(_) | Reward::Points(_) | Reward::Nothing | Reward::Others(_) | Reward::Game
        )
    };
    !line.by_value && !line.count.as_ref().is_some_and(is_worked_out) && line.then.iter().all(only_adds)
}
