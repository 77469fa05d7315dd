//! The types of constraint that an order names, checked against its board and one another.

use super::recipes::{self, Recipe, Site};
use super::shapes::Shape;
use super::squares::Squares;
use crate::ground::budget::Stopped;
use crate::ground::error::require;
use crate::ground::words::list;
use crate::kinds::variant::constraints::negative::{Negative, Of};
use crate::shared::generate::{Job, Order};
use crate::shared::search::{Learning, Searchable};
use crate::{Budget, Cell, Constraint, Genre, Malformed, Status, Variant};

/// More types than this leave each too little room to be needed.
const MOST_TYPES: usize = 8;
/// The nodes that are spent on finding out whether any grid keeps the rules.
const NODES_TO_REFUTE: u64 = 50_000;

pub(super) struct Types {
    /// In the order of their table.
    pub(super) recipes: Vec<&'static Recipe>,
    /// The rules for the whole board, which the solution must keep.
    pub(super) rules: Vec<Constraint>,
    /// The rules that all marks are given, and the marks that they speak of.
    pub(super) negatives: Vec<(Constraint, &'static Recipe)>,
}

impl Types {
    pub(super) fn new(order: &Order, squares: &Squares) -> Result<Self, Malformed> {
        let signs = (order.genre == Some(Genre::Futoshiki)).then_some("greater");
        let mut recipes = Vec::new();
        for word in order.constraints.iter().map(String::as_str).chain(signs) {
            recipes.extend(recipes::named(word).map_err(|error| Malformed(error.to_string()))?);
        }
        recipes.sort_by_key(|recipe| recipe.name);
        recipes.dedup_by_key(|recipe| recipe.name);
        let count = recipes.len();
        require!(
            count <= MOST_TYPES,
            "{count} types of constraint are past the limit of {MOST_TYPES}"
        );
        recipes.iter().try_for_each(|recipe| require_fit(recipe, squares))?;
        let (rules, negatives) = (rules(&recipes, squares)?, negatives(&recipes)?);
        Ok(Self { recipes, rules, negatives })
    }

    /// Those that are drawn here and there, and may be left out where they are not needed.
    pub(super) fn strewn(&self) -> impl Iterator<Item = &'static Recipe> + Clone {
        let is_strewn = |recipe: &&Recipe| recipe.quota > 0 && !self.is_complete(recipe.name);
        self.recipes.iter().copied().filter(is_strewn)
    }

    /// Whether the puzzle would not be proper without any one of them.
    pub(super) fn are_all_needed(&self, variant: &Variant, job: &mut Job) -> Result<bool, Stopped> {
        for recipe in &self.recipes {
            let others = variant.constraints().iter().filter(|it| it.name() != recipe.name);
            let lesser = Variant::from_checked(variant.square().clone(), others.cloned().collect());
            let status = job.status(&lesser.into(), NODES_TO_REFUTE / 10)?;
            if !matches!(status, Status::Multiple | Status::None) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether all the marks of a type are given.
    fn is_complete(&self, name: &str) -> bool {
        self.negatives.iter().any(|(_, marks)| marks.name == name)
    }
}

fn require_fit(recipe: &Recipe, squares: &Squares) -> Result<(), Malformed> {
    let (name, size, houses) = (recipe.name, squares.size(), squares.blank.houses());
    require!(size > 1, "{name} needs more than one cell");
    require!(name != "disjoint" || !squares.is_jigsaw(), "disjoint needs rectangular boxes");
    require!(name != "regionsum" || houses.has_regions(), "regionsum needs boxes or regions");
    require!(
        name != "entropic" || size.is_multiple_of(3),
        "entropic needs a size that divides by 3"
    );
    Ok(())
}

fn rules(recipes: &[&Recipe], squares: &Squares) -> Result<Vec<Constraint>, Malformed> {
    let (blank, cells) = (&squares.blank, &[] as &[Cell]);
    let site = Site { cells, solution: blank.givens(), houses: blank.houses() };
    let everywhere = recipes.iter().filter(|recipe| recipe.shape == Shape::Everywhere);
    let rules: Vec<Constraint> = everywhere.filter_map(|recipe| (recipe.make)(&site)).collect();
    if !rules.is_empty() && !squares.is_jigsaw() {
        let empty = Variant::new(blank.clone(), rules.clone())?;
        let mut meter = Budget::unlimited().with_nodes(NODES_TO_REFUTE).start();
        let (size, names) = (blank.size(), list(rules.iter().map(Constraint::name)));
        require!(
            empty.search(Learning::Never).next(&mut meter) != Ok(None),
            "no {size}x{size} grid on this board keeps {names}"
        );
    }
    Ok(rules)
}

fn negatives(recipes: &[&'static Recipe]) -> Result<Vec<(Constraint, &'static Recipe)>, Malformed> {
    let find = |name| recipes.iter().copied().find(|recipe| recipe.name == name);
    require!(
        find("difference").and(find("nonconsecutive")).is_none(),
        "nonconsecutive leaves no place for a white dot (difference)"
    );
    if find("negative").is_none() {
        return Ok(Vec::new());
    }
    let marks = [("difference", Of::Difference), ("ratio", Of::Ratio), ("xv", Of::Xv)];
    let negative = |(name, of)| Some((Negative { of, values: None }.into(), find(name)?));
    let negatives: Vec<_> = marks.into_iter().filter_map(negative).collect();
    require!(!negatives.is_empty(), "negative needs marks to speak of: difference, ratio or xv");
    require!(
        negatives.len() == 1 || find("xv").is_none(),
        "negative goes with dots or with xv, since an edge has no room for both"
    );
    Ok(negatives)
}
