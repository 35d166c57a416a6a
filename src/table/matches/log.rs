//! The record of a deal, as `simulate --log` writes it.

use indexmap::IndexMap;
use serde::Serialize;

use crate::cards::Face;
use crate::table::{Bot, Ending, Engine, Fault, Open, Outcome, Seat, Standing, Stepwise, Streams};

#[derive(Debug, Serialize)]
pub(crate) struct DealLog {
    #[serde(rename = "match")]
    match_number: u64,
    deal: usize,
    dealer: Seat,
    hands: Vec<Vec<Face>>,
    /// The dealer's last card, where it is shown. It is also in the dealer's hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_dealt: Option<Face>,
    table: IndexMap<String, Vec<Face>>,
    moves: Vec<Logged>,
    scores: Vec<i32>,
    totals: Vec<i32>,
    winners: Vec<Seat>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Logged {
    Move {
        seat: Seat,
        legal: Vec<String>,
        #[serde(rename = "move")]
        made: String,
    },
    Chance {
        chance: &'static str,
        cards: Vec<Face>,
    },
    Lots {
        chance: &'static str,
        seats: Vec<u8>,
    },
}

impl DealLog {
    /// Plays the deal that [`Engine::play_deal`] would, and writes it down.
    pub(crate) fn play(
        engine: &dyn Engine,
        standing: &Standing,
        bots: &[Bot],
        streams: &mut Streams,
        match_number: u64,
    ) -> (Self, Outcome) {
        let setup = engine.setup();
        let (deck, seats) = (&setup.deck, setup.seats);
        let mut deal = engine.start(standing, streams.shuffled(setup));
        let hands = deal.table().hidden.hands[..seats].iter().map(|&hand| deck.faces(hand)).collect();
        let last_dealt = deal.last_dealt().map(|card| deck.face(card));
        let (table, mut moves) = (layout(deal.as_ref()), Vec::new());
        loop {
            let legal: Vec<String> = deal.legal().iter().map(|offered| offered.text(deck)).collect();
            if legal.is_empty() || streams.mind.is_overthought() {
                break;
            }
            let Open { turn: seat, restocks, lots, .. } = deal.table().open;
            let made = deal.suggest(bots[seat], streams);
            moves.push(Logged::Move { seat, legal, made: made.text(deck) });
            deal.make(made);
            if deal.table().open.restocks != restocks {
                let cards = deal.table().hidden.reshuffled.iter().map(|card| deck.face(card)).collect();
                moves.push(Logged::Chance { chance: "shuffle", cards });
            }
            if deal.table().open.lots != lots {
                moves.push(Logged::Lots { chance: "lots", seats: deal.table().open.lots.1[..seats].to_vec() });
            }
        }
        let (mut outcome, mut after) = (deal.outcome(), *standing);
        if !deal.legal().is_empty() {
            outcome = Outcome { fault: Some(Fault::Endless), scores: Default::default(), ..outcome };
        }
        let winners = match after.record(setup, &outcome) {
            Some(Ending::Won(winners)) => winners.iter().collect(),
            _ => Vec::new(),
        };
        let (scores, totals) = (outcome.scores[..seats].to_vec(), after.totals[..seats].to_vec());
        let (deal, dealer) = (standing.deal, standing.dealer(setup));
        (Self { match_number, deal, dealer, hands, last_dealt, table, moves, scores, totals, winners }, outcome)
    }
}

fn layout(deal: &dyn Stepwise<'_>) -> IndexMap<String, Vec<Face>> {
    let table = deal.table();
    let mut piles: Vec<_> = deal.piles().into_iter().map(|(name, cards)| (name.to_owned(), cards)).collect();
    for seat in (0..table.seats()).filter(|&seat| table.reserve_left(seat) > 0) {
        piles.push((format!("reserve_up_{seat}"), table.open.reserves[seat].into_iter().collect()));
        piles.push((format!("reserve_down_{seat}"), table.hidden.reserves[seat].into_iter().flatten().collect()));
    }
    piles
        .into_iter()
        .map(|(name, cards)| (name, cards.into_iter().map(|card| table.deck().face(card)).collect()))
        .collect()
}
