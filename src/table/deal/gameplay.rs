//! What the table needs of a family in order to play it.

use std::fmt::Debug;

use crate::cards::{Card, CardSet, Chance, Pile};
use crate::rules::OwnCount;
use crate::table::{Appraisal, Deal, Lazy, Maxim, Move, Moves, Players, Seat, Setup, Shortfall, Table, Tally, View};

/// Named piles of cards, each from the top down.
pub(crate) type Piles = Vec<(&'static str, Vec<Card>)>;

/// A family's way of play. The value is the play in progress, which bots see but for each [`Secret`](crate::table::Secret).
pub(crate) trait Gameplay: Copy + Default + Debug + Send + Sync + 'static {
    /// The `play` section of a rule file.
    type Rules: Send + Sync;

    /// The habits that a practised player may have, those that override others first.
    const MAXIMS: &'static [Maxim<Self>];

    /// More of them, which only advice may use. Practised players and experts do without, so no verdict depends on these.
    const TIPS: &'static [Maxim<Self>] = &[];

    /// The maxims that only count the score as it stands, where the family's moves cannot be foreseen.
    const COUNTING: &'static [&'static str] = &[];

    /// The general advice is two lists of maxims and tips, each in order of precedence, which `bases` in
    /// `templates/words/entry.json` puts in words. The first ends with a count of the score.
    const RECKONING: &'static [&'static str] = &["pick-for-the-score", "play-for-the-score"];
    /// The second settles what that leaves open.
    const SENSE: &'static [&'static str] = &[];

    /// Ways of playing without thought, which the playtest tries against the expert.
    const RUTS: &'static [Lazy<Self>] = &[];

    /// The kinds of decision that the play has, each of which an expert learns apart.
    const DECISIONS: &'static [&'static str] = &["play"];

    /// What an expert knows before it meets a game, from many of the family. See [`Weights`](crate::table::Weights).
    const SCHOOLING: &'static str = "";

    /// How many cards the layout takes from the pack, or why these hands cannot be played.
    fn needs(_rules: &Self::Rules, setup: &Setup) -> Result<usize, Shortfall> {
        setup.check_hands_last().map(|()| 0)
    }

    /// Works out, once for all deals, whatever follows from the rules alone.
    fn prepare(_rules: &Self::Rules, _setup: &Setup) -> Self {
        Self::default()
    }

    /// Sets out the table once the hands are dealt. `last` is the last card dealt to the dealer.
    fn lay_out(&mut self, _rules: &Self::Rules, _table: &mut Table<'_>, _last: Option<Card>) {}

    /// Starts the play, once any steps before it are over. It is the turn of whoever is first.
    fn begin(&mut self, _rules: &Self::Rules, _table: &mut Table<'_>) {}

    fn offer(&self, rules: &Self::Rules, table: &mut Table<'_>, moves: &mut Moves);

    /// Makes a legal move, and passes the turn or ends the deal if that is due.
    fn apply(&mut self, rules: &Self::Rules, table: &mut Table<'_>, made: Move);

    /// Plays on for as long as the family has a quicker way than `offer` and `apply`. It must come to the same.
    fn play_on(_deal: &mut Deal<'_, Self>, _players: &mut Players<'_>) {}

    /// The cards that the family holds outside the table's own places.
    fn piles(&self, table: &Table<'_>) -> Piles;

    /// What a player has for one of the family's own counts.
    fn tally(&self, _rules: &Self::Rules, _table: &Table<'_>, _count: &OwnCount, _seat: Seat) -> Tally {
        Tally::Number(0)
    }

    /// Gives a player a trick, which may count as several.
    fn capture(&mut self, table: &mut Table<'_>, seat: Seat, cards: CardSet, counts_as: u8) {
        table.capture(seat, cards, counts_as);
    }

    /// The cards that the family holds face down.
    fn face_down(&self, _table: &Table<'_>) -> CardSet {
        CardSet::EMPTY
    }

    /// Replaces those of them that a player has not `seen` with as many from a shuffled pile.
    fn redeal(&mut self, _table: &Table<'_>, _seen: CardSet, _unseen: &mut Pile) {}

    /// Replaces the secrets that are not cards, as far as the player whose turn it is does not know them.
    fn guess(&mut self, _table: &Table<'_>, _chance: &mut Chance) {}

    /// Whether a trick or a turn is about to begin, so that an example could start here.
    fn is_at_rest(&self) -> bool;

    /// Whether a player can tell what any move would do to the score, by making it on a table with the secrets wiped off.
    fn is_foreseeable(_rules: &Self::Rules) -> bool {
        false
    }

    /// The place in [`Self::DECISIONS`] of the one that is to be made.
    fn decision(_view: &View<'_, Self>) -> usize {
        0
    }

    /// Describes a turn of play and each of its moves to the expert. With no figures, it can only weigh its habits.
    fn appraise(_view: &View<'_, Self>, moves: &Moves, appraisal: &mut Appraisal) {
        appraisal.position([]);
        moves.iter().for_each(|_| appraisal.row([]));
    }

    /// Drops the blunders, if other moves are left: those that anybody who had read the score would see to be wrong.
    ///
    /// It is asked before play too, and of every player but the random one.
    fn take_care(_view: &View<'_, Self>, _moves: &mut Moves) {}

    /// Narrows the moves of play to those that a novice would consider.
    fn novice(_view: &View<'_, Self>, _moves: &mut Moves, _chance: &mut Chance) {}
}
