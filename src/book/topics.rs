//! The headings under which `corpora/twists/` files what may be said of a game's twists.

use serde_json::Value;

use crate::game::Game;
use crate::rules::{Clause, Reward, Section, Test, word};

/// The headings that fit the twist of play, the most exact first. They are also the keys of its hook.
pub(crate) fn of_play(game: &Game) -> Vec<String> {
    let (Some(twist), file) = (&game.twists.play, game.to_value()) else { return Vec::new() };
    let rule = file.pointer(&twist.pointer()).unwrap_or(&Value::Null);
    match twist {
        Clause::Play(key) => vec![format!("{key} {}", word(rule)), format!("{} {key}", game.family())],
        Clause::Listed(Section::Powers, _) => vec![word(&rule["then"])],
        Clause::Listed(Section::Duties, _) => vec![word(&rule["must"])],
        Clause::Listed(..) => vec![word(rule)],
    }
}

/// The same for the object.
pub(super) fn of_object(game: &Game) -> Vec<String> {
    let line = match game.twists.object {
        Some(Clause::Listed(Section::Score, line)) => &game.rules.score[line],
        Some(Clause::Listed(Section::Powers, power)) => return vec![word(&game.rules.powers[power].then)],
        _ => return Vec::new(),
    };
    let (count, test) = (word(&line.count), line.tests.first().map(word).unwrap_or_default());
    let special = match line.then[0] {
        Reward::Stake => "stake",
        Reward::EachToRight(_) => "neighbour",
        Reward::EachOff(_) => "forecast",
        _ if line.tests.contains(&Test::AsForecast) => "forecast",
        _ if game.rules.tests().any(|test| *test == Test::LowDeal) => "low-deal",
        _ => "",
    };
    let sign =
        if matches!(line.then[0], Reward::Each(..0) | Reward::Points(..0) | Reward::Nothing) { "bad" } else { "good" };
    vec![special.into(), format!("{count} {test}"), format!("{count} {sign}"), count, test]
}
