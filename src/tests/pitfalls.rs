//! Faults that card-game programs are known for, each tried on sampled games of every family.

use serde_json::json;

use super::game;
use crate::book::samples;
use crate::cards::{CardSet, Chance, Pile};
use crate::game::{Family, Game};
use crate::render::Templates;
use crate::rules::{First, Must, Test, Tie};
use crate::table::{Bot, Move, Outcome, Standing, Stepwise, Streams};

/// Some games of each family that pass a test.
fn games(each: usize, wanted: impl Fn(&Game) -> bool) -> Vec<Game> {
    static SAMPLES: std::sync::LazyLock<Vec<Game>> = std::sync::LazyLock::new(|| samples(3, 2500).collect());
    let of_family = |&family| {
        SAMPLES.iter().filter(|game| game.family() == family && wanted(game)).take(each).cloned().collect::<Vec<_>>()
    };
    Family::ALL.iter().flat_map(of_family).collect()
}

/// Plays to the end, which must come without a fault.
fn finish(
    game: &Game,
    deal: &mut dyn Stepwise<'_>,
    mut choose: impl FnMut(&mut dyn Stepwise<'_>, Vec<Move>) -> Move,
) -> Outcome {
    loop {
        let legal = deal.legal();
        if legal.is_empty() {
            assert_eq!(deal.outcome().fault, None, "{}", game.to_json());
            return deal.outcome();
        }
        let made = choose(deal, legal);
        deal.make(made);
    }
}

fn at_random(seed: u64) -> impl FnMut(&mut dyn Stepwise<'_>, Vec<Move>) -> Move {
    let mut chance = Chance::new(seed, "moves");
    move |_, legal| legal[chance.below(legal.len())]
}

#[test]
fn play_proceeds_with_each_card_of_the_pack_in_each_place() {
    for game in games(25, |game| game.rules.pack.jokers > 0 || !game.rules.wild.is_empty()) {
        let engine = game.engine(game.players()[0]);
        let order: Vec<_> = Streams::new(1, 0).shuffled(engine.setup()).0.iter().collect();
        for cut in 0..order.len() {
            let pack: Pile = order[cut..].iter().chain(&order[..cut]).copied().collect();
            finish(&game, engine.start(&Standing::at(0), (pack, 0)).as_mut(), at_random(cut as u64));
        }
    }
}

#[test]
fn a_hand_of_nothing_but_prohibited_cards_has_a_move() {
    let prohibits = |game: &Game| game.rules.duties.iter().any(|duty| matches!(duty.must, Must::Avoid(_)));
    let games = games(30, |game| prohibits(game) || game.play.in_full()["not-last"].is_string());
    let can_prohibit = |family: &&Family| family.grammar_text().contains("\"avoid\"");
    assert!(Family::ALL.iter().filter(can_prohibit).all(|&family| games.iter().any(|game| game.family() == family)));
    for game in games {
        let (engine, mut streams) = (game.engine(game.players()[0]), Streams::new(2, 0));
        let setup = engine.setup();
        let not_last =
            game.play.in_full()["not-last"].as_str().map(|class| class.parse::<crate::rules::Class>().unwrap());
        let not_last = setup.deck.matching(|face| not_last.is_some_and(|class| class.includes(face) == Some(true)));
        finish(&game, engine.start(&Standing::at(0), streams.shuffled(setup)).as_mut(), |deal, _| {
            let (truth, seat) = (*deal.table(), deal.table().open.turn);
            let banned: CardSet =
                setup.duties.iter().map(|duty| truth.cards(&duty.what, seat)).chain([not_last]).collect();
            for hand in [banned.first().into(), banned.into_iter().take(3).collect::<CardSet>()] {
                if deal.is_at_rest() && !hand.is_empty() {
                    deal.table_mut().hidden.hands[seat] = hand;
                    assert!(!deal.legal().is_empty(), "{}", game.to_json());
                }
            }
            *deal.table_mut() = truth;
            deal.suggest(Bot::NOVICE, &mut streams)
        });
    }
}

#[test]
fn every_draw_rule_meets_a_stock_of_none_one_and_too_few() {
    for game in games(120, |_| true) {
        let engine = game.engine(game.players()[0]);
        for (left, number) in (0..4).flat_map(|left| (0..3).map(move |number| (left, number))) {
            let mut deal = engine.start(&Standing::at(0), Streams::new(3, number).shuffled(engine.setup()));
            let stock = &mut deal.table_mut().hidden.stock;
            stock.take(stock.len().saturating_sub(left));
            finish(&game, deal.as_mut(), at_random(number));
        }
    }
}

#[test]
fn players_who_try_to_go_round_in_circles_cannot() {
    let stalls = [
        |it: &Move| matches!(it, Move::Take(_) | Move::Challenge | Move::Choose(_)),
        |it: &Move| matches!(it, Move::Pass | Move::Draw(_)),
    ];
    for game in games(120, |_| true) {
        let engine = game.engine(game.players()[0]);
        for stall in stalls {
            let mut deal = engine.start(&Standing::at(0), Streams::new(4, 0).shuffled(engine.setup()));
            finish(&game, deal.as_mut(), |_, legal| legal.iter().copied().find(stall).unwrap_or(legal[0]));
        }
    }
}

#[test]
fn seat_order_never_breaks_a_tie_unless_a_rule_says_so() {
    let favours_starter =
        |game: &Game| game.rules.end.tie == Tie::Starter || game.rules.tests().any(|test| *test == Test::Started);
    for game in games(100, |game| !game.rules.has_auction() && !favours_starter(game)) {
        let engine = game.engine(game.players()[0]);
        let mut deal = engine.start(&Standing::at(0), Streams::new(5, 0).shuffled(engine.setup()));
        let (table, seats) = (deal.table_mut(), engine.setup().seats);
        table.hidden.hands[..seats].fill(CardSet::EMPTY);
        table.open.tricks[..seats].fill(2);
        let (level, mut standing) = (deal.outcome(), Standing::default());
        assert!(level.scores[..seats].iter().all(|&score| score == level.scores[0]), "{}", game.to_json());
        let ending = std::iter::repeat_with(|| standing.record(engine.setup(), &level)).flatten().next();
        assert_eq!(ending, Some(crate::table::Ending::Won((0..seats).collect())), "{}", game.to_json());
    }
}

#[test]
fn where_the_card_that_opens_can_be_missing_the_text_says_who_leads() {
    for game in games(60, |game| matches!(game.rules.first, First::Holder(_))) {
        let covered =
            Templates::built_in().rules(&game).unwrap().contains("if nobody does, the player on the dealer's left");
        for (&count, number) in game.players().iter().flat_map(|count| (0..40).map(move |number| (count, number))) {
            let (engine, mut streams) = (game.engine(count), Streams::new(6, number));
            let mut deal = engine.start(&Standing::at(0), streams.shuffled(engine.setup()));
            while deal.table().step().is_some() && !deal.table().open.over {
                let made = deal.suggest(Bot::Random, &mut streams);
                deal.make(made);
            }
            assert!(covered || deal.table().holder(engine.setup().opener).is_some(), "{}", game.to_json());
        }
    }
}

#[test]
fn a_pack_that_is_too_small_is_noticed_in_every_family() {
    for family in Family::ALL {
        let seats = game(family.word(), json!({})).players()[0];
        let is_short = |hand: u8| {
            game(family.word(), json!({"players": [seats], "deal": {"hand": hand}})).engine(seats).shortfall().is_some()
        };
        assert_eq!([is_short(8), is_short(52 / seats + 1)], [false, true]);
    }
}

#[test]
fn games_whose_values_are_in_another_order_are_not_the_same() {
    let score = json!([{"count": {"captured": "any"}, "by-value": true, "then": {"each": 1}}]);
    let valued = |values| game("trick", json!({"values": values, "score": score}));
    assert_ne!(valued(json!({"QS": 13, "spades": 1})), valued(json!({"spades": 1, "QS": 13})));
}

#[test]
fn a_widow_that_has_been_won_stays_unseen() {
    let powers = json!([{"when": {"after-trick": 1}, "then": "win-widow"}]);
    let engine = game("trick", json!({"deal": {"hand": 7, "widow": 3}, "powers": powers})).engine(3);
    let mut deal = engine.start(&Standing::at(0), Streams::new(1, 0).shuffled(engine.setup()));
    let widow = deal.table().hidden.widow;
    for _ in 0..3 {
        let made = deal.legal()[0];
        deal.make(made);
    }
    let mut imagined = deal.fork();
    imagined.imagine(&mut Chance::new(1, "unseen"));
    let imagined = imagined.table();
    assert_eq!((deal.table().hidden.won_widow, imagined.hidden.won_widow.len()), (widow, 3));
    assert!(imagined.hidden.won_widow != widow && imagined.open.captured.iter().all(|cards| !cards.meets(widow)));
}

#[test]
fn a_tribute_cannot_swell_a_hand_that_must_be_arranged_for_a_knock() {
    let mut file = super::known("Gin Rummy").to_value();
    file["before"] = json!([{"tribute": {"cards": 9, "back": 1}}]);
    assert!(Game::from_value(file).unwrap_err().to_string().contains("hands that stay at 4 to 10"));
}

#[test]
fn a_filter_that_nothing_could_fit_is_refused_before_any_search() {
    let mut order = crate::Order::new(1);
    order.filter.minutes = Some(1);
    assert!(Game::pick(&order).unwrap_err().to_string().contains("at least 10 minutes"));
    assert!(crate::Book::generate(&order, |_| {}).unwrap_err().is_input());
}
