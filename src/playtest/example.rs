//! The worked example: a few moves that show the game's twist, cut from a simulated deal.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::run::seed_for;
use crate::cards::{CardSet, Face, Suit};
use crate::game::Game;
use crate::rules::{Clause, Fired, Section};
use crate::table::{Board, Bot, Engine, Happening, Item, Move, Open, Scene, Seat, Standing, Stepwise, Streams};

const DEALS_SEARCHED: u64 = 60;
const MOST_MOVES: usize = 9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Example {
    /// The example is from the second deal of this match, among practised players, and begins after so many moves.
    pub(crate) match_number: u64,
    pub(crate) from: usize,
    pub(crate) trumps: Option<Suit>,
    pub(crate) named_suit: Option<Suit>,
    pub(crate) turned: Option<Face>,
    pub(crate) inverted: bool,
    /// The face-up cards to be played on or taken.
    pub(crate) showing: Vec<Face>,
    #[serde(default)]
    pub(crate) facts: Map<String, Value>,
    #[serde(default)]
    pub(crate) board: Option<Board>,
    pub(crate) moves: Vec<ExampleMove>,
    /// Whose turn it is afterwards, if the deal goes on.
    pub(crate) next: Option<Seat>,
    pub(crate) forecasts: Vec<Option<u8>>,
    pub(crate) soloist: Option<Seat>,
    pub(crate) stake: i32,
    /// The line of the score that is the game's object, and each seat's count for it at the end of the deal.
    pub(crate) line: usize,
    pub(crate) counts: Vec<i32>,
    pub(crate) first_out: Option<Seat>,
    pub(crate) scores: Vec<i32>,
}

/// One move, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExampleMove {
    #[serde(flatten)]
    pub(crate) event: Happening,
    /// Where the twist bears on the choice: the player's hand, and those of its cards that could be used.
    pub(crate) hand: Vec<Face>,
    pub(crate) allowed: Vec<Face>,
    /// Whether this is the move at which the twist first tells.
    pub(crate) twisted: bool,
}

/// One move of the deal, with what is needed to decide whether an example should start or centre on it.
struct Frame {
    shown: ExampleMove,
    before: Open,
    showing: Vec<Face>,
    scene: Scene,
    at_rest: bool,
    step: Option<usize>,
}

/// The second deal of a match, so that whatever depends on the deal before is in force.
pub(crate) fn second_deal<'e>(
    engine: &'e dyn Engine,
    bot: Bot,
    seed: u64,
    number: u64,
) -> (Box<dyn Stepwise<'e> + 'e>, Streams) {
    let (mut standing, mut streams) =
        (Standing::default(), Streams::new(seed_for(seed, "example", engine.setup().seats), number));
    if engine.setup().deal_limit() != Some(1) {
        standing.record(engine.setup(), &engine.play_deal(&standing, &bot.everywhere(), &mut streams));
    }
    (engine.start(&standing, streams.shuffled(engine.setup())), streams)
}

pub(super) fn find(game: &Game, engine: &dyn Engine, bot: Bot, seed: u64) -> Option<Example> {
    let line = match game.twists.object {
        Some(Clause::Listed(Section::Score, line)) => line,
        _ => 0,
    };
    let twist = game.twists.play.as_ref();
    let cut = |twist: Option<&Clause>, number: u64| {
        let (mut deal, mut streams) = second_deal(engine, bot, seed, number);
        let frames = watch(deal.as_mut(), bot, &mut streams, twist.and_then(|twist| game.bit(twist)));
        let (from, to) = excerpt(&frames, twist)?;
        let (table, mut item) = (deal.table(), None::<Item>);
        let scores = deal.score(&mut |it| item = item.or((it.line == line).then_some(it)));
        let (item, open, seats) =
            (item.filter(|item| item.paid || twist.is_none())?, &frames[from].before, table.seats());
        let scene = &frames[from].scene;
        Some(Example {
            match_number: number,
            from,
            trumps: open.trump_suit,
            named_suit: open.named_suit,
            turned: open.turned.map(|card| table.deck().face(card)),
            inverted: open.inverted,
            showing: frames[from].showing.clone(),
            facts: deal
                .setting()
                .1
                .iter()
                .filter_map(|&name| Some((name.into(), scene.facts.get(name)?.clone())))
                .collect(),
            board: scene.board.clone(),
            moves: frames[from..to].iter().map(|frame| frame.shown.clone()).collect(),
            next: frames
                .get(to)
                .filter(|frame| frame.at_rest && frames[from].at_rest)
                .map(|frame| frame.shown.event.seat),
            forecasts: table.hidden.forecasts[..seats].to_vec(),
            soloist: table.open.contract.soloist,
            stake: table.open.contract.stake,
            line,
            counts: item.counts[..seats].to_vec(),
            first_out: table.first_out(),
            scores: scores[..seats].to_vec(),
        })
    };
    [twist, None].into_iter().find_map(|twist| (0..DEALS_SEARCHED).find_map(|number| cut(twist, number)))
}

/// The moves to show: from the last pause before the twist first tells, to the next pause after a few moves.
fn excerpt(frames: &[Frame], twist: Option<&Clause>) -> Option<(usize, usize)> {
    if let Some(Clause::Listed(Section::Before, step)) = twist
        && let Some(from) = frames.iter().position(|frame| frame.step == Some(*step) && frame.shown.twisted)
    {
        let same_go =
            |frame: &&Frame| frame.step == Some(*step) && frame.shown.event.seat == frames[from].shown.event.seat;
        return Some((from, from + frames[from..].iter().take_while(same_go).count()));
    }
    let in_play = |frame: &Frame| frame.step.is_none();
    // With no twist to show, a third of the way through the play is more telling than its first move.
    let plain = (frames.iter().position(in_play)? * 2 + frames.len()) / 3;
    let centre =
        if twist.is_none() { plain } else { frames.iter().position(|frame| in_play(frame) && frame.shown.twisted)? };
    let from = frames[..=centre].iter().rposition(|frame| frame.at_rest)?;
    let to = (centre.max(from + 1) + 1..frames.len()).find(|&index| frames[index].at_rest).unwrap_or(frames.len());
    (to - from <= MOST_MOVES).then_some((from, to))
}

/// Plays a deal out. With no rule to look for, the moves that use a joker or a wild card stand in for the twist.
fn watch(deal: &mut dyn Stepwise<'_>, bot: Bot, streams: &mut Streams, rule: Option<Fired>) -> Vec<Frame> {
    let mut frames = Vec::new();
    loop {
        let has_fired = |deal: &dyn Stepwise<'_>| rule.is_some_and(|rule| deal.table().fired.has(rule));
        let fired_earlier = has_fired(deal);
        let legal = deal.legal();
        if legal.is_empty() {
            return frames;
        }
        let (before, at_rest, narrowed) = (*deal.table(), deal.is_at_rest(), has_fired(deal) && !fired_earlier);
        let deck = before.deck();
        let showing = before.faces(deal.setting().0);
        let (scene, made) = (deal.scene(0), deal.suggest(bot, streams));
        let event = deal.make_and_tell(made);
        let step = before.step_index();
        let special = made.cards().meets(deck.jokers | before.wilds());
        let twisted = has_fired(deal) && !fired_earlier || rule.is_none() && special;
        let shows_hand = narrowed || twisted && before.step().is_some_and(|step| !step.is_blind());
        let usable: CardSet = legal.iter().map(|offered: &Move| offered.cards()).collect();
        let shown = ExampleMove {
            event,
            hand: if shows_hand { deck.faces(before.hand()) } else { Vec::new() },
            allowed: if narrowed { deck.faces(usable & before.hand()) } else { Vec::new() },
            twisted,
        };
        frames.push(Frame { shown, before: before.open, showing, scene, at_rest, step });
    }
}
