//! What is said of the rules.

use super::ClimbingRules;
use crate::tell::Told;

impl Told for ClimbingRules {}
