//! What is said of the rules.

use super::VotingRules;
use crate::tell::Told;

impl Told for VotingRules {}
