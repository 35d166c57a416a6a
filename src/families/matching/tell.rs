//! What is said of the rules.

use super::MatchingRules;
use crate::tell::Told;

impl Told for MatchingRules {}
