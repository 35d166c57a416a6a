//! Our Hearts, from its rule file, against deals recorded from OpenSpiel's.

use super::{known, legal_move, legal_texts, stacked};
use crate::table::Standing;

#[test]
fn hearts_agrees_with_openspiel_in_every_legal_move_and_score() {
    let (engine, mut moon_shots) = (known("Hearts").engine(4), 0);
    for record in include_str!("../../tests/data/hearts.txt").lines() {
        let [pass, hands, moves, points] = record.split('|').collect::<Vec<_>>()[..] else { panic!("{record}") };
        // In the deal that has this pass, the eldest is this seat, and so sits where OpenSpiel's first player does.
        let eldest = ["left", "right", "across", "nobody"].iter().position(|&way| way == pass).unwrap();
        let mut deal = engine.start(&Standing::at(eldest), (stacked(&engine.setup().deck, hands.split(' ')), 0));
        for recorded in moves.split(',') {
            let [seat, made, legal @ ..] = &recorded.split(' ').collect::<Vec<_>>()[..] else { panic!("{recorded}") };
            let verb = if deal.table().step().is_some() { "give" } else { "play" };
            let mut legal: Vec<String> = legal.iter().map(|card| format!("{verb} {card}")).collect();
            legal.sort();
            assert_eq!(
                (deal.table().open.turn, legal_texts(deal.as_mut())),
                ((seat.parse::<usize>().unwrap() + eldest) % 4, legal)
            );
            let made = legal_move(deal.as_mut(), &format!("{verb} {made}")).unwrap();
            deal.make(made);
        }
        let lost: Vec<String> = (0..4).map(|seat| (-deal.outcome().scores[(seat + eldest) % 4]).to_string()).collect();
        assert_eq!((deal.legal().len(), lost.join(" ").as_str()), (0, points));
        moon_shots += usize::from(points.matches("26").count() == 3);
    }
    assert!(moon_shots >= 8);
}
