//! No tap makes a move that was not meant.

use super::Cafe;

#[test]
#[ignore = "needs chromedriver"]
fn cards_that_make_no_move_get_the_rule() {
    let cafe = Cafe::start();
    let tap_cards = |cards: &[&str]| cards.iter().for_each(|card| cafe.page.tap(&format!("#hand [value='{card}']")));

    let rummy = cafe.sit("rummy", 2);
    cafe.page.tap(".discards .target");
    tap_cards(&["10H"]);
    assert!(cafe.page.text("#prompt").starts_with("You may not discard the face-up card that you took this turn."));
    tap_cards(&["10H", "2D", "JS"]);
    assert_eq!(cafe.page.text("#prompt"), "Those cards are not a meld.");
    assert_eq!((cafe.my_moves(&rummy), cafe.page.count("#moves .chief")), (vec!["take 1".into()], 0));
    tap_cards(&["2D", "JS", "5D", "5C", "5H"]);
    cafe.page.tap("#moves .chief");
    assert_eq!(cafe.page.count(".meld .card"), 3);

    let president = cafe.sit("president", 4);
    tap_cards(&["7D", "5C"]);
    assert_eq!(cafe.page.text("#prompt"), "Those cards are not one of the plays that this game allows.");
    assert_eq!((cafe.my_moves(&president).len(), cafe.page.count("#moves .chief")), (0, 0));
}

#[test]
#[ignore = "needs chromedriver"]
fn a_double_tap_makes_one_move() {
    let cafe = Cafe::start();
    let code = cafe.sit("gamenian-mended", 2);
    cafe.page.tap_twice("#hand .usable");
    assert_eq!(cafe.my_moves(&code).len(), 1);

    let code = cafe.sit("rummy", 2);
    cafe.page.tap_twice("[data-key=draw]");
    cafe.page.tap("#hand [value='2D']");
    cafe.page.tap_twice("#moves .chief");
    assert_eq!(cafe.my_moves(&code), ["draw", "discard 2D"]);
}

#[test]
#[ignore = "needs chromedriver"]
fn a_tile_is_turned_by_tapping_and_a_hint_closes_with_no_other_effect() {
    let cafe = Cafe::start();
    let code = cafe.sit("bare-bones", 2);
    for selector in ["#hand [value='6T']", "#hand [value='6T']", "#board .usable", "#board .usable", "#moves .chief"] {
        cafe.page.tap(selector);
    }
    assert_eq!(cafe.my_moves(&code), ["place 6T at c3 turned 2"]);
    assert!(cafe.page.count("#board .latest") > 0 && !cafe.page.text("#events").contains('['));
    cafe.page.tap("#hint");
    assert_eq!([cafe.page.count("#hand .hinted"), cafe.page.count("#board .hinted")], [1, 1]);
    assert!(cafe.page.text("#advice").contains("imagined deals"));
    cafe.page.tap_twice("#advice");
    assert_eq!((cafe.page.count("#advice[hidden]"), cafe.my_moves(&code).len()), (1, 1));
}
