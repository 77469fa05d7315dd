//! The techniques that people use.

use crate::Hitori;
use crate::reason::Reasoning;

impl Reasoning for Hitori {}
