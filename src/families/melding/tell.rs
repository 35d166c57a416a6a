//! What is said of the rules.

use super::MeldingRules;
use crate::tell::Told;

impl Told for MeldingRules {}
