//! What is said of the rules.

use super::DuelRules;
use crate::tell::Told;

impl Told for DuelRules {}
