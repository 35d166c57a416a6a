//! One game's entry, and its report as `check` prints it.

use serde_json::json;

use super::markdown::close_up;
use super::{Templates, text};
use crate::Error;
use crate::book::lore::{self, Lore};
use crate::book::{Apocryphon, Entry, Text};
use crate::game::Game;
use crate::playtest::{Proof, Report};
use crate::rules::Clause;

impl Templates {
    /// The rules alone, in Markdown. Nothing is simulated.
    pub(crate) fn rules(&self, game: &Game) -> Result<String, Error> {
        self.prose("rules/all.tera", &self.facts(game))
    }

    pub(crate) fn entry(&self, game: &Game, report: Report) -> Result<Entry, Error> {
        let mut values = self.facts(game);
        values["report"] = json!(report);
        let proverb = |maxim: &str| game.village.as_ref().and_then(|_| lore::proverb(game.name(), maxim));
        values["proverbs"] = report.notes.iter().map(|note| json!(proverb(&note.maxim))).collect();
        let part = |name: &str| self.prose(&format!("entry/{name}.tera"), &values);
        let text = Text {
            hook: part("hook")?,
            strip: part("strip")?,
            introduction: part("introduction")?,
            rules: self.prose("rules/all.tera", &values)?,
            example: part("example")?,
            notes: part("notes")?,
            variants: self.variant(game, &report)?,
        };
        let aliases = Lore::of(game).aliases.into_iter().map(str::to_owned).collect();
        let (name, players) = (game.name().to_owned(), game.players().to_vec());
        Ok(Entry {
            name,
            aliases,
            code: game.code(),
            family: game.family(),
            players,
            rules: game.clone(),
            report,
            text,
        })
    }

    /// A variant is told by the templates that tell the rules, as a rule of the game that has it.
    fn variant(&self, game: &Game, report: &Report) -> Result<String, Error> {
        let varied = report.variant.as_ref().and_then(|variant| match variant.place {
            Clause::Listed(section, _) => {
                Some((game.with(&crate::rules::Rule::read(section, &variant.rule)?)?.0, section))
            }
            Clause::Play(_) => None,
        });
        let Some((varied, section)) = varied else { return Ok(String::new()) };
        let mut values = self.facts(&varied);
        (values["report"], values["section"], values["had"]) =
            (json!(report), json!(section.key()), self.facts(game)["has"].take());
        self.prose("entry/variant.tera", &values)
    }

    pub(crate) fn apocryphon(&self, game: &Game, proof: Proof) -> Result<Apocryphon, Error> {
        let mut values = self.facts(game);
        values["proof"] = json!(proof);
        Ok(Apocryphon {
            name: game.name().to_owned(),
            code: game.code(),
            players: game.players()[0],
            proof,
            rules_text: self.prose("rules/all.tera", &values)?,
            proof_text: self.prose("book/proof.tera", &values)?,
        })
    }

    /// An entry printed by itself. A sheet for the table adds a crib, the terms used and a score sheet.
    pub(crate) fn alone(&self, entry: &Entry, as_sheet: bool) -> Result<String, Error> {
        let mut values = self.facts(&entry.rules);
        (values["entry"], values["terms"]) = (json!(entry), self.terms_in(&entry.text.rules));
        if as_sheet {
            values["sheet"] = self.prose("entry/sheet.tera", &values)?.into();
        }
        self.verbatim("entry/alone.tera", &values).map(|markdown| close_up(&markdown))
    }

    /// The entries of the glossary that some rules use.
    pub(super) fn terms_in(&self, rules: &str) -> serde_json::Value {
        let words: Vec<String> = rules
            .split(|letter: char| !letter.is_alphabetic())
            .filter(|it| !it.is_empty())
            .map(str::to_lowercase)
            .collect();
        let (text, mut glossary) =
            (format!(" {} ", words.join(" ")), self.words["glossary"].as_object().cloned().unwrap_or_default());
        glossary.retain(|term, _| {
            ["", "s", "es"].iter().any(|ending| text.contains(&format!(" {}{ending} ", term.to_lowercase())))
        });
        glossary.into()
    }
}

impl Game {
    /// A report on this game, as text for a terminal.
    pub fn describe(&self, report: &Report) -> Result<String, Error> {
        let templates = Templates::built_in();
        let mut values = templates.facts(self);
        values["report"] = json!(report);
        templates.prose("report.tera", &values).map(|markdown| text::plain(&markdown))
    }
}
