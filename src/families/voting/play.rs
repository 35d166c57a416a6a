//! The course of a deal: ballots, then a turn each to meet an aim, and round again.

use super::VotingRules;
use super::aims::Aims;
use super::counts::Own;
use super::election::Election;
use super::rules::{EXCHANGE, LASTING, OPEN, ORDER, REPLACE, RISING, SECOND, SPREAD, THIRD, TOGGLES, WINS, Wins};
use crate::cards::{Card, CardSet, Chance, Deck, Group};
use crate::rules::OwnCount;
use crate::table::{
    Appraisal, BySeat, CELLS, Cells, Gameplay, Maxim, Move, Moves, Piles, Seat, Secret, Setup, Shortfall, Table, Tally,
    Verb, View, each_cell,
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Voting {
    pub(super) aims: Aims,
    pub(super) cards: [Option<Card>; CELLS],
    /// The places of each suit, and of each level.
    pub(super) suits: [Cells; 4],
    pub(super) ranks: [Cells; 14],
    pub(super) marked: Cells,
    /// Under `lasting`, the cards that will be unmarked when all have had their turns.
    used: Cells,
    pub(super) election: Election,
    /// The cards for which anybody may vote in the present ballot, and the votes in it that have yet to be shown.
    candidates: CardSet,
    ballot: Secret<BySeat<Option<Card>>>,
    /// The aims that each player has met.
    pub(super) met: BySeat<CardSet>,
    pub(super) lost_votes: BySeat<u8>,
    pub(super) held: u8,
    pub(super) stage: Stage,
    /// The seats in the order of their turns, and how many have had theirs.
    order: BySeat<u8>,
    turns: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Voting,
    Showing,
    /// The player has shown this card, and must say which marked cards meet it.
    Meeting(Card),
}

impl Gameplay for Voting {
    type Rules = VotingRules;

    const MAXIMS: &'static [Maxim<Self>] = super::maxims::MAXIMS;

    const DECISIONS: &'static [&'static str] = &["first ballot", "second ballot", "third ballot", "meet", "use"];
    const SCHOOLING: &'static str = include_str!("schooling.txt");

    fn needs(rules: &VotingRules, setup: &Setup) -> Result<usize, Shortfall> {
        setup.check_hands_last().map(|()| rules.grid().all().count_ones() as usize)
    }

    fn prepare(rules: &VotingRules, setup: &Setup) -> Self {
        Self { aims: Aims::new(rules, &setup.deck), ..Self::default() }
    }

    fn lay_out(&mut self, rules: &VotingRules, table: &mut Table<'_>, _: Option<Card>) {
        self.refill(rules.grid().all(), table);
    }

    fn begin(&mut self, rules: &VotingRules, table: &mut Table<'_>) {
        self.open_ballot(rules, table);
    }

    #[inline(always)]
    fn offer(&self, rules: &VotingRules, table: &mut Table<'_>, moves: &mut Moves) {
        let (hand, deck) = (table.hand(), table.deck());
        match self.stage {
            Stage::Voting => {
                let barred = self.election.barred(table.open.turn, rules).and_then(|cell| self.cards[cell]);
                let candidates = self.candidates;
                moves.offer(
                    if rules.open { Verb::Back } else { Verb::Vote },
                    candidates.preferring(candidates - barred),
                );
            }
            Stage::Showing => {
                moves.offer(Verb::Show, hand.filter(|card| self.is_met(card, rules, deck)));
                if rules.exchange && table.hidden.stock.len() > 0 {
                    moves.others.extend(hand.into_iter().map(|card| Move::Card(Verb::Discard, card)));
                }
                moves.push(Move::Pass);
            }
            Stage::Meeting(aim) => self.ways(aim, rules, deck, &mut |cells| {
                moves.push(Move::Group(Verb::Use, Group { cards: self.cards_at(cells), ..Group::default() }));
            }),
        }
    }

    #[inline]
    fn apply(&mut self, rules: &VotingRules, table: &mut Table<'_>, made: Move) {
        let seat = table.open.turn;
        match made {
            Move::Card(Verb::Vote | Verb::Back, card) => return self.vote(card, rules, table),
            Move::Card(Verb::Show, card) => {
                table.play(card.into());
                self.met[seat] |= card;
                self.stage = Stage::Meeting(card);
                return;
            }
            Move::Card(_, card) => {
                table.fired.note(EXCHANGE);
                table.play(card.into());
                table.open.cleared |= card;
                table.draw(seat, 1);
            }
            Move::Group(_, group) => self.meet(group.cards, rules, table),
            _ => {}
        }
        self.turns += 1;
        self.next_turn(rules, table);
    }

    fn piles(&self, _: &Table<'_>) -> Piles {
        vec![("grid", self.cards.into_iter().flatten().collect()), ("met", self.met.into_iter().flatten().collect())]
    }

    fn tally(&self, _: &VotingRules, _: &Table<'_>, count: &OwnCount, seat: Seat) -> Tally {
        self.count(Own::of(count), seat)
    }

    fn guess(&mut self, table: &Table<'_>, chance: &mut Chance) {
        let others = self.ballot.get_mut(table).iter_mut().enumerate().filter(|&(seat, _)| seat != table.open.turn);
        others.for_each(|(_, vote)| *vote = vote.map(|_| self.candidates.at(chance.below(self.candidates.len()))));
    }

    fn decision(view: &View<'_, Self>) -> usize {
        super::features::decision(view)
    }

    fn appraise(view: &View<'_, Self>, moves: &Moves, appraisal: &mut Appraisal) {
        super::features::appraise(view, moves, appraisal);
    }

    fn is_at_rest(&self) -> bool {
        self.stage == Stage::Showing || self.stage == Stage::Voting && self.turns == 0
    }

    /// Meets an aim whenever one can be met.
    fn novice(view: &View<'_, Self>, moves: &mut Moves, _: &mut Chance) {
        if view.play.stage == Stage::Showing && !moves.cards.is_empty() {
            moves.others.clear();
        }
    }
}

impl Voting {
    #[inline]
    pub(super) fn cards_at(&self, cells: Cells) -> CardSet {
        each_cell(cells).map(|cell| self.cards[cell]).collect()
    }

    /// The place of a card of the grid.
    #[inline]
    pub(super) fn cell_of(&self, card: Card, deck: &Deck) -> usize {
        let suit = deck.face(card).suit().map_or(0, |suit| suit as usize);
        (self.suits[suit] & self.ranks[usize::from(deck.level(card))]).trailing_zeros() as usize
    }

    /// The places whose cards may be voted for at all.
    pub(super) fn standing(&self, rules: &VotingRules) -> Cells {
        rules.grid().all() & if rules.toggles { !0 } else { !self.marked }
    }

    /// Puts new cards at some places, in reading order. Running out of them ends the deal.
    fn refill(&mut self, cells: Cells, table: &mut Table<'_>) {
        self.suits.iter_mut().chain(&mut self.ranks).for_each(|places| *places &= !cells);
        for cell in each_cell(cells) {
            self.cards[cell] = table.hidden.stock.pop();
            let Some((card, suit)) = self.cards[cell].and_then(|card| Some((card, table.deck().face(card).suit()?)))
            else {
                table.open.over = true;
                continue;
            };
            table.open.played |= card;
            self.suits[suit as usize] |= 1 << cell;
            self.ranks[usize::from(table.deck().level(card))] |= 1 << cell;
        }
    }

    fn open_ballot(&mut self, rules: &VotingRules, table: &mut Table<'_>) {
        (self.stage, self.turns, table.open.turn) = (Stage::Voting, 0, table.left_of(table.open.dealer));
        self.candidates = self.cards_at(self.election.candidates(self.standing(rules), rules));
    }

    fn vote(&mut self, card: Card, rules: &VotingRules, table: &mut Table<'_>) {
        let (seat, deck) = (table.open.turn, table.deck());
        self.ballot.get_mut(table)[seat] = Some(card);
        (self.turns, table.open.turn) = (self.turns + 1, table.left_of(seat));
        let all_in = self.turns == table.seats();
        if rules.open || all_in {
            let votes = std::mem::take(self.ballot.get_mut(table));
            for (seat, card) in votes.into_iter().enumerate().filter_map(|(seat, vote)| Some((seat, vote?))) {
                self.election.votes[self.election.counted][seat] = Some(self.cell_of(card, deck) as u8);
            }
        }
        if all_in {
            self.election.count(rules);
            table.fired.note([OPEN, SECOND, THIRD][self.election.counted - 1]);
            if self.election.counted < rules.ballots() {
                self.open_ballot(rules, table)
            } else {
                self.declare(rules, table)
            }
        }
    }

    /// Marks the cards that are elected, and settles the order of turns.
    fn declare(&mut self, rules: &VotingRules, table: &mut Table<'_>) {
        let (elected, seats) = (self.election.elected(rules.wins), table.seats());
        let alike = |red: bool| rules.grid().around(elected & self.of_colour(red)) & self.of_colour(red);
        let spread = if rules.spread { (alike(true) | alike(false)) & !elected & !self.marked } else { 0 };
        table.fired.note(THIRD | RISING | ORDER);
        table.fired.note_if(rules.wins != Wins::Most && elected != self.election.elected(Wins::Most), WINS);
        table.fired.note_if(elected & self.marked != 0, TOGGLES);
        table.fired.note_if(spread != 0, SPREAD);
        self.marked ^= elected | spread;
        let mut lost = BySeat::default();
        for (place, seat) in table.round().enumerate() {
            (self.order[place], lost[seat]) = (seat as u8, self.election.lost_votes(seat, elected, rules));
            self.lost_votes[seat] += lost[seat];
        }
        if rules.lots {
            self.order = table.draw_lots();
        }
        Election::sort(&mut self.order[..seats], &lost, rules.order);
        self.turns = 0;
        self.next_turn(rules, table);
    }

    fn meet(&mut self, cards: CardSet, rules: &VotingRules, table: &mut Table<'_>) {
        let seat = table.open.turn;
        let cells: Cells = cards.into_iter().map(|card| 1 << self.cell_of(card, table.deck())).sum();
        table.fired.note_if(self.used & cells != 0, LASTING);
        if rules.lasting {
            self.used |= cells;
        } else {
            self.marked &= !cells;
        }
        if rules.replace {
            table.fired.note(REPLACE);
            table.open.captured[seat] |= cards;
            self.refill(cells, table);
        }
        table.draw(seat, 1);
        table.open.over |= rules.goal.is_some_and(|goal| self.met[seat].len() >= goal.into());
    }

    fn next_turn(&mut self, rules: &VotingRules, table: &mut Table<'_>) {
        if self.turns < table.seats() {
            (self.stage, table.open.turn) = (Stage::Showing, Seat::from(self.order[self.turns]));
            return;
        }
        self.marked &= !std::mem::take(&mut self.used);
        if self.marked == rules.grid().all() {
            self.marked = 0;
        }
        (self.held, self.election) = (self.held + 1, Election::default());
        table.open.over |= self.held == rules.elections;
        self.open_ballot(rules, table);
    }
}
