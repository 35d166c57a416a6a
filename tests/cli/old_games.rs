//! Filters that no dilemma fits, and that gave games in the first release.

use hyloe::{Book, Family, Game, Order, PackKind, Villages};

use super::json;

fn tarot_for_two() -> Order {
    let mut order = Order::new(1);
    (order.filter.pack, order.filter.players, order.threads) = (Some(PackKind::Tarot), Some(2), 2);
    order
}

#[test]
fn an_old_game_fits_passes_the_whole_playtest_and_opens_again() {
    let game = Game::pick(&tarot_for_two()).unwrap();
    assert!(game.name().starts_with("Old ") && game.players() == [2], "{}", game.to_json());
    assert_eq!(json(&game.to_json())["pack"]["kind"], "tarot");
    let report = game.report();
    assert!(report.accepted() && report.remarks().is_empty());
    assert_eq!(Game::of_village(&game.name().to_lowercase(), 1).unwrap(), game);
    assert_eq!(Game::from_code(&game.code()).unwrap(), game);
}

#[test]
fn a_book_goes_on_to_old_games_whatever_the_threads() {
    let mut order = Order::new(1);
    (order.filter.families, order.filter.pack, order.words) = (vec![Family::Melding], Some(PackKind::Piquet), 1200);
    let [alone, shared] = [1, 2].map(|threads| {
        order.threads = threads;
        let book = Book::generate(&order, |_| {}).unwrap();
        (Vec::from_iter(book.games().cloned()), book.rejected())
    });
    assert!(alone.0.len() > 1 && alone.0.iter().all(|game| game.name().starts_with("Old ")));
    assert_eq!(alone, shared);
}

#[test]
fn a_village_that_is_called_old_keeps_its_name_and_its_game() {
    let [both, one] = ["Ham\nOld Ham", "Old Ham"].map(|list| Villages::from_text(list).unwrap());
    assert_eq!(Game::find("Old Ham", Some(1), &both).unwrap(), Game::find("Old Ham", Some(1), &one).unwrap());
}
