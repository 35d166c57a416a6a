//! Printing one game without its book.

use crate::book::Entry;
use crate::game::Game;
use crate::playtest::Report;
use crate::render::{Edition, Format, Templates, Work, count_words};
use crate::{Error, Stop};

impl Game {
    /// The game's entry, as a book would have it. In HTML it is a sheet for the table, and in JSON the rule file.
    pub fn render(&self, format: Format) -> Result<String, Error> {
        if format == Format::Json {
            Ok(self.to_json())
        } else {
            self.render_with(format, Templates::built_in(), &self.report())
        }
    }

    /// The same with other templates, and with the figures of a report on this game that is already to hand.
    pub fn render_with(&self, format: Format, templates: &Templates, report: &Report) -> Result<String, Error> {
        if format == Format::Json {
            return Ok(self.to_json());
        }
        templates.print(format, &templates.entry(self, report.clone())?)
    }

    /// The game for one of the numbers of players that it suits, with nothing in its rules about any other.
    pub fn at_table(&self, players: u8) -> Result<Self, Error> {
        self.table_for(players, &Stop::new())?;
        // A rule that means nothing at this table, such as one about partners, may not be allowed without the others.
        Ok(self.for_players(&[players]).unwrap_or_else(|| self.clone()))
    }

    /// The entry for one number of players, with the figures of a report on the game [`at_table`](Self::at_table).
    ///
    /// Its code is still that of the whole game. In JSON it is the rule file for that table alone.
    pub fn render_for(
        &self,
        players: u8,
        format: Format,
        templates: &Templates,
        report: &Report,
    ) -> Result<String, Error> {
        let table = self.at_table(players)?;
        if format == Format::Json {
            return Ok(table.to_json());
        }
        templates.print(format, &Entry { code: self.code(), ..templates.entry(&table, report.clone())? })
    }

    /// A card for those who have read the rules: the hook, a turn, the score and the code. Nothing is simulated.
    ///
    /// In HTML it prints on one side of A5. With a number of `players`, it speaks of that table alone.
    pub fn card(&self, players: Option<u8>, format: Format, templates: &Templates) -> Result<String, Error> {
        if format == Format::Json {
            return Err(Error::input("a table card is for reading: write it as html, markdown or text"));
        }
        let card = templates.table_card(&self.at_any_table(players)?, &self.code())?;
        // The more there is to say, the smaller the stylesheet sets it.
        let kind = match count_words(&card) {
            ..280 => "table-card",
            280..380 => "table-card full",
            380.. => "table-card crowded",
        };
        templates.set(format, &card, self.name(), kind)
    }

    /// The entry as an e-book, or the sheet as a PDF. With a number of `players`, it is as [`render_for`](Self::render_for).
    pub fn publish(
        &self,
        players: Option<u8>,
        edition: Edition,
        templates: &Templates,
        report: &Report,
    ) -> Result<Vec<u8>, Error> {
        let entry = Entry { code: self.code(), ..templates.entry(&self.at_any_table(players)?, report.clone())? };
        templates.publish(edition, &templates.alone(&entry, edition.is_paged())?, &entry.name, Work::Sheet)
    }

    /// The table [`card`](Self::card) as an e-book, or as a PDF of one page.
    pub fn publish_card(&self, players: Option<u8>, edition: Edition, templates: &Templates) -> Result<Vec<u8>, Error> {
        let card = templates.table_card(&self.at_any_table(players)?, &self.code())?;
        templates.publish(edition, &card, self.name(), Work::Card)
    }

    fn at_any_table(&self, players: Option<u8>) -> Result<Self, Error> {
        players.map_or_else(|| Ok(self.clone()), |players| self.at_table(players))
    }
}

impl Templates {
    /// An entry by itself.
    pub(crate) fn print(&self, format: Format, entry: &Entry) -> Result<String, Error> {
        self.set(format, &self.alone(entry, format == Format::Html)?, &entry.name, "game")
    }
}
