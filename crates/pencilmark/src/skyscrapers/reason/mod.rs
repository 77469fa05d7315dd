//! The techniques that people use.

use crate::Skyscrapers;
use crate::reason::Reasoning;

impl Reasoning for Skyscrapers {}
