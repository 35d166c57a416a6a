//! Deals a second on one thread, dealing included, for a known game of each family.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use hyloe::{Game, Player, Simulation};

const DEALS: u64 = 5000;
const GAMES: [(&str, &str, u8); 9] = [
    ("trick", "hearts", 4),
    ("climbing", "president", 4),
    ("melding", "rummy", 3),
    ("matching", "crazy-eights", 4),
    ("duel", "gamenian-mended", 2),
    ("placement", "bare-bones", 2),
    ("voting", "tile-election", 4),
    ("fishing", "scopa", 2),
    ("shares", "branch-lines", 3),
];

fn playouts(criterion: &mut Criterion) {
    for (family, name, players) in GAMES {
        let path = format!("{}/examples/games/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let game = Game::from_json(&std::fs::read_to_string(path).unwrap()).unwrap();
        let mut group = criterion.benchmark_group(family);
        group.throughput(Throughput::Elements(DEALS)).sample_size(10);
        for (label, player) in [("random", Player::Random), ("novice", Player::Novice)] {
            let mut simulation = Simulation::new(0);
            (simulation.players, simulation.deals, simulation.bots) = (Some(players), DEALS, vec![player]);
            group.bench_function(label, |bencher| bencher.iter(|| game.simulate(&simulation, None).unwrap()));
        }
    }
}

criterion_group!(benches, playouts);
criterion_main!(benches);
