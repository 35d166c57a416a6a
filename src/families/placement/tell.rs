//! What is said of the rules, in the sentences of `templates/placement/`.

use super::PlacementRules;
use super::counts::Own;
use super::rules::{Counters, Key, Place, Strong, Takes};
use crate::rules::{Keyed, OwnCount, Rules, Which};
use crate::table::Layout;
use crate::tell::{Counted, Deed, Goal, Manner, NOTHING, Statement, Telling, Told, Twist};
use crate::tell::{is_any, phrase, sentences, series};

sentences!(say = "placement/rules");

fn has_tiles(game: &Telling<'_>) -> bool {
    !game.rules.pack.tiles.is_empty()
}

impl Told for PlacementRules {
    fn play(&self, game: &Telling<'_>) -> Statement {
        let Self { layout, size: _, wrap, place, strong, trumps, takes, matches, chain, backfire, counters, draw } =
            *self;
        let (size, tiles) = (self.grid().size, has_tiles(game));
        let counts = |wanted: Own| game.rules.own_counts().any(|count| Own::of(count) == wanted);
        let has_a_top =
            layout != Layout::Square || counts(Own::Rows) || matches!(strong, Some(Strong::Compass | Strong::Colour));
        let grid = series![
            match layout {
                Layout::Square => say::square(size),
                Layout::Bricks => say::bricks(size),
                Layout::Hexagon => say::hexagon(),
            },
            say::wrap().when(wrap),
            say::top().when(has_a_top),
        ];
        let laying = series![
            game.first(say::starts()),
            say::lay(say::any_way().when(tiles).or(say::either_way().when(strong == Some(Strong::Ends)))),
            match place {
                Place::Beside => say::begin(size % 2 == 1, say::beside()),
                Place::Anywhere => say::anywhere(),
                Place::BesideLast => say::begin(size % 2 == 1, say::beside_last()),
            },
            game.duties(),
        ];
        let strength = strong.map(|strong| match strong {
            Strong::Compass => say::strong(say::compass()),
            Strong::Colour => say::strong(say::colour()),
            Strong::Ends => say::strong(say::ends()),
        });
        let by_rank = match takes {
            Takes::Higher => say::takes_weaker(trumps.map(say::trumps)),
            Takes::Lower => say::takes_stronger(trumps.map(say::trumps)),
            Takes::Near => say::takes_weaker(say::near()),
            Takes::Suit => say::takes_weaker(say::own_suit()),
        };
        let is_shared = counters == Counters::Share;
        let claiming = series![
            if tiles { say::tiles_overpower() } else { strength.unwrap_or(by_rank) },
            say::claim(),
            say::chain().when(chain).or(matches.map(|least| say::matches(least, tiles, is_shared)).into()),
            match counters {
                Counters::Share => say::share(counts(Own::Counters), game.is_for_two()),
                Counters::Replace => say::replace(),
            },
            say::backfire().when(backfire),
            say::draw().when(draw),
        ];
        say::play(grid, laying, claiming)
    }

    fn turn(&self, _: &Telling<'_>) -> Statement {
        say::turn()
    }

    fn twist(&self, key: &str) -> Twist {
        let Some((key, _)) = Self::key(key) else { return Twist::NONE };
        match key {
            Key::Wrap => Twist::new(say::wrap_hook(), say::wrap_moral()),
            Key::Place => Twist::hook(match self.place {
                Place::Beside => NOTHING,
                Place::Anywhere => say::anywhere_hook(),
                Place::BesideLast => say::beside_last_hook(),
            }),
            Key::Strong => Twist::hook(match self.strong {
                Some(Strong::Compass) => say::compass_hook(),
                Some(Strong::Colour) => say::colour_hook(),
                Some(Strong::Ends) => say::ends_hook(),
                None => NOTHING,
            }),
            Key::Trumps => Twist::hook(self.trumps.map(say::trumps_hook).into()),
            Key::Takes => Twist::hook(match self.takes {
                Takes::Higher => NOTHING,
                Takes::Lower => say::takes_stronger_hook(),
                Takes::Near => say::near_hook(),
                Takes::Suit => say::own_suit_hook(),
            }),
            Key::Matches => Twist::new(say::matches_hook(), say::matches_moral()),
            Key::Chain => Twist::new(say::chain_hook(), say::chain_moral()),
            Key::Backfire => Twist::new(say::backfire_hook(), say::backfire_moral()),
            Key::Counters => Twist::hook(say::replace_hook()),
            Key::Layout | Key::Size | Key::Draw => Twist::NONE,
        }
    }

    fn manner(&self, _: &Rules) -> Manner {
        Manner { has_stock: self.draw, refills: self.draw, verb: say::verb(), ..Manner::default() }
    }

    fn count(&self, count: &OwnCount, goal: &Goal) -> Counted {
        let cards = &count.cards.clone().unwrap_or_default();
        match Own::of(count) {
            Own::Marked => {
                let aim =
                    say::unmarked_aim(cards).when(goal.is_bad).or(say::marked_aim(goal.by_value, is_any(cards), cards));
                Counted::cards(cards, [say::marked(), say::that_is_marked(false)], say::marked_label(), aim)
                    .in_the_plural(&say::that_is_marked(true))
            }
            Own::Counters => Counted::each(say::counters(), say::counters_label(), say::counters_aim()),
            Own::LargestGroup => {
                Counted::each(say::largest_group(), say::largest_group_label(), say::largest_group_aim())
            }
            Own::Rows => Counted::each(say::rows(), say::rows_label(), say::rows_aim()),
        }
    }

    fn aim_in_hand(&self, cards: &Which, goal: &Goal) -> Statement {
        say::hand_aim(phrase::finish_with(goal.is_bad, goal.by_value, cards))
    }

    fn deed(&self, game: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        let turned =
            deed.number_after("turned").map(|edges| if has_tiles(game) { say::turned(edges) } else { say::sideways() });
        deed.after("at").map(|place| say::lays(&deed.cards, place, turned)).into()
    }

    fn offer(&self, game: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        let is_sideways = deed.after("turned").is_some() && !has_tiles(game);
        deed.after("at").filter(|_| is_sideways).map(|place| say::lay_sideways(&deed.cards, place)).into()
    }

    fn legend(&self) -> Statement {
        say::legend(self.strong == Some(Strong::Ends))
    }

    fn typing(&self, game: &Telling<'_>) -> Statement {
        say::type_turn().when(has_tiles(game)).or(say::type_sideways().when(self.strong == Some(Strong::Ends)))
    }
}
