//! What the expert weighs in a game of shares: what a move pays now, and what it leaves at risk and in prospect.

use super::Shares;
use super::companies::{COMPANIES, company_of};
use super::play::Action;
use crate::cards::{Card, CardSet, Suit};
use crate::table::{Appraisal, Figure, Ledger, Moves, Seat, View, figures};

type At<'v> = View<'v, Shares>;

/// A ledger on which actions are tried.
pub(super) struct Trial<'v> {
    view: &'v At<'v>,
    ledger: Ledger<'v, Shares>,
}

/// What an action adds to the player's lead, and the companies that it leaves.
pub(super) struct Outcome {
    pub(super) gain: i32,
    after: Shares,
}

impl<'v> Trial<'v> {
    #[inline(never)]
    pub(super) fn new(view: &'v At<'v>) -> Self {
        Self { view, ledger: view.ledger() }
    }

    /// Takes the lead from the ledger after some change, and puts that back as it was.
    #[inline(always)]
    fn after(&mut self, change: impl FnOnce(&mut Ledger<'v, Shares>)) -> Outcome {
        let now = self.ledger.now();
        change(&mut self.ledger);
        let outcome = Outcome { gain: self.ledger.lead() - now, after: self.ledger.play };
        let Ledger { table, play, .. } = &mut self.ledger;
        (*play, table.open.points) = (*self.view.play, self.view.open.points);
        table.hidden.buried[self.view.seat] = self.view.buried();
        outcome
    }

    /// Any earnings that the action brings are taken to be paid.
    pub(super) fn attempt(&mut self, action: Action) -> Outcome {
        let rules = self.view.rules;
        self.after(|Ledger { table, play, .. }| {
            play.act(rules, table, action);
            play.act(rules, table, Action::Pay);
        })
    }

    /// What it would add to the lead if a company were worth 1 more.
    fn rise(&mut self, company: Suit) -> i32 {
        self.after(|ledger| ledger.play.worths[company as usize] += 1).gain
    }
}

/// The share of some cards that would bankrupt a company, each as the next train.
#[inline(always)]
pub(super) fn danger(view: &At<'_>, play: &Shares, company: Suit, cards: CardSet) -> f32 {
    let (deck, suit) = (view.deck, view.deck.suit(company));
    let trains = play.trains & suit;
    let Some(best) = trains.into_iter().map(|train| deck.number(train)).max() else { return 0.0 };
    let ranks = (0..deck.ranks.len() as u8).map(|level| (cards - suit) & deck.at_level(level));
    let ruins = |rank: &CardSet| {
        let number = rank.first().map(|card| deck.number(card)).filter(|&number| number > best);
        number.is_some_and(|number| (trains - play.rusted_by(number, view.rules, deck)).is_empty())
    };
    ranks.filter(ruins).map(CardSet::len).sum::<usize>().of(cards.len())
}

/// From 1 down to 0, how safe a card would be as a share from being pushed out by higher ones.
#[inline(always)]
fn firmness(view: &At<'_>, card: Card, outstanding: CardSet) -> f32 {
    let (deck, seats) = (view.deck, view.setup.seats);
    let in_hands = ((seats - 1) * view.hand().len()).of(outstanding.len()).min(1.0);
    let [issued, to_come] = [view.play.issued(company_of(card, deck), deck), outstanding & deck.suit_of(card)]
        .map(|cards| cards.after(card).len().figure());
    ((view.rules.issue().figure() - issued - in_hands * to_come) / 2.0).clamp(0.0, 1.0)
}

/// One company, as it looks to the player.
#[derive(Clone, Copy)]
struct Standing {
    /// How many more shares the player has than the average, and than the largest other holder.
    edge: f32,
    margin: f32,
    /// 1 for the player's presidency, and a share of -1 for another's.
    office: f32,
    trains: f32,
    worth: f32,
    danger: f32,
}

impl Standing {
    #[inline(always)]
    fn of(view: &At<'_>, play: &Shares, company: Suit, danger: f32) -> Self {
        let (seats, held) = (view.setup.seats, |seat: Seat| play.holding(seat, company, view.deck).figure());
        let others = || (0..seats).filter(|&seat| seat != view.seat).map(held);
        Self {
            edge: held(view.seat) - others().sum::<f32>().of(seats - 1),
            margin: held(view.seat) - others().fold(0.0, f32::max),
            office: play.president(company).map_or(0.0, |seat| if seat == view.seat { 1.0 } else { -1.of(seats - 1) }),
            trains: (play.trains & view.deck.suit(company)).len().figure(),
            worth: play.worth(company).figure(),
            danger,
        }
    }

    /// The worth and the office that a bankruptcy would cost, and what the trains promise.
    fn exposure(self) -> [f32; 3] {
        [self.danger * self.edge * self.worth / 2.0, 2.0 * self.danger * self.office, self.edge * self.trains / 2.0]
    }
}

#[inline(always)]
pub(super) fn appraise(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    let (deck, hand, outstanding, trial) = (view.deck, view.hand(), view.outstanding(), &mut Trial::new(view));
    let before = COMPANIES.map(|it| Standing::of(view, view.play, it, danger(view, view.play, it, outstanding)));
    let lasting = COMPANIES.map(|company| {
        let own = (view.play.shares[view.seat] | hand) & deck.suit(company);
        own.into_iter().map(|card| firmness(view, card, outstanding)).sum::<f32>()
            - view.rules.issue().of(view.setup.seats)
    });
    let rises = COMPANIES.map(|company| trial.rise(company));
    appraisal.position(figures![
        2.0 * hand.len().of(view.setup.full_hand()) - 1.0,
        hand.len() <= 1,
        hand.len() <= 4,
        view.play.has_sold,
        (view.setup.seats - 3).of(2),
        view.play.shares[view.seat].len().min(8).of(4) - 1.0,
    ]);
    for offered in moves.iter() {
        let action = Action::from(offered);
        let Outcome { gain, after } = trial.attempt(action);
        let card = offered.cards().first();
        let company = match (action, view.play.earnings) {
            (Action::Sell(company), _) => company,
            (_, Some(earnings)) => earnings.company,
            _ => card.map_or(COMPANIES[0], |card| company_of(card, deck)),
        };
        // The trains of a company decide its danger, so the rest need looking at again only if they have lost some.
        let mut change = [0.0; 3];
        for other in COMPANIES {
            let (old, is_same) =
                (before[other as usize], after.trains & deck.suit(other) == view.play.trains & deck.suit(other));
            if other == company || !is_same {
                let danger = if is_same { old.danger } else { danger(view, &after, other, outstanding) };
                let (new, old) = (Standing::of(view, &after, other, danger).exposure(), old.exposure());
                (0..3).for_each(|place| change[place] += new[place] - old[place]);
            }
        }
        let (it, suit) = (before[company as usize], deck.suit(company));
        // A train or withheld earnings build a company up. Shares are a stake in it, taken or given up.
        let builds = matches!(action, Action::Train(_) | Action::Withhold).figure();
        let buys = match action {
            Action::Share(_) | Action::Bury(_) => 1.0,
            Action::Sell(_) | Action::Foist(_) => -1.0,
            Action::Train(_) | Action::Pay | Action::Withhold => 0.0,
        };
        let height = card.map_or(0.0, |card| deck.number(card).of(view.play.highest_low) - 1.0);
        let (kept, to_come) = (((hand - card) & suit).len().of(3), (outstanding & suit).len().of(6));
        let in_question = card.or((view.play.shares[view.seat] & suit).first()).filter(|_| action != Action::Withhold);
        let firm = in_question.map_or(0.0, |card| firmness(view, card, outstanding));
        let presides = |play: &Shares| (play.president(company) == Some(view.seat)).figure();
        appraisal.row(figures![
            appraisal.points(gain),
            builds * firm,
            builds,
            matches!(action, Action::Sell(_)),
            matches!(action, Action::Bury(_) | Action::Foist(_)),
            change[0].clamp(-2.0, 2.0),
            change[1],
            change[2].clamp(-2.0, 2.0),
            presides(&after) - presides(view.play),
            builds * height,
            builds * it.edge / 2.0,
            builds * appraisal.points(4 * rises[company as usize]),
            builds * it.office,
            builds * it.danger * 2.0,
            builds * kept,
            builds * lasting[company as usize],
            buys * firm,
            buys * it.margin.clamp(-3.0, 3.0) / 2.0,
            buys * (it.margin == 0.0).figure(),
            buys * it.office,
            buys * it.trains / 2.0,
            buys * appraisal.points(it.worth * 8.0),
            buys * it.danger * 2.0,
            buys * kept,
            buys * to_come,
            buys * firm * (it.worth / 4.0 + it.trains / 2.0).min(2.0),
        ]);
    }
}
