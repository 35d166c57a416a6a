//! One game's entry, and its report as `check` prints it.

use serde_json::json;

use super::templates::{context, prose, verbatim};
use super::{facts, text};
use crate::Error;
use crate::book::lore::Lore;
use crate::book::{Entry, Text};
use crate::game::Game;
use crate::playtest::Report;
use crate::rules::Clause;

/// The rules alone, in Markdown. Nothing is simulated.
pub(crate) fn rules(game: &Game) -> Result<String, Error> {
    prose("rules/all.tera", &context(&facts::of(game))?)
}

pub(crate) fn entry(game: &Game, report: Report) -> Result<Entry, Error> {
    let mut values = facts::of(game);
    values["report"] = json!(report);
    let part = |name: &str| prose(&format!("entry/{name}.tera"), &context(&values)?);
    let text = Text {
        hook: part("hook")?,
        strip: part("strip")?,
        introduction: part("introduction")?,
        rules: rules(game)?,
        example: part("example")?,
        notes: part("notes")?,
        variants: variant(game, &report)?,
    };
    let aliases = Lore::of(game).aliases.into_iter().map(str::to_owned).collect();
    let (name, players) = (game.name().to_owned(), game.players().to_vec());
    Ok(Entry { name, aliases, code: game.code(), family: game.family(), players, rules: game.to_value(), report, text })
}

/// A variant is told by the templates that tell the rules, as a rule of the game that has it.
fn variant(game: &Game, report: &Report) -> Result<String, Error> {
    let varied = report.variant.as_ref().and_then(|variant| match variant.place {
        Clause::Listed(section, _) => Some((game.with(section, &variant.rule)?.0, section)),
        Clause::Play(_) => None,
    });
    let Some((varied, section)) = varied else { return Ok(String::new()) };
    let mut values = facts::of(&varied);
    (values["report"], values["section"], values["had"]) =
        (json!(report), json!(section.key()), facts::of(game)["has"].take());
    prose("entry/variant.tera", &context(&values)?)
}

/// An entry printed by itself.
pub(crate) fn entry_markdown(entry: &Entry) -> Result<String, Error> {
    verbatim("entry/alone.tera", &context(&json!({"entry": entry}))?)
        .map(|markdown| super::markdown::close_up(&markdown))
}

impl Game {
    /// A report on this game, as text for a terminal.
    pub fn describe(&self, report: &Report) -> Result<String, Error> {
        let mut values = facts::of(self);
        values["report"] = json!(report);
        prose("report.tera", &context(&values)?).map(|markdown| text::plain(&markdown))
    }
}
