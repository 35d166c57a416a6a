//! The score: lines that each count something, test it and pay for it.

use serde::{Deserialize, Serialize};

use super::{Among, Checked, Count, Effect, Feature, Features, Needy, OneOrMany, Rules, Step, ensure};
use crate::plain::{has_repeats, is_default};

/// One line of the score. Lines are taken in order, each for all players at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Line {
    /// Left out where the tests and rewards need no count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) count: Option<Count>,
    /// Where to look for a pattern, if not among the cards captured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) among: Option<Among>,
    /// Add up the cards' values in place of counting them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) by_value: bool,
    /// The line pays those who pass all of these.
    #[serde(rename = "if", default, skip_serializing_if = "is_default")]
    pub(crate) tests: OneOrMany<Test>,
    pub(crate) then: OneOrMany<Reward>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Test {
    /// The most, alone or tied, and at least one.
    Most,
    /// More than anyone else.
    SoleMost,
    /// The fewest, alone or tied, even if that is none.
    Fewest,
    /// The most among those who do not have the most, and at least one.
    Second,
    /// All that anybody has, and at least one.
    All,
    AllOrNone,
    Exactly(u8),
    AtLeast(u8),
    AtMost(u8),
    Odd,
    /// An even number, and not none.
    Even,
    /// The same as some other player.
    Matched,
    /// The same as no other player.
    Unmatched,
    AsForecast,
    OverForecast,
    UnderForecast,
    /// The forecast was made unseen.
    Blind,
    /// The deal was voted low.
    LowDeal,
    /// The player was the first to go out, or knocked.
    Out,
    /// One fewer than this number of players finished ahead.
    Place(u8),
    /// Everybody else finished ahead.
    Last,
    /// Somebody else knocked, with a count above 0 and no lower than this player's.
    Undercut,
    /// The special card was shown, by anybody.
    CardShown,
    /// The player made the deal's first play.
    Started,
    /// The player or their partner won the auction, or made trumps.
    Maker,
    /// Somebody else did.
    Defender,
    /// The side's maker played without a partner.
    Alone,
    /// The count is at least the side's bid: its forecasts added together, or its winning bid in the auction.
    Made,
    /// It is less than that.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Reward {
    /// So much for each thing counted.
    Each(i8),
    /// 1 for each thing counted above this number.
    Over(u8),
    /// So much for each trick by which the forecast missed.
    EachOff(i8),
    Points(i8),
    /// The other players' counts, added up.
    Collect,
    /// The amounts by which other players' counts exceed this one's, added up.
    Margin,
    /// Multiplies the deal's score so far.
    Times(i8),
    /// Wipes out the deal's score so far.
    Nothing,
    /// Every other player scores this.
    Others(i8),
    /// The player on the right scores this for each thing counted.
    EachToRight(i8),
    /// The soloist collects the bid from each opponent by passing the tests, or else pays it to each.
    Stake,
    /// Wins the whole game at once.
    Game,
    /// 1 for the first thing counted, 2 for the second, and so on.
    Rising,
    /// The count, for each trick taken.
    PerTrick,
    /// So much for each trick taken, divided by one more than the count and rounded down.
    DividesTricks(u8),
    /// Whoever knocked gains this if their score so far is the highest alone, and otherwise loses it.
    Wager(u8),
    /// So much for each of the side's bid.
    EachBid(i8),
    /// The count is added to what was carried from earlier deals. Each so many of it pay, and the rest is carried on.
    Carry {
        every: u8,
        points: i8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", expecting = "a number or `face`")]
pub(crate) enum Worth {
    /// The number on the card, an ace being 1.
    Face,
    #[serde(untagged)]
    Points(u8),
}

impl Test {
    pub(crate) fn needs_forecast(self) -> bool {
        matches!(self, Self::AsForecast | Self::OverForecast | Self::UnderForecast)
    }

    pub(crate) fn needs_count(self) -> bool {
        !matches!(
            self,
            Self::Blind
                | Self::LowDeal
                | Self::Out
                | Self::Place(_)
                | Self::Last
                | Self::CardShown
                | Self::Started
                | Self::Maker
                | Self::Defender
                | Self::Alone
        )
    }
}

impl Reward {
    /// What it pays a side that has a count and so many tricks, if it depends on nothing else and touches nobody else.
    #[inline]
    pub(crate) fn pays(self, count: i32, tricks: i32) -> Option<i32> {
        Some(match self {
            Self::Each(points) => count.saturating_mul(points.into()),
            Self::Over(book) => (count - i32::from(book)).max(0),
            Self::Points(points) => points.into(),
            Self::Rising => count.saturating_mul(count + 1) / 2,
            Self::PerTrick => count.saturating_mul(tricks),
            Self::DividesTricks(points) => tricks * i32::from(points) / (count + 1),
            _ => return None,
        })
    }

    pub(crate) fn is_carried(self) -> bool {
        matches!(self, Self::Carry { .. })
    }

    /// Whether it is a gain of so many points, whatever was counted.
    pub(crate) fn is_fixed_gain(self) -> bool {
        matches!(self, Self::Points(1..))
    }

    pub(crate) fn needs_count(self) -> bool {
        matches!(
            self,
            Self::Each(_)
                | Self::Over(_)
                | Self::EachOff(_)
                | Self::EachToRight(_)
                | Self::Collect
                | Self::Margin
                | Self::Rising
                | Self::PerTrick
                | Self::DividesTricks(_)
                | Self::Carry { .. }
        )
    }
}

impl Line {
    /// Roughly what the line pays for each thing counted, as a player would reckon it in the middle of a deal.
    pub(crate) fn rate(&self) -> i32 {
        let rate: i32 = match self.then[0] {
            Reward::Each(points) => points.into(),
            Reward::Points(points) => points.signum().into(),
            Reward::Nothing
            | Reward::Collect
            | Reward::Margin
            | Reward::EachToRight(1..)
            | Reward::DividesTricks(_) => -1,
            _ => 1,
        };
        let wants_few = self.tests.iter().any(|test| matches!(test, Test::Fewest | Test::AtMost(_) | Test::Exactly(0)));
        if wants_few { -rate.abs() } else { rate }
    }

    /// Whether what it pays is a number of tricks, multiplied or divided by its count.
    pub(crate) fn multiplies_tricks(&self) -> bool {
        matches!(*self.then, [Reward::PerTrick | Reward::DividesTricks(_)])
    }

    /// Whether all that it can do is add to a score.
    pub(crate) fn only_adds(&self) -> bool {
        matches!(*self.then, [Reward::Points(1..) | Reward::Each(1..)])
    }

    /// Whether the line is meant to be rare: a prize for taking everything, for forecasting unseen or nil, or for a
    /// knock that is perfect or is beaten.
    pub(crate) fn is_jackpot(&self) -> bool {
        let perfect = self.tests.contains(&Test::Out) && self.tests.contains(&Test::Exactly(0));
        perfect
            || self.tests.iter().any(|test| matches!(test, Test::All | Test::Blind | Test::Undercut | Test::Alone))
            || matches!(self.count, Some(Count::Nils | Count::BrokenNils))
            || self.then.contains(&Reward::Game)
    }
}

impl Needy for Reward {
    fn needs(&self) -> Features {
        match self {
            Self::Each(_) | Self::Over(_) | Self::EachOff(_) | Self::Points(_) | Self::Collect | Self::Margin => &[],
            Self::Times(_) | Self::Nothing | Self::Others(_) | Self::EachToRight(_) | Self::Stake | Self::Game => &[],
            Self::Rising | Self::Wager(_) | Self::EachBid(_) | Self::Carry { .. } => &[],
            Self::PerTrick | Self::DividesTricks(_) => &[Feature::Tricks],
        }
    }
}

impl Needy for Test {
    fn needs(&self) -> Features {
        match self {
            Self::Most | Self::SoleMost | Self::Fewest | Self::Second | Self::All | Self::AllOrNone => &[],
            Self::Exactly(_)
            | Self::AtLeast(_)
            | Self::AtMost(_)
            | Self::Odd
            | Self::Even
            | Self::Matched
            | Self::Unmatched => &[],
            Self::LowDeal | Self::CardShown | Self::Started => &[],
            Self::Maker | Self::Defender | Self::Alone | Self::Made | Self::Failed => &[Feature::Contract],
            Self::AsForecast | Self::OverForecast | Self::UnderForecast => &[Feature::Forecasts],
            Self::Blind => &[Feature::Forecasts, Feature::EvenTricks],
            Self::Out | Self::Place(_) | Self::Last => &[Feature::GoingOut],
            Self::Undercut => &[Feature::Turns],
        }
    }
}

impl Rules {
    /// Whether no shared rule can ever put a score above 0.
    pub(crate) fn only_loses_points(&self) -> bool {
        use Reward::{Carry, Each, EachBid, EachOff, EachToRight, Nothing, Others, Points, Times};
        let loses = |it: &Reward| {
            matches!(it, Each(..0) | EachOff(..0) | EachToRight(..0) | Others(..0) | Points(..0) | EachBid(..0))
                || matches!(it, Carry { points: ..0, .. } | Times(2..) | Nothing)
        };
        self.can_lose_points()
            && self.rewards().all(loses)
            && self.powers.iter().all(|power| power.then.points() <= 0)
            && self.counts().all(|count| !count.can_be_negative() && *count != Count::Score)
            && self.end.target.is_none()
    }

    pub(crate) fn can_lose_points(&self) -> bool {
        use Reward::{Carry, Each, EachBid, EachOff, EachToRight, Others, Points, Stake, Times, Wager};
        self.powers.iter().any(|power| power.then.points() < 0)
            || self.counts().any(Count::can_be_negative)
            || self.rewards().any(|it| {
                matches!(
                    it,
                    Each(..0)
                        | EachOff(..0)
                        | EachToRight(..0)
                        | Others(..0)
                        | Points(..0)
                        | Times(..0)
                        | Stake
                        | Wager(_)
                        | EachBid(..0)
                        | Carry { points: ..0, .. }
                )
            })
    }

    pub(super) fn check_line(&self, line: &Line) -> Checked {
        let counts = line.tests.iter().any(|test| test.needs_count()) || line.then.iter().any(|it| it.needs_count());
        ensure(counts == line.count.is_some(), "give a `count` if, and only if, a test or a reward uses it")?;
        let cards = line.count.as_ref().is_some_and(|count| count.cards().len() == 1 && !count.is_pattern());
        let needs_values = line.count == Some(Count::BestCards);
        ensure(!line.by_value || cards || needs_values, "only cards have values")?;
        ensure(line.by_value || !needs_values, "`best-cards` are counted `by-value`")?;
        let forecast = line.tests.iter().any(|test| test.needs_forecast())
            || line.then.iter().any(|reward| matches!(reward, Reward::EachOff(_)));
        let why = if self.has_auction() {
            "nobody forecasts: a bid in an auction is `made` or `failed`"
        } else {
            "nobody forecasts"
        };
        ensure(!forecast || self.has_step(Step::makes_forecast), why)?;
        ensure(
            !forecast || line.count.as_ref().is_some_and(Count::can_be_forecast),
            "a forecast is of `tricks` or `beaten`",
        )?;
        let blind = self.forecasts_blind();
        ensure(blind || !line.tests.contains(&Test::Blind), "nobody forecasts blind")?;
        let voted = self.has_step(|step| matches!(step, Step::Vote { .. }));
        ensure(voted || !line.tests.contains(&Test::LowDeal), "nobody votes")?;
        ensure(!has_repeats(&line.tests) && !has_repeats(&line.then), "something is listed twice")?;
        let idle = [
            Reward::Each(0),
            Reward::Points(0),
            Reward::Others(0),
            Reward::Times(0),
            Reward::Times(1),
            Reward::DividesTricks(0),
            Reward::Wager(0),
            Reward::EachBid(0),
        ];
        ensure(!line.then.iter().any(|reward| idle.contains(reward)), "a reward must not be 0, nor times 0 or 1")?;
        if line.then.contains(&Reward::Stake) {
            ensure(self.has_auction(), "a stake needs an auction")?;
            ensure(line.then.len() == 1 && !line.tests.is_empty(), "a stake needs a test, and no other reward")?;
        }
        let shown = self.shows_a_card();
        ensure(shown || !line.tests.contains(&Test::CardShown), "no card may be shown")?;
        ensure(!line.tests.iter().any(|test| matches!(test, Test::Place(0 | 7..))), "places run from 1 to 6")?;
        let alone = self.scores_alone();
        ensure(
            alone || !line.then.iter().any(|it| matches!(it, Reward::EachToRight(_))),
            "partners have no neighbour",
        )?;
        let wagers = line.then.iter().any(|it| matches!(it, Reward::Wager(_)));
        ensure(!wagers || self.has_effect(&Effect::MayKnock), "a wager needs a power with `may-knock`")?;
        ensure(!wagers || line.then.len() == 1 && line.tests.is_empty(), "a wager takes no test, and no other reward")?;
        let is_signed = line.count.as_ref().is_some_and(Count::can_be_negative);
        let is_linear = line.tests.is_empty() && matches!(*line.then, [Reward::Each(1..) | Reward::PerTrick]);
        ensure(
            !is_signed || is_linear,
            "this count can be below 0, so it takes no test, and pays `each` or `per-trick`",
        )?;
        self.check_pattern(line)?;
        self.check_contract_line(line)?;
        line.count.as_ref().map_or(Ok(()), |count| self.check_count(count))
    }
}
