//! Finds a game for four with an ordinary pack, has novices play it, and prints its entry.

use hyloe::{Error, Format, Game, Order, PackKind, Player, Simulation};

fn main() -> Result<(), Error> {
    let mut order = Order::new(2019);
    (order.filter.players, order.filter.pack) = (Some(4), Some(PackKind::Standard));
    let game = Game::pick(&order)?;

    let mut simulation = Simulation::new(1);
    (simulation.players, simulation.bots) = (Some(4), vec![Player::Novice]);
    let summary = game.simulate(&simulation, None)?;

    println!("{}\nWins by seat among novices: {:?}", game.render(Format::Text)?, summary.wins);
    Ok(())
}
