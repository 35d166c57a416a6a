//! Neither a request that fails nor a second tab loses any of a match.

use super::Cafe;

#[test]
#[ignore = "needs chromedriver"]
fn an_undo_that_fails_takes_nothing_back() {
    let cafe = Cafe::start();
    let code = cafe.sit("agram", 3);
    (0..3).for_each(|_| cafe.play_a_card());
    let made = cafe.my_moves(&code);
    cafe.cut_off("");
    (0..2).for_each(|_| cafe.page.tap("#undo"));
    assert!(cafe.page.text("#notice").contains("Nothing is lost"));
    cafe.restore();
    cafe.page.tap("#undo");
    assert_eq!(cafe.my_moves(&code), made[..2]);
}

#[test]
#[ignore = "needs chromedriver"]
fn a_match_goes_on_after_any_request_of_a_move_has_failed() {
    let cafe = Cafe::start();
    let code = cafe.sit("agram", 3);
    let failures = [("bots", "[data-key='go on']"), ("bots", "#again"), ("table", "#again"), ("move", "#again")];
    for (made, (route, retry)) in failures.into_iter().enumerate() {
        cafe.cut_off(route);
        cafe.play_a_card();
        cafe.restore();
        cafe.page.pause();
        cafe.page.tap(retry);
        assert!(cafe.page.text("#prompt").starts_with("Your turn"), "{route}");
        assert_eq!(cafe.my_moves(&code).len(), made + 1, "{route}");
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn an_older_tab_follows_a_newer_and_never_writes_over_it() {
    let cafe = Cafe::start();
    let code = cafe.sit("agram", 3);
    let play_elsewhere = || {
        cafe.page.in_another_tab(|| {
            cafe.open(&code, "play");
            (0..2).for_each(|_| cafe.play_a_card());
        });
        cafe.page.pause();
        cafe.page.settle();
    };
    play_elsewhere();
    assert_eq!(cafe.page.count("#hand .face"), 4);

    // A tab that was asleep hears nothing of the other.
    cafe.page.value("onstorage = null");
    play_elsewhere();
    let newer = cafe.kept(&format!("match {code}"));
    cafe.page.tap("#undo");
    assert!(cafe.page.text("#notice").starts_with("Another tab"));
    assert_eq!((cafe.kept(&format!("match {code}")), cafe.page.count("#hand .face")), (newer, 2));
}
