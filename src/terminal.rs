//! A match in a terminal, between one person and bots.

use std::io::{self, BufRead, ErrorKind, Read, Write};

use crate::Error;
use crate::game::Game;
use crate::playtest::{Player, Skills, usual_count};
use crate::render::{Templates, plain};
use crate::sitting::Sitting;
use crate::table::{Bot, Seat};
use crate::tell::{Statement, sentences};

sentences!(say = "play/terminal");

const LONGEST_LINE: u64 = 1000;

/// Who plays a match in a terminal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Seating {
    /// The number of players; by default the middle one of those that the game advertises.
    pub players: Option<u8>,
    /// The person's seat. Seat 0 is on the left of the first dealer.
    pub seat: u8,
    /// One kind of bot for all the other seats, or one for each of them, or one for every seat.
    pub bots: Vec<Player>,
    /// The same seed gives the same cards.
    pub seed: u64,
}

impl Seating {
    /// Seat 0, among experts.
    pub fn new(seed: u64) -> Self {
        Self { players: None, seat: 0, bots: vec![Player::Expert], seed }
    }
}

impl Game {
    /// Plays a match with a person, until it is over, they quit or their input ends.
    pub fn play(&self, seating: &Seating, input: &mut dyn BufRead, output: &mut dyn Write) -> Result<(), Error> {
        let (seats, seat) = (seating.players.unwrap_or_else(|| usual_count(self.players())), usize::from(seating.seat));
        let (engine, mut players) = (self.table_for(seats, &crate::Stop::new())?, seating.bots.clone());
        if seating.seat >= seats {
            return Err(Error::input(format!("the seats are numbered from 0 to {}", seats - 1)));
        }
        if players.len() > 1 && players.len() + 1 == usize::from(seats) {
            players.insert(seat, Player::Novice);
        }
        players = Player::one_each(&players, seats)?;
        // The person's own bot gives the hints.
        players[seat] = Player::Search;
        let skills = self.skills(&players, seats, None, &crate::Stop::new())?;
        let (sitting, bots) = (Sitting::new(self, engine.as_ref(), seating.seed), skills.bots(&players));
        match (Screen { game: self, sitting, seat, bots, skills: &skills, shown: (0, 0), output }).run(input) {
            Err(Stop::Closed(error)) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Error::failed(format!("the terminal failed: {error}")))
            }
            Err(Stop::Failed(error)) => Err(error),
            _ => Ok(()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
enum Stop {
    Closed(#[from] io::Error),
    Failed(#[from] Error),
}

struct Screen<'g, 'o> {
    game: &'g Game,
    sitting: Sitting<'g>,
    seat: Seat,
    bots: Vec<Bot<'g>>,
    skills: &'g Skills,
    /// How many moves and deals the person has been told of.
    shown: (usize, usize),
    output: &'o mut dyn Write,
}

impl Screen<'_, '_> {
    fn run(&mut self, input: &mut dyn BufRead) -> Result<(), Stop> {
        self.say(&say::welcome(self.seat))?;
        self.go_on()?;
        while self.sitting.turn().is_some() {
            write!(self.output, "> ")?;
            self.output.flush()?;
            let Some(line) = read_line(input)? else { break };
            match line.trim().to_lowercase().as_str() {
                "quit" | "exit" => break,
                "help" | "?" => self.say(&say::help())?,
                "rules" => writeln!(self.output, "\n{}", plain(&Templates::built_in().rules(self.game)?))?,
                "look" => self.go_on()?,
                "hint" => self.hint()?,
                "undo" if self.sitting.undo(self.seat) => {
                    self.shown = self.sitting.progress();
                    self.say(&say::undone())?;
                    self.go_on()?;
                }
                "undo" => self.say(&say::nothing_to_undo())?,
                typed => self.make(typed)?,
            }
        }
        Ok(self.output.flush()?)
    }

    /// Makes a typed move. Before play, where cards are passed or buried a move each, one line may hold several.
    fn make(&mut self, typed: &str) -> Result<(), Stop> {
        let is_several = self.sitting.step().is_some() && self.sitting.read_typed(typed).is_err();
        let is_card = |sitting: &mut Sitting<'_>, word: &str| {
            word.contains(char::is_alphabetic) && sitting.read_typed(word).is_ok_and(|it| !it.cards().is_empty())
        };
        let words: Vec<&str> = typed.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let moves =
            if is_several && words.iter().all(|word| is_card(&mut self.sitting, word)) { words } else { vec![typed] };
        for text in moves {
            match self.sitting.read_typed(text) {
                Ok(made) => self.sitting.make(made),
                Err(refusal) => return Ok(writeln!(self.output, "{}", textwrap::fill(&refusal.message, 78))?),
            }
            if self.sitting.turn() != Some(self.seat) || self.sitting.step().is_none() {
                break;
            }
        }
        self.go_on()
    }

    /// Lets the bots play until it is the person's turn, and shows what happened and how things stand.
    fn go_on(&mut self) -> Result<(), Stop> {
        while let Some(turn) = self.sitting.turn().filter(|&turn| turn != self.seat)
            && let Some(made) = self.sitting.suggest(self.bots[turn])
        {
            self.sitting.make(made);
        }
        let screen = self.sitting.screen(self.seat, self.shown.0, self.shown.1)?;
        self.shown = self.sitting.progress();
        Ok(writeln!(self.output, "\n{}", plain(&screen))?)
    }

    fn hint(&mut self) -> Result<(), Stop> {
        let Some((made, reason)) = self.sitting.hint(self.skills)? else { return Ok(()) };
        let (key, offer) = self.sitting.as_offered(made)?;
        self.say(&say::hint(&key, &offer).then(say::reason(&reason)))
    }

    fn say(&mut self, statement: &Statement) -> Result<(), Stop> {
        Ok(write!(self.output, "{}", plain(&self.sitting.tell(statement)?))?)
    }
}

/// A line, or as much of one as could be a move; none at the end of the input.
fn read_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if (&mut *input).take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 == LONGEST_LINE && !bytes.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).replace('\u{feff}', "")))
}
