//! The score pad.

use serde_json::{Value, json};

use super::Cafe;
use super::driver::{ENTER, TAB};
use crate::known;

impl Cafe {
    fn score(&self, figure: &str) {
        self.page.type_in("#draft input", figure);
        self.page.tap("#tally button");
    }

    fn deals(&self, code: &str) -> Value {
        self.kept(&format!("scores {code}"))["deals"].take()
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn a_deal_is_added_once_and_only_when_asked_and_any_figure_can_be_corrected() {
    let (cafe, code) = (Cafe::start(), known("whist").code());
    cafe.open(&code, "score");
    cafe.page.type_in("#draft input", "2");
    cafe.page.tap_twice("#tally button");
    cafe.page.tap("#tally button");
    cafe.page.type_in("#pad thead input", &format!("<b>Us{ENTER}"));
    assert_eq!(cafe.deals(&code), json!([[2, 0]]));

    cafe.score("99999999999");
    assert!(cafe.page.text("#notice").starts_with("A score must be a whole number"));
    cafe.score("1");
    cafe.page.tap("[name=first] option");
    assert_eq!(cafe.page.text("#verdict"), "Deal 3. To deal: <b>Us, second player.");
    cafe.page.type_in("#pad tbody input", &format!("5{TAB}"));
    assert_eq!(
        cafe.page.text("#verdict"),
        "<b>Us wins the game. It ended with deal 1, and what follows does not count."
    );
    assert_eq!(cafe.deals(&code), json!([[5, 0], [1, 0]]));

    for (is_sure, deals) in [(false, 2), (true, 0)] {
        cafe.page.value(&format!("void (window.confirm = () => {is_sure})"));
        cafe.page.tap("#new-sheet");
        assert_eq!(cafe.page.count("#pad tbody tr"), deals);
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn a_pad_is_not_written_over_by_another_games_or_by_an_older_tab() {
    let (cafe, [first, second]) = (Cafe::start(), ["whist", "agram"].map(|name| known(name).code()));
    let go_to = |code: &str| {
        cafe.page.value(&format!("location.hash = 'code={code}&pane=score'"));
        cafe.page.settle();
    };
    cafe.open(&first, "score");
    cafe.score("1");
    go_to(&second);
    cafe.score("2");
    cafe.cut_off("score");
    go_to(&first);
    cafe.restore();
    cafe.score("0");
    assert_eq!((cafe.deals(&first), cafe.deals(&second)[0][0].take()), (json!([[1, 0], [0, 0]]), json!(2)));

    cafe.page.value("onstorage = null");
    cafe.page.in_another_tab(|| {
        cafe.open(&first, "score");
        cafe.score("2");
    });
    cafe.score("1");
    assert!(cafe.page.text("#notice").starts_with("Another tab"));
    assert_eq!(cafe.deals(&first), json!([[1, 0], [0, 0], [2, 0]]));
    // What was typed is still there, to be added after all.
    cafe.page.tap("#tally button");
    assert_eq!(cafe.deals(&first), json!([[1, 0], [0, 0], [2, 0], [1, 0]]));
}
