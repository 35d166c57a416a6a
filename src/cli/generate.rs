//! `hyloe generate`

use std::time::Duration;

use clap::Args;
use hyloe::{Book, Error, Format};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::flags::{Threads, Wanted};
use super::output::{Output, remark};

/// So many words are written before any guess is made at the time left.
const SETTLED_WORDS: usize = 8000;

#[derive(Args)]
#[command(after_help = "Examples:
  hyloe generate --seed 2019 -o book.html
  hyloe generate --seed 2019 -o book.epub
  hyloe generate --players 2 --words 8000 --title 'Games for Two' -o two.html
  hyloe generate --villages ours.csv --words 3000 --format markdown")]
pub(super) struct Generate {
    /// The same seed gives the same book [default: any]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The least number of words
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    words: usize,
    /// A title of your own
    #[arg(long, value_name = "T")]
    title: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    wanted: Wanted,

    #[command(flatten)]
    threads: Threads,
}

impl Generate {
    pub(super) fn run(self) -> Result<(), Error> {
        let form = self.output.form(Format::Html)?;
        let sink = self.output.open(form, &self.wanted.sources())?;
        let mut order = self.wanted.order(self.seed, &self.threads)?;
        (order.words, order.title) = (self.words, self.title);
        // The bar draws nothing unless standard error is a terminal.
        let style = ProgressStyle::with_template("{bar:40} {human_pos} of {human_len} words, {elapsed} so far{msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(order.words as u64).with_style(style);
        bar.enable_steady_tick(Duration::from_millis(500));
        let book = Book::generate(&order, |words| {
            bar.set_position(words.min(order.words) as u64);
            // Games differ so much in what they cost that a guess from the first few would mislead.
            if words >= SETTLED_WORDS {
                let left = bar.elapsed().mul_f64(order.words.saturating_sub(words) as f64 / words as f64);
                bar.set_message(format!(", about {:#} to go", HumanDuration(left)));
            }
        });
        bar.finish_and_clear();
        let book = book?;
        sink.finish(form.book(&book, &order.templates)?)?;
        remark(&format!(
            "seed {}; words {}; games {}; candidates rejected {}",
            book.seed(),
            book.words_with(&order.templates)?,
            book.games().len(),
            book.rejected()
        ));
        Ok(())
    }
}
