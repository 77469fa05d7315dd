//! The techniques that people use.

use crate::Sudoku;
use crate::reason::Reasoning;

impl Reasoning for Sudoku {}
