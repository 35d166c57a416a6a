//! One game's entry, and its report as `check` prints it. Each part is a statement, made in a file of its own.

mod comparison;
mod example;
mod heading;
mod lessons;
mod moment;
mod notes;
mod problem;
mod proof;
mod sheet;
mod table_card;
mod variant;
mod verdict;

use serde_json::{Value, json};

use super::markdown::close_up;
use super::{Templates, text};
use crate::Error;
use crate::book::lore::{self, Lore};
use crate::book::{Apocryphon, Entry, Text};
use crate::game::Game;
use crate::playtest::{Comparison, Proof, Report};
use crate::tell::Telling;

/// A game that is being written up, with what was measured of it and what is made up about it.
struct Subject<'g> {
    game: &'g Game,
    telling: Telling<'g>,
    report: &'g Report,
    lore: Lore,
}

impl<'g> Subject<'g> {
    fn new(game: &'g Game, report: &'g Report) -> Self {
        Self { game, telling: game.telling(), report, lore: Lore::of(game) }
    }
}

impl Templates {
    /// The rules alone, in Markdown. Nothing is simulated.
    pub(crate) fn rules(&self, game: &Game) -> Result<String, Error> {
        self.wording(game).prose(&game.telling().in_full(game.twists.object.as_ref()))
    }

    pub(crate) fn entry(&self, game: &Game, report: Report) -> Result<Entry, Error> {
        let (subject, wording) = (Subject::new(game, &report), self.wording(game));
        let text = Text {
            hook: wording.prose(&subject.hook())?,
            strip: wording.prose(&subject.strip())?,
            introduction: wording.prose(&subject.introduction())?,
            rules: wording.prose(&subject.telling.in_full(game.twists.object.as_ref()))?,
            example: wording.prose(&subject.example())?,
            // A game of somebody's own may have nothing that its plain form lacks, and then has the habits that help.
            notes: wording.prose(&subject.lessons().or(subject.notes().when(game.village.is_none())))?,
            variants: wording.prose(&subject.variant().into())?,
            problem: wording.prose(&subject.problem().into())?,
            answer: wording.prose(&subject.answer().into())?,
            basis: wording.prose(&subject.basis())?,
            common: wording.prose(&subject.telling.common())?,
            brief: wording.prose(&game.telling().in_chapter().in_full(game.twists.object.as_ref()))?,
            credits: lore::credits(game).join(" "),
        };
        Ok(Entry {
            name: game.name().to_owned(),
            aliases: subject.lore.aliases.into_iter().map(str::to_owned).collect(),
            code: game.code(),
            family: game.family(),
            players: game.players().to_vec(),
            rules: game.clone(),
            report,
            text,
        })
    }

    pub(crate) fn apocryphon(&self, game: &Game, proof: Proof) -> Result<Apocryphon, Error> {
        Ok(Apocryphon {
            name: game.name().to_owned(),
            code: game.code(),
            players: game.players()[0],
            rules_text: self.rules(game)?,
            proof_text: self.wording(game).prose(&proof::tell(&game.telling(), &proof))?,
            proof,
        })
    }

    /// An entry printed by itself. A sheet for the table adds a crib, the terms used and a score sheet.
    pub(crate) fn alone(&self, entry: &Entry, as_sheet: bool) -> Result<String, Error> {
        let game = &entry.rules;
        let sheet = || self.wording(game).prose(&sheet::tell(game, &self.terms_in(&entry.text.rules)));
        let village = game.village.as_deref().map(|village| {
            json!({"real": village.id.is_some(), "country": village.site.country, "region": village.site.region})
        });
        let values = json!({
            "entry": entry,
            "name": entry.name,
            "family": entry.family,
            "credit": game.credit, "differences": lore::differences(game),
            "village": village,
            "paged": false,
            "sheet": if as_sheet { sheet()? } else { String::new() },
        });
        self.verbatim("entry/alone.tera", &values).map(|markdown| close_up(&markdown))
    }

    /// The table card, in Markdown. `code` may be that of a game for more sizes of table.
    pub(crate) fn table_card(&self, game: &Game, code: &str) -> Result<String, Error> {
        self.wording(game).prose(&Subject::new(game, &Report::default()).table_card(code)).map(|it| close_up(&it))
    }

    /// The entries of the glossary that some rules use.
    pub(super) fn terms_in(&self, rules: &str) -> Value {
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
        let verdict = Subject::new(self, report).verdict();
        Templates::built_in().wording(self).prose(&verdict).map(|markdown| text::plain(&markdown))
    }

    /// A comparison of this game with another, as text for a terminal.
    pub fn describe_comparison(&self, comparison: &Comparison) -> Result<String, Error> {
        Templates::built_in().wording(self).prose(&comparison::tell(comparison)).map(|markdown| text::plain(&markdown))
    }
}
