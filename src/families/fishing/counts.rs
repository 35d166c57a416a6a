//! What only a fishing game can count.

use crate::rules::own_counts;

own_counts! {
    /// Catches that left the table bare, other than by a sweeper or, as a rule, the deal's last card.
    Sweeps = "sweeps",
}
