//! The known games, and how near one game is to another.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde_json::Value;

use super::Game;
use super::village::plain_name;
use crate::plain::sort_by;
use crate::rules::{Class, Clause};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/examples/games");

/// A new game must differ from every known one in at least so many rules.
const LEAST_DISTANCE: usize = 3;

pub(crate) fn games() -> &'static [Game] {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
        let mut games: Vec<Game> =
            FILES.files().filter_map(|file| Game::from_json(file.contents_utf8()?).ok()).collect();
        sort_by(&mut games, |one, other| one.name.cmp(&other.name));
        games
    });
    &GAMES
}

/// The known game of a name, whatever its case, spaces and punctuation.
pub(crate) fn named(name: &str) -> Option<&'static Game> {
    let name = plain_name(name);
    games().iter().find(|game| plain_name(&game.name) == name)
}

/// A rule with its numbers, suits, ranks and cards blanked out.
fn outline(rule: &Value) -> String {
    match rule {
        Value::Number(number) => if number.as_i64() < Some(0) { "-n" } else { "n" }.into(),
        Value::String(word) => match word.parse() {
            Ok(Class::Suit(_)) => "suit".into(),
            Ok(Class::Rank(_)) => "rank".into(),
            Ok(Class::Card(_)) => "card".into(),
            _ => word.clone(),
        },
        Value::Array(items) => items.iter().map(outline).collect::<Vec<_>>().join(","),
        Value::Object(map) => map.iter().map(|(key, value)| format!("{key}({})", outline(value))).collect(),
        other => other.to_string(),
    }
}

fn outline_at(clause: &Clause, file: &Value) -> String {
    let rule = file.pointer(&clause.pointer()).map(outline).unwrap_or_default();
    match clause {
        Clause::Listed(section, _) => format!("{} {rule}", section.key()),
        Clause::Play(key) => format!("{key} {rule}"),
    }
}

impl Game {
    /// The rules in outline. Two games that differ only by numbers and by which cards they name have the same.
    pub(crate) fn outline(&self) -> BTreeSet<String> {
        let file = self.to_value();
        self.clauses().iter().map(|clause| outline_at(clause, &file)).chain([self.family().to_string()]).collect()
    }

    /// The twist of play and the twist of object, in outline.
    pub(crate) fn twist_outlines(&self) -> [Option<String>; 2] {
        let file = self.to_value();
        [&self.twists.play, &self.twists.object].map(|twist| twist.as_ref().map(|twist| outline_at(twist, &file)))
    }

    /// The known game that this one is too much like, if any.
    pub(crate) fn too_near(&self) -> Option<&'static Game> {
        let own = self.outline();
        let mut rivals = games().iter().filter(|known| known.family() == self.family());
        rivals.find(|known| known.outline().symmetric_difference(&own).count() < LEAST_DISTANCE)
    }
}
