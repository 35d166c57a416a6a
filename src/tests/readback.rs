//! Points at which blind referees were left to guess. Each is a game, and words that its rules must have.

use serde_json::Value;

use super::game;
use crate::render::Templates;

#[test]
fn the_text_settles_what_referees_had_to_guess() {
    let unsettled = |case: &&str| {
        let [family, changes, words] = case.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            panic!("not three lines: {case}")
        };
        let text = Templates::built_in().rules(&game(family, serde_json::from_str::<Value>(changes).unwrap())).unwrap();
        !words.lines().all(|words| {
            words.strip_prefix("not: ").map_or_else(|| text.contains(words), |words| !text.contains(words))
        })
    };
    assert_eq!(include_str!("cases/readback.txt").split("\n\n").filter(unsettled).collect::<Vec<_>>(), [""; 0]);
}
