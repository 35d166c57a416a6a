//! The classics that no outside engine has, against cases worked out from their published rules.
//!
//! The scripts are those of [`super::directed`].

use super::directed::holds;
use super::{cards, known, stacked};
use crate::playtest::Report;
use crate::table::Standing;
use crate::{Format, Templates};

/// Plays a script in a known game. The top of the pack is the hands, from the dealer's left, and then what follows them.
fn play(name: &str, seats: u8, top: &str, script: &str) {
    let (engine, mut standing) = (known(name).engine(seats), Standing::default());
    let pack = stacked(&engine.setup().deck, top.split([' ', '|']).filter(|face| !face.is_empty()));
    let mut deal = engine.start(&standing, (pack, 0));
    for step in script.split(';').map(str::trim) {
        assert!(holds(step, deal.as_mut(), &mut standing), "{name}: `{step}` in {script}: {:?}", deal.outcome().scores);
    }
}

#[test]
fn a_trick_of_briscola_goes_to_the_highest_trump_or_else_the_highest_of_the_suit_led() {
    // Swords are turned. The winner draws first, and so has the 4 of batons.
    for (lead, answer, winner) in [("KH", "3H", 1), ("3H", "AH", 1), ("JH", "7H", 0), ("2H", "AD", 0), ("AH", "2S", 1)]
    {
        let (top, [first, second]) = (format!("{lead} 6D 5D | {answer} 6H 5H | 7S 4C 2C"), [winner, 1 - winner]);
        let kept = ["6D 5D", "6H 5H"];
        let draws = format!("holds {first} {} 4C; holds {second} {} 2C", kept[first], kept[second]);
        play("Briscola", 2, &top, &format!("play {lead}; ?1 play {answer}/6H/5H; play {answer}; @{winner}; {draws}"));
    }
}

#[test]
fn the_turned_card_of_briscola_is_the_last_one_drawn() {
    for seats in [2, 4] {
        let engine = known("Briscola").engine(seats);
        let deck = &engine.setup().deck;
        let mut deal = engine.start(&Standing::default(), (deck.pile, 0));
        let turned = deck.pile.iter().nth(3 * usize::from(seats)).unwrap();
        while deal.table().hidden.stock.len() > 0 {
            assert_eq!(deal.table().holder(turned.into()), None);
            let made = deal.legal()[0];
            deal.make(made);
        }
        let table = deal.table();
        assert_eq!(table.holder(turned.into()), Some(table.right_of(table.open.turn)));
        assert_eq!(table.open.trumps, deck.suit_of(turned));
    }
}

#[test]
fn a_deal_of_briscola_takes_61_of_the_120_points() {
    let (sixty, other_sixty) = ("AC AD AH AS 3C KC JC", "3D 3H 3S KD KH KS QC QD QH QS JD JH JS");
    play("Briscola", 2, "", &format!("captured 0 {sixty} 7C 6C; captured 1 {other_sixty}; ~ 0 0"));
    play("Briscola", 2, "", "captured 0 AC AD AH AS 3C KC QC; ~ 1 0");
    play("Briscola", 4, "", "captured 1 AC AD AH; captured 3 AS 3C KC QC; ~ 0 1 0 1");
}

#[test]
fn a_card_in_scopa_takes_its_equal_before_any_sum_and_must_take() {
    // A knight is 9, and a jack 8. The table is dealt after the hands.
    play("Scopa", 2, "QC JH KH | AC AD AH | 2H 5S 7C 4D", "play QC; ?0 take 4D 5S/7C 2H; take 7C 2H; @1");
    play("Scopa", 2, "JC QH KH | 2C 2D JD | AH 3S 4C JS", "play JC; @1; play JD; @0; ~ 0 4");
    play("Scopa", 2, "5C QH KH | 2C 2D 2H | 5H 5S 4C AD", "play 5C; ?0 take 5H/5S");
    // The 2 takes nothing and stays. The 7 must take the ace and the 6.
    play("Scopa", 2, "2D 5S 7C | KC KD KH | AD 5H 6S KS", "play 2D; ~ 0 0; play KC; play 7C; ?0 take AD 6S/2D 5H");
}

#[test]
fn clearing_the_table_in_scopa_scores_but_not_with_the_last_card() {
    play("Scopa", 2, "KC 5C 6C | 5H 6H 7H | AH 2H 3S 4S", "play KC; ~ 3 0");
    let engine = known("Scopa").engine(2);
    let deck = &engine.setup().deck;
    for left in ["5H", "5H 3S"] {
        let mut deal = engine.start(&Standing::default(), (deck.pile, 0));
        for _ in 0..35 {
            let (held, mover) = (deal.table().hand().len(), deal.table().open.turn);
            assert!((1..=3).contains(&held));
            while deal.table().open.turn == mover {
                let made = deal.legal()[0];
                deal.make(made);
            }
        }
        let table = deal.table_mut();
        (table.hidden.hands[1], table.open.face_up) = (cards(deck, "5C"), cards(deck, left));
        table.open.captured = Default::default();
        let before = deal.scene(0).seats[1].facts.get("sweeps").cloned();
        let made = deal.legal()[0];
        let news = deal.make_and_tell(made).news;
        assert!(news.iter().all(|news| news.name != "sweeps"));
        assert_eq!(deal.scene(0).seats[1].facts.get("sweeps").cloned(), before);
        assert_eq!((deal.legal().len(), deal.table().open.captured[1]), (0, cards(deck, &format!("5C {left}"))));
    }
}

#[test]
fn scopa_pays_for_cards_coins_the_seven_and_the_primiera_and_nothing_for_a_tie() {
    // The primiera is 21 + 21 + 18 + 16 = 76 against 21 + 21 + 15 + 10 = 67.
    play("Scopa", 2, "", "captured 0 7C 7D 6H AS; captured 1 7H 7S 5C KD; ~ 2 0");
    // Three sevens and a court make 73, and lose to a seven and three sixes, which make 75.
    play("Scopa", 2, "", "captured 0 7C 7D 7H KS 2D; captured 1 7S 6C 6D 6H; ~ 3 1");
    play("Scopa", 4, "", "captured 0 7C 6D; captured 2 7H 6S; captured 1 6C 7D; captured 3 6H 7S; ~ 0 1 0 1");
}

#[test]
fn a_known_game_that_is_not_the_standard_one_says_so_and_a_changed_copy_does_not() {
    let says = |game: &crate::Game| {
        let entry = game.render_with(Format::Markdown, Templates::built_in(), &Report::default()).unwrap();
        entry.contains("only the suit game")
    };
    let changed = known("Skat").edited(|rules| rules.deal.hand = crate::rules::Hand::Cards(9)).unwrap();
    assert_eq!([known("Skat"), &changed, known("Euchre")].map(says), [true, false, false]);
}
