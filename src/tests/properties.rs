//! What must hold of every game that the grammar can propose, good or bad.

use proptest::prelude::*;

use crate::book::samples;
use crate::cards::{CardSet, Chance};
use crate::game::Game;
use crate::render::Templates;
use crate::table::{Bot, DealLog, Expert, Habits, Setup, Standing, Stepwise, Streams, Trail, play_match};

fn any_game() -> impl Strategy<Value = Game> {
    (0..1_u64 << 40).prop_filter_map("a game", |seed| samples(seed, 1).next())
}

/// Every card on the table, with as many entries as places that it is in.
fn all_cards(deal: &dyn Stepwise<'_>) -> Vec<crate::cards::Card> {
    let table = deal.table();
    let held = table.hidden.hands.into_iter().chain(table.open.reserves).flatten();
    let piled = deal.piles().into_iter().flat_map(|(_, cards)| cards);
    held.chain(piled).chain(table.hidden.reserves.into_iter().flatten().flatten()).collect()
}

fn meets_schema(file: &serde_json::Value) -> bool {
    thread_local! {
        static SCHEMA: (boon::Schemas, boon::SchemaIndex) = {
            let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
            compiler.add_resource("urn:rules", serde_json::from_str(&Game::schema()).unwrap()).unwrap();
            let index = compiler.compile("urn:rules", &mut schemas).unwrap();
            (schemas, index)
        };
    }
    SCHEMA.with(|(schemas, index)| schemas.validate(file, *index).is_ok())
}

#[test]
fn the_schema_takes_the_known_games_and_not_a_misspelling() {
    assert!(crate::game::known::games().iter().all(|game| meets_schema(&game.to_value())));
    for (right, wrong) in [("trumps", "tramps"), ("follow-suit", "follow"), ("sides", "side")] {
        assert!(!meets_schema(&serde_json::from_str(&super::known("Whist").to_json().replace(right, wrong)).unwrap()));
    }
}

/// The grammar seldom makes a game of routine tricks, for which random players have a way of their own.
#[test]
fn random_players_finish_a_trick_game_at_full_speed_as_they_do_a_move_at_a_time() {
    let games = crate::game::known::games().iter().cloned().chain(samples(5, 4000));
    for game in games.filter(|game| game.family() == crate::Family::Trick) {
        for (&count, number) in game.players().iter().cycle().zip(0..if game.too_near().is_some() { 200 } else { 4 }) {
            let (engine, standing, bots) =
                (game.engine(count), Standing::at(number as usize % 4), Bot::Random.everywhere());
            if engine.shortfall().is_none() {
                let (_, slowly) =
                    DealLog::play(engine.as_ref(), &standing, &bots, &mut Streams::new(5, number), number);
                assert_eq!(
                    engine.play_deal(&standing, &bots, &mut Streams::new(5, number)),
                    slowly,
                    "{}",
                    game.to_json()
                );
            }
        }
    }
}

/// A third of the maxims, different for each seed.
fn some_habits(game: &Game, seed: u64) -> Habits {
    let (mut chance, maxims) = (Chance::new(seed, "habits"), game.engine(game.players()[0]).maxims().len());
    (0..maxims).filter(|_| chance.one_in(3)).fold(Habits::default(), Habits::with)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: proptest::test_runner::RngSeed::Fixed(2019), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn no_card_is_lost_or_doubled_and_there_is_always_a_legal_move(game in any_game(), seed: u64) {
        for (&count, bot) in game.players().iter().zip([Bot::Random, Bot::Practised(some_habits(&game, seed))].into_iter().cycle()) {
            let (engine, mut streams) = (game.engine(count), Streams::new(seed, 0));
            let deck = &engine.setup().deck;
            play_match(engine.setup(), |standing| {
                let mut deal = engine.start(standing, streams.shuffled(engine.setup()));
                loop {
                    let cards = all_cards(deal.as_ref());
                    assert_eq!((cards.len(), cards.iter().copied().collect::<CardSet>()), (deck.all.len(), deck.all), "{}", game.to_json());
                    let legal = deal.legal();
                    if legal.is_empty() {
                        assert_eq!(deal.outcome().fault, None, "{}", game.to_json());
                        return deal.outcome();
                    }
                    let mut texts: Vec<String> = legal.iter().map(|offered| offered.text(deck)).collect();
                    texts.sort();
                    assert!(texts.windows(2).all(|pair| pair[0] != pair[1]), "a move is offered twice: {texts:?} {}", game.to_json());
                    let made = deal.suggest(bot, &mut streams);
                    assert!(legal.contains(&made));
                    deal.make(made);
                }
            });
        }
    }

    #[test]
    fn a_deal_at_full_speed_is_the_one_that_is_played_a_move_at_a_time(game in any_game(), seed: u64) {
        let (engine, standing) = (game.engine(game.players()[0]), Standing::at(1));
        let expert = Expert { habits: some_habits(&game, seed), scale: 10.0, weights: engine.schooling(), ruts: Vec::new() };
        for number in 0..9 {
            let mixed = [Bot::Practised(expert.habits), if number < 5 { Bot::Random } else { Bot::Expert(&expert) }, Bot::NOVICE];
            let bots = if number < 6 { mixed.repeat(2) } else { Bot::Random.everywhere().into() };
            let (_, slowly) = DealLog::play(engine.as_ref(), &standing, &bots, &mut Streams::new(seed, number), number);
            prop_assert_eq!(engine.play_deal(&standing, &bots, &mut Streams::new(seed, number)), slowly, "{}", game.to_json());
        }
    }

    #[test]
    fn neither_bots_nor_people_see_a_hidden_card(game in any_game(), seed: u64) {
        let (engine, habits) = (game.engine(game.players()[0]), some_habits(&game, seed));
        let expert = Expert { habits, scale: 10.0, weights: engine.schooling(), ruts: Vec::new() };
        let (mut streams, mut chance) = (Streams::new(seed, 0), Chance::new(seed, "reshuffles"));
        let mut deal = engine.start(&Standing::at(1), streams.shuffled(engine.setup()));
        for number in 1..200 {
            if deal.legal().is_empty() {
                break;
            }
            let bots = [Bot::NOVICE, Bot::Practised(habits), Bot::Expert(&expert), Bot::Search(&expert, 4)];
            let bot = bots[if chance.one_in(20) { 3 } else { chance.below(3) }];
            let seen = deal.scene(deal.table().open.turn);
            let (truth, made) = (deal.fork(), deal.suggest(bot, &mut Streams::new(seed, number)));
            deal.imagine(&mut chance);
            prop_assert_eq!(all_cards(deal.as_ref()).into_iter().collect::<CardSet>(), engine.setup().deck.all);
            prop_assert_eq!(deal.scene(truth.table().open.turn).without_shown(), seen.without_shown(), "{}", game.to_json());
            prop_assert_eq!(deal.suggest(bot, &mut Streams::new(seed, number)), made, "{:?} {}", bot, game.to_json());
            deal = truth;
            deal.make(made);
        }
    }

    #[test]
    fn an_expert_can_play_one_game_and_believe_in_another(game in any_game(), seed: u64) {
        let engine = game.engine(game.players()[0]);
        let expert = Expert { habits: some_habits(&game, seed), scale: 10.0, weights: engine.schooling(), ruts: Vec::new() };
        let plainer = game.clauses().into_iter().filter_map(|rule| game.ablated(&rule)).map(|it| it.engine(game.players()[0]));
        for other in plainer.filter(|it| it.shortfall().is_none()) {
            for (played, believed) in [(&engine, &other), (&other, &engine)] {
                let bots = Bot::Guest(&expert, believed.setup()).everywhere();
                let outcome = played.play_deal(&Standing::at(1), &bots, &mut Streams::new(seed, 0));
                prop_assert!(outcome.moves > 0 && outcome.fault != Some(crate::table::Fault::NoLegalMove), "{}", game.to_json());
            }
        }
    }

    #[test]
    fn a_quick_reckoning_of_one_score_leads_to_the_same_play_as_a_whole_one(game in any_game(), seed: u64) {
        let engine = game.engine(game.players()[0]);
        let expert = Expert { habits: some_habits(&game, seed), scale: 10.0, weights: engine.schooling(), ruts: Vec::new() };
        let thorough = Setup::new(&game.rules, engine.setup().seats).with_whole_reckonings();
        let play = |setup| engine.play_deal(&Standing::at(1), &Bot::Guest(&expert, setup).everywhere(), &mut Streams::new(seed, 0));
        prop_assert_eq!(play(engine.setup()), play(&thorough), "{}", game.to_json());
    }

    #[test]
    fn a_deal_goes_the_same_way_whether_or_not_its_trail_is_remembered(game in any_game(), seed: u64) {
        let (engine, habits) = (game.engine(game.players()[0]), some_habits(&game, seed));
        let (expert, counsel) = (Expert { habits, scale: 10.0, weights: engine.schooling(), ruts: Vec::new() }, engine.general_advice());
        let mut bots = [Bot::Expert(&expert), Bot::NOVICE, Bot::Advised(&counsel), Bot::Paired(habits), Bot::NOVICE, Bot::Random];
        let mut trail = Some(Trail::new(1));
        for changed in [Bot::Paired(habits), Bot::Expert(&expert), Bot::Paired(habits), Bot::Advised(&counsel)] {
            bots[1] = changed;
            let mut streams = Streams::new(seed, 0);
            streams.trail = trail;
            let afresh = engine.play_deal(&Standing::at(1), &bots, &mut Streams::new(seed, 0));
            prop_assert_eq!(engine.play_deal(&Standing::at(1), &bots, &mut streams), afresh, "{}", game.to_json());
            trail = streams.trail;
        }
    }

    #[test]
    fn rule_files_meet_the_schema_and_with_codes_round_trip(game in any_game()) {
        prop_assert!(meets_schema(&game.to_value()), "{}", game.to_json());
        prop_assert_eq!(&Game::from_json(&game.to_json()).unwrap(), &game);
        prop_assert_eq!(&Game::from_code(&game.code().to_lowercase().replace('-', " ")).unwrap(), &game);
    }

    #[test]
    fn every_game_renders(game in any_game()) {
        let text = Templates::built_in().rules(&game).unwrap();
        for heading in ["**Cards.**", "**Deal.**", "**Object.**", "**Play.**", "**Score.**", "**Game.**"] {
 prop_assert!(text.contains(heading));
        }
    }
}
