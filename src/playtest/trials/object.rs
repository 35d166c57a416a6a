//! The object is the object: whether the line of the score that a game advertises is the one that wins it.

use super::Hearing;
use crate::playtest::circle::Circle;
use crate::playtest::measure::{Figure, Mean};
use crate::playtest::rigour::{Clearance, Plan};
use crate::playtest::run::percent;
use crate::playtest::{Reason, Rejection};
use crate::rules::{Clause, Section};
use crate::table::BySeat;

/// The share of deals in which the object sets the players apart, and of those in which whoever does best at it wins.
const LEAST_REACHED: f64 = 0.25;
const LEAST_DECISIVE: f64 = 0.5;
/// How many times as far apart another line may set them.
const MOST_OUTWEIGHED: f64 = 1.25;

/// How far apart some points set the players: the distances from their mean, added up.
fn spread(points: &BySeat<i32>, seats: usize) -> f64 {
    let mean = points[..seats].iter().map(|&it| f64::from(it)).sum::<f64>() / seats as f64;
    points[..seats].iter().map(|&it| (f64::from(it) - mean).abs()).sum()
}

pub(super) fn test(circle: &mut Circle<'_>, hearing: &Hearing<'_>) -> Result<(), Rejection> {
    let Some(object @ &Clause::Listed(Section::Score, line)) = hearing.game.twists.object.as_ref() else {
        return Ok(());
    };
    let (setup, seats) = (circle.setup(), hearing.seats());
    let limit = |by: f64, detail: String| Clearance(by, Reason::FalseObject.at(seats, detail).blaming(object));
    hearing.rigour.settle(Plan::new(60, 600, 1.0), &mut |deals| {
        let (mut reached, mut decisive, mut margins) = (0, 0, vec![Mean::default(); setup.rules.score.len()]);
        for kept in circle.deals(deals)? {
            let Some(points) = kept.items.get(line).map(|item| &item.points) else { continue };
            let (own, best) = (spread(points, seats), points[..seats].iter().max());
            reached += u32::from(own > 0.0);
            let winners = kept.outcome.best(setup);
            decisive += u32::from(own > 0.0 && winners.iter().any(|seat| Some(&points[seat]) == best));
            for (margin, item) in margins.iter_mut().zip(&kept.items) {
                margin.add(MOST_OUTWEIGHED * own - spread(&item.points, seats));
            }
        }
        let often = Figure::share_near(LEAST_REACHED, reached.into(), deals);
        let wins = Figure::share_near(LEAST_DECISIVE, decisive.into(), reached.max(1));
        let mut limits = vec![
            limit(
                often.above(LEAST_REACHED),
                format!(
                    "the object, which is `{object}`, sets the players apart in only {} of deals",
                    percent(often.value)
                ),
            ),
            limit(
                wins.above(LEAST_DECISIVE),
                format!("whoever does best at the object, `{object}`, wins only {} of deals", percent(wins.value)),
            ),
        ];
        limits.extend(margins.iter().enumerate().filter(|&(other, _)| other != line).map(|(other, margin)| {
            let other = Clause::Listed(Section::Score, other);
            limit(margin.figure().above(0.0), format!("`{other}` counts for more than the object, `{object}`"))
        }));
        Ok(limits)
    })
}
