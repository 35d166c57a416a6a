//! What is said of the rules.

use super::TrickRules;
use crate::tell::Told;

impl Told for TrickRules {}
