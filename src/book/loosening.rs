//! What to give up, when no game fits a filter.

use super::Filter;

/// The limits that are suggested in place of one that is too short.
const MINUTES: [u32; 8] = [15, 20, 25, 30, 45, 60, 90, 120];

/// Says whether some game fits a filter.
type Test<'t> = &'t dyn Fn(&Filter) -> bool;

/// One of the things that a filter may ask.
#[derive(Clone, Copy)]
enum Demand {
    Minutes,
    Easy,
    Pack,
    Family,
    Players,
}

impl Demand {
    /// The easiest to give up comes first.
    const ALL: [Self; 5] = [Self::Minutes, Self::Easy, Self::Pack, Self::Family, Self::Players];

    fn lifted_from(self, mut filter: Filter) -> Filter {
        match self {
            Self::Minutes => filter.minutes = None,
            Self::Easy => filter.easy = false,
            Self::Pack => filter.pack = None,
            Self::Family => filter.families.clear(),
            Self::Players => filter.players = None,
        }
        filter
    }

    /// What to allow in its place, given the rest of the filter.
    fn instead(self, filter: &Filter, rest: &Filter, has_a_game: Test<'_>) -> String {
        match self {
            Self::Minutes => {
                let mut longer = MINUTES.into_iter().filter(|&minutes| Some(minutes) > filter.minutes);
                let enough = longer.find(|&minutes| has_a_game(&Filter { minutes: Some(minutes), ..rest.clone() }));
                enough.map_or_else(|| "more minutes".into(), |minutes| format!("{minutes} minutes"))
            }
            Self::Easy => "a game that is not easy".into(),
            Self::Pack => "any pack".into(),
            Self::Family => "any family".into(),
            Self::Players => {
                let others = (2..=6).filter(|&count| Some(count) != filter.players);
                let counts = others.filter(|&count| has_a_game(&Filter { players: Some(count), ..rest.clone() }));
                match &Vec::from_iter(counts.map(|count| count.to_string()))[..] {
                    [] => "another number of players".into(),
                    [only] => format!("{only} players"),
                    [first @ .., last] => format!("{} or {last} players", first.join(", ")),
                }
            }
        }
    }
}

impl Filter {
    /// The ways of giving up the fewest demands, as the end of a sentence: "; allow 20 minutes, or any pack".
    pub(crate) fn advice(&self, has_a_game: Test<'_>) -> String {
        let made = Vec::from_iter(Demand::ALL.into_iter().filter(|it| it.lifted_from(self.clone()) != *self));
        let chosen =
            |bits: u32| Vec::from_iter((0..).zip(&made).filter(|(bit, _)| bits >> bit & 1 == 1).map(|it| *it.1));
        let way = |lifted: Vec<Demand>| {
            let rest = lifted.iter().fold(self.clone(), |filter, demand| demand.lifted_from(filter));
            // A figure that suits one of several changes need not suit the others.
            let is_sure = |filter: &Self| lifted.len() == 1 && has_a_game(filter);
            let changes = lifted.iter().map(|demand| demand.instead(self, &rest, &is_sure));
            has_a_game(&rest).then(|| Vec::from_iter(changes).join(" and "))
        };
        let ways_with = |size| {
            Vec::from_iter(
                (1..1_u32 << made.len()).filter(|bits| bits.count_ones() == size).map(chosen).filter_map(way),
            )
        };
        let ways = (1..=made.len() as u32).map(ways_with).find(|ways| !ways.is_empty());
        ways.map_or_else(String::new, |ways| format!("; allow {}", ways.join(", or ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PackKind;

    #[test]
    fn the_advice_gives_up_as_little_as_will_do() {
        // An easy game for two or three that takes 18 minutes, and a quick one for two that is not easy.
        let has_a_game = |filter: &Filter| {
            let fits = |players: &[u8], minutes, easy| {
                filter.players.is_none_or(|count| players.contains(&count))
                    && filter.minutes.is_none_or(|most| minutes <= most)
                    && (easy || !filter.easy)
            };
            filter.pack.is_none() && (fits(&[2, 3], 18, true) || fits(&[2], 9, false))
        };
        let advice = |players, minutes, pack| {
            Filter { players: Some(players), minutes, pack, easy: true, ..Filter::default() }.advice(&has_a_game)
        };
        assert_eq!(advice(2, Some(10), None), "; allow 20 minutes, or a game that is not easy");
        assert_eq!(advice(5, None, None), "; allow 2 or 3 players");
        assert_eq!(advice(5, Some(30), Some(PackKind::Tarot)), "; allow any pack and another number of players");
    }
}
