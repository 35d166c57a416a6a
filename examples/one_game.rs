//! Finds a game for four with an ordinary pack, has novices play it, and prints its entry.

use hyloe::{Error, Filter, Format, Game, PackKind, Player, Simulation};

fn main() -> Result<(), Error> {
    let mut filter = Filter::default();
    (filter.players, filter.pack) = (Some(4), Some(PackKind::Standard));
    let game = Game::pick(2019, &filter, 1)?;

    let mut simulation = Simulation::new(4);
    simulation.bots = vec![Player::Novice];
    let summary = game.simulate(&simulation, None)?;

    println!("{}\nWins by seat among novices: {:?}", game.render(Format::Text)?, summary.wins);
    Ok(())
}
