//! `hyloe game`

use clap::Args;
use hyloe::{Error, Format, Game, Order, Report, Stop};

use super::flags::{Threads, Wanted};
use super::form::Form;
use super::input;
use super::output::{Output, remark, spinner, warn_of};

#[derive(Args)]
#[command(after_help = "Examples:
  hyloe game --players 4 --minutes 30 --pack standard -o sheet.html
  hyloe game \"oh hell\" --players 5
  hyloe game \"oh hell\" --card -o card.html
  hyloe game Absdorf --seed 2019 --format json > mine.json")]
pub(super) struct Print {
    /// A game code, a known game's name, a rule file, or a village with --seed; with --players, the entry is for that
    /// table [default: one that fits the flags]
    game: Option<String>,
    /// The seed of the book that the village's game is from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print only a card for the table: the hook, a turn, the score and the code, on one side of A5
    #[arg(long)]
    card: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    wanted: Wanted,
}

/// A game as it is to be printed, and why the playtest would reject it.
struct Printed {
    game: Game,
    product: Vec<u8>,
    faults: Vec<String>,
}

impl Print {
    pub(super) fn run(self) -> Result<(), Error> {
        let (form, decoder, named) = (self.output.form(Format::Text)?, self.wanted.decoder, self.game.as_deref());
        let (players, sources) = (self.wanted.players(), self.wanted.sources());
        let sink = self
            .output
            .open(form, &if players.is_some() { sources.part_of_game(named) } else { sources.game(named) })?;
        let mut order = self.wanted.order(self.seed, &Threads::default())?;
        let Printed { game, product, faults } = match named {
            None => picked(&order, self.card, form)?,
            Some(named) => {
                order.filter.players = None;
                if !order.filter.is_open() {
                    return Err(Error::input(
                        "--family, --pack, --minutes and --easy pick a game, so they do not go with a named one",
                    ));
                }
                let game = input::game(named, self.seed, &order.villages, decoder)?;
                if self.card { card(game, players, form, &order)? } else { entry(game, players, form, &order)? }
            }
        };
        sink.finish(product)?;
        warn_of(&faults);
        let seed = self.seed.or(named.is_none().then_some(order.seed));
        let seed = seed.map_or_else(String::new, |seed| format!("; seed {seed}"));
        remark(&format!("{}{seed}; code {}", game.name(), game.code()));
        Ok(())
    }
}

fn picked(order: &Order, as_card: bool, form: Form) -> Result<Printed, Error> {
    let _working = spinner("playtesting games that might fit");
    if as_card {
        return card(Game::pick(order)?, order.filter.players, form, order);
    }
    // A rule file has no figures.
    let (game, report) = match form {
        Form::Text(Format::Json) => (Game::pick(order)?, Default::default()),
        _ => Game::pick_with_report(order, &Stop::new())?,
    };
    Ok(Printed { product: written(&game, None, form, order, &report)?, game, faults: Vec::new() })
}

fn card(game: Game, players: Option<u8>, form: Form, order: &Order) -> Result<Printed, Error> {
    let product = match form {
        Form::Text(format) => game.card(players, format, &order.templates)?.into_bytes(),
        Form::Bytes(edition) => game.publish_card(players, edition, &order.templates)?,
    };
    Ok(Printed { product, game, faults: Vec::new() })
}

fn entry(game: Game, players: Option<u8>, form: Form, order: &Order) -> Result<Printed, Error> {
    let _working = spinner("measuring the game");
    let report = match players {
        Some(players) => game.at_table(players)?.report(),
        None => game.report(),
    };
    // Some trials are held only at a game's middle size of table, so a fault at one table need not be one of the game.
    let faults = match players {
        Some(_) if report.accepted() => Vec::new(),
        Some(_) => game.faults(),
        None => report.faults(),
    };
    Ok(Printed { product: written(&game, players, form, order, &report)?, game, faults })
}

fn written(game: &Game, players: Option<u8>, form: Form, order: &Order, report: &Report) -> Result<Vec<u8>, Error> {
    let templates = &order.templates;
    match (form, players) {
        (Form::Bytes(edition), _) => game.publish(players, edition, templates, report),
        (Form::Text(format), Some(players)) => game.render_for(players, format, templates, report).map(Into::into),
        (Form::Text(format), None) => game.render_with(format, templates, report).map(Into::into),
    }
}
