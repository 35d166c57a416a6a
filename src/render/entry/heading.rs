//! What stands above the rules: the hook, the strip of figures, and the tales.

use super::Subject;
use crate::book::lore::Choice;
use crate::game::Village;
use crate::playtest::TableFigures;
use crate::tell::{NOTHING, Statement, sentences};

sentences!(say = "entry/heading");
sentences!(hook = "entry/hook");

/// What a tale calls the villages that it may name, nearest first.
const NEIGHBOURS: [&str; 4] = ["near", "next", "beyond", "far"];

impl Subject<'_> {
    pub(super) fn hook(&self) -> Statement {
        let twists = &self.game.twists;
        let twist = self.telling.twist(twists.play.as_ref()).hook;
        let plain = hook::hook(twist, self.telling.aim(twists.object.as_ref()), self.lore.die(Choice::Hook));
        self.telling.dilemma(twists.play.as_ref(), twists.object.as_ref()).or(plain)
    }

    pub(super) fn strip(&self) -> Statement {
        let players = match *self.game.players() {
            [least, _, .., most] if usize::from(most - least) + 1 == self.game.players().len() => {
                say::range_of_players(least, most)
            }
            ref counts => say::players(&Vec::from_iter(counts.iter().map(|&count| i32::from(count)))),
        };
        let skill = |table: &TableFigures| match table.skill.value {
            0.65.. => say::much_skill(),
            0.35.. => say::some_skill(),
            _ => say::little_skill(),
        };
        let measured = self.report.usual_table().map(|table| say::measured(self.length(), skill(table)));
        say::strip(players, self.report.best_players.map(say::best), self.telling.deck().all.len(), measured)
    }

    fn length(&self) -> Statement {
        let stated =
            self.report.stated_minutes(None).map(|minutes| [*minutes.start(), *minutes.end()].map(|it| it as usize));
        stated.map(|[least, most]| if least < most { say::between(least, most) } else { say::about(most) }).into()
    }

    pub(super) fn introduction(&self) -> Statement {
        let (Some(tales), Some(village)) = (self.lore.tales, &self.game.village) else { return NOTHING };
        let tale = |tale| say::tale(tale, self.places());
        let aliases = &self.lore.aliases;
        let aliases = aliases.first().zip(aliases.last()).map(|(alias, other)| {
            say::aliases(aliases.len(), alias, other, self.neighbour(1), self.lore.die(Choice::Aliases))
        });
        let twists: Statement = tales.of_play.into_iter().chain(tales.of_object).map(tale).collect();
        say::introduction(self.opening(village), twists, tale(tales.anecdote), aliases)
    }

    fn opening(&self, village: &Village) -> Statement {
        let (region, country) = (&village.site.region, &village.site.country);
        let mut site = Vec::from_iter((!region.is_empty()).then(|| say::place(region)));
        site.extend((!region.contains(country)).then(|| say::country(country)));
        if site.is_empty() { NOTHING } else { say::opening(site, self.places(), self.lore.die(Choice::Opening)) }
    }

    fn places(&self) -> Vec<(&'static str, Statement)> {
        let neighbours = NEIGHBOURS.into_iter().enumerate().map(|(place, blank)| (blank, self.neighbour(place)));
        neighbours.chain([("game", say::place(self.game.name()))]).collect()
    }

    /// A game with no neighbours has words for them instead.
    pub(super) fn neighbour(&self, place: usize) -> Statement {
        self.lore.neighbours.get(place).map_or_else(|| say::elsewhere(place), |name| say::place(name))
    }
}
