//! Finding a game, and finding it again.

use super::Cafe;
use super::driver::ENTER;
use crate::known;

impl Cafe {
    fn type_game(&self, text: &str) {
        self.page.tap("nav [data-pane=find]");
        self.page.type_in("#open [name=game]", &format!("{text}{ENTER}"));
    }

    fn title(&self) -> String {
        self.page.text("#entry h1")
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn a_game_that_was_found_is_had_again_by_back_by_its_name_and_by_its_link() {
    let cafe = Cafe::start();
    cafe.page.value("void (Math.random = () => 0.25)");
    cafe.page.tap("#pick button");
    let (found, link) = (cafe.title(), cafe.page.value("location.href"));
    let link = link.as_str().unwrap();
    cafe.type_game(&format!("\u{201c}{}\u{201d}.", known("agram").code()));
    assert_eq!(cafe.title(), "Agram");
    cafe.page.back();
    assert_eq!(cafe.title(), found);
    for text in [found.to_uppercase().as_str(), link] {
        cafe.type_game("agram");
        cafe.type_game(text);
        assert_eq!(cafe.title(), found);
    }
    cafe.type_game(&known("agram").code()[..17]);
    assert!(cafe.page.text("#notice").contains("code"), "{}", cafe.page.text("#notice"));

    cafe.page.value("localStorage.clear()");
    cafe.page.open(&link.replace("pane=read", "pane=score"));
    assert_eq!(cafe.page.value("document.querySelector('#pad-options').players.value"), "4");
}

#[test]
#[ignore = "needs chromedriver"]
fn a_search_can_be_cancelled_and_the_rules_keep_their_place() {
    let cafe = Cafe::start();
    let never = "(_, {signal}) => new Promise((_, fail) => signal.onabort = () => fail(signal.reason))";
    cafe.page.value(&format!("void (window.fetch = {never})"));
    cafe.page.touch("#pick button");
    cafe.page.tap("#cancel");
    assert_eq!(cafe.page.count(".bar:not([hidden])"), 0);

    cafe.open(&known("agram").code(), "read");
    cafe.page.value("scrollTo(0, 300)");
    ["crib", "play", "read"].iter().for_each(|pane| cafe.page.tap(&format!("nav [data-pane={pane}]")));
    assert_eq!(cafe.page.value("scrollY"), 300);
}
