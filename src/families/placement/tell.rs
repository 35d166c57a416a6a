//! What is said of the rules.

use super::PlacementRules;
use crate::tell::Told;

impl Told for PlacementRules {}
