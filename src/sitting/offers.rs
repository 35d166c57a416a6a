//! The legal moves, in words, and with where on the table each is made.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Sitting;
use super::typed::menu_keys;
use crate::Error;
use crate::table::{Move, Spot, Verb, cell_name};

/// A legal move, the key that picks it from a menu, and its words.
pub(crate) struct Offer {
    pub(crate) made: Move,
    pub(crate) key: String,
    pub(crate) text: String,
}

impl Sitting<'_> {
    pub(super) fn offer_text(&self, made: Move) -> Result<String, Error> {
        self.line(&self.telling.offer(&made.text(&self.engine.setup().deck)))
    }

    pub(crate) fn offers(&mut self) -> Result<Vec<Offer>, Error> {
        let (deck, legal) = (&self.engine.setup().deck, self.legal());
        let offer = |(&made, key): (&Move, String)| Ok(Offer { made, key, text: self.offer_text(made)? });
        legal.iter().zip(menu_keys(&legal, deck)).map(offer).collect()
    }

    /// The same in JSON, each with its cards and where they come from and go to.
    pub(crate) fn menu(&mut self) -> Result<Value, Error> {
        let (offers, table) = (self.offers()?, self.deal.table());
        let (deck, hand) = (table.deck(), table.hand_in_view(table.open.turn));
        let (mut menu, mut pictures) = (Vec::new(), BTreeMap::new());
        for Offer { made, key, text } in offers {
            let mut offer = json!({"move": made.text(deck), "cards": deck.faces(made.cards()), "key": key});
            offer["from"] = json!(match made {
                Move::Draw(_) => Some("stock"),
                Move::Take(_) => Some("pile"),
                Move::Card(Verb::Call, _) => Some("pack"),
                _ if made.cards().is_empty() => None,
                _ => Some(if (made.cards() - hand).is_empty() { "hand" } else { "table" }),
            });
            match made {
                Move::Take(cards) => offer["depth"] = cards.into(),
                Move::Onto(_, _, place, _) => offer["on"] = (place + 1).into(),
                Move::Place(card, cell, turned) => {
                    let spot = Spot { card: Some(deck.face(card)), turned, ..Spot::default() };
                    let picture =
                        pictures.entry((card.index(), turned)).or_insert_with(|| self.tile_picture(&spot).ok());
                    offer["picture"] = json!(picture);
                    (offer["at"], offer["turned"]) = (cell_name(cell).into(), turned.into());
                }
                _ => {}
            }
            offer["text"] = text.into();
            menu.push(offer);
        }
        Ok(menu.into())
    }
}
