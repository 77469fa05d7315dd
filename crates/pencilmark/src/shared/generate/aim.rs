//! How hard a puzzle is to be.

use std::ops::RangeInclusive;

use super::{Bounds, Order};
use crate::ground::error::require;
use crate::shared::reason::Hardest;
use crate::{Level, Malformed, Rating, Technique};

/// An order for an extreme puzzle accepts ratings up to this many tenths above its lowest. Beyond
/// that, rating one draft can take minutes.
const HEADROOM: u8 = 14;

/// An order for an effort and no difficulty gets nothing harder than this. Effort needs a rating.
const TOP_OF_EXPERT: Rating = Rating::from_tenths(74);

/// The ratings, in tenths, that each technique can have in the puzzles that were ordered.
type Spans<'a> = &'a dyn Fn(Technique) -> Option<RangeInclusive<u8>>;

/// The difficulty that an order asks for, with its level, rating and technique combined, and the
/// givens and the effort.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    /// The lowest rating that is accepted.
    pub(crate) floor: Rating,
    /// The highest rating that is accepted. If there is none, drafts are not rated.
    pub(crate) ceiling: Option<Rating>,
    /// The technique that the hardest step must have.
    hardest: Option<Technique>,
    /// A technique that some step must have.
    pub(crate) practised: Option<Technique>,
    pub(crate) givens: Option<Bounds>,
    pub(crate) effort: Option<Bounds>,
    /// The givens that suit a level which is asked for alone. A draft may fall short of them.
    usual_givens: Option<Bounds>,
    is_free: bool,
}

impl Aim {
    /// `ceiling` applies if the order asks for no difficulty.
    pub(crate) fn new(
        order: &Order,
        spans: Spans,
        ceiling: Option<Rating>,
    ) -> Result<Self, Malformed> {
        let Order { givens, effort, .. } = *order;
        let mut aim = Self {
            floor: Rating::default(),
            ceiling: ceiling.or(effort.map(|_| TOP_OF_EXPERT)),
            hardest: None,
            practised: None,
            givens,
            effort,
            usual_givens: None,
            is_free: givens.is_none() && effort.is_none(),
        };
        let mut range = asked(order, spans)?;
        if let Some(technique) = order.technique {
            range = Some(aim.add_technique(technique, range, order, spans)?);
        }
        if let Some((floor, ceiling)) = range.map(RangeInclusive::into_inner) {
            let enough = floor.max(*tenths(Level::Extreme).start()).saturating_add(HEADROOM);
            aim.floor = Rating::from_tenths(floor);
            aim.ceiling = Some(Rating::from_tenths(ceiling.min(enough)));
            aim.is_free = false;
        }
        Ok(aim)
    }

    /// The same with the givens that suit the order's level, if it asks for nothing else.
    pub(crate) fn with_usual_givens(self, order: &Order, usual: Option<Bounds>) -> Self {
        let is_alone = order.rating.is_none() && order.technique.is_none() && self.effort.is_none();
        Self { usual_givens: usual.filter(|_| is_alone), ..self }
    }

    /// The numbers of givens up to which a draft is filled.
    pub(crate) fn padding(&self) -> Option<Bounds> {
        self.givens.or(self.usual_givens)
    }

    /// Adds the demand for a technique, and returns the ratings that are still possible.
    fn add_technique(
        &mut self,
        technique: Technique,
        range: Option<RangeInclusive<u8>>,
        order: &Order,
        spans: Spans,
    ) -> Result<RangeInclusive<u8>, Malformed> {
        let kind = order.name();
        require!(
            order.maker().techniques().contains(&technique),
            "{kind} has no technique {technique}"
        );
        let Some(span) = spans(technique) else {
            return Err(Malformed(format!("{technique} does not apply to this variant of {kind}")));
        };
        let easiest = Rating::from_tenths(*span.start());
        let is_easy = easiest.level() == Level::Easy;
        let range = range.unwrap_or(match is_easy {
            true => tenths(Level::Easy),
            // The rating scale lacks it, and does the same work with chains that it rates higher.
            false if technique.is_modern => *span.start()..=span.start() + 2 * HEADROOM,
            false => span.clone(),
        });
        require!(
            span.start() <= range.end(),
            "{technique} is rated {easiest} ({}) or more, which is harder than was asked for",
            easiest.level()
        );
        let shared = overlap(&range, &span);
        if is_easy || technique.is_modern || shared.is_empty() {
            self.practised = Some(technique);
            return Ok(range);
        }
        self.hardest = Some(technique);
        Ok(shared)
    }

    /// Text that identifies the aim, to be mixed into the seed. It is empty if the aim is free.
    pub(crate) fn label(&self) -> String {
        let technique = self.hardest.or(self.practised).map_or("", Technique::name);
        let ceiling = self.ceiling.filter(|_| !self.is_free);
        let parts = [
            ceiling.map(|ceiling| format!("{}-{ceiling} {technique}", self.floor)),
            self.givens.map(|givens| format!("givens {givens}")),
            self.effort.map(|effort| format!("effort {effort}")),
        ];
        parts.into_iter().flatten().collect()
    }

    /// Whether the order asks for no difficulty, givens or effort at all.
    pub(crate) fn is_free(&self) -> bool {
        self.is_free
    }

    /// Whether a puzzle with this hardest step meets the aim. The caller has checked the ceiling.
    pub(crate) fn is_reached_by(&self, hardest: Hardest) -> bool {
        let (rating, technique) = hardest.unzip();
        rating.unwrap_or_default() >= self.floor
            && self.hardest.is_none_or(|wanted| technique == Some(wanted))
    }
}

/// The ratings that fit both the order's level and its range, or `None` if it gives neither.
fn asked(order: &Order, spans: Spans) -> Result<Option<RangeInclusive<u8>>, Malformed> {
    let Some((low, high)) = order.rating.clone().map(RangeInclusive::into_inner) else {
        return Ok(order.level.map(tenths));
    };
    require!(low <= high, "the rating {low}-{high} runs backward");
    let mut range = low.tenths()..=high.tenths();
    if let Some(level) = order.level {
        range = overlap(&range, &tenths(level));
        require!(!range.is_empty(), "no rating from {low} to {high} is {level}");
    }
    let kind = order.name();
    let rated = order.maker().techniques().iter().filter(|technique| !technique.is_modern);
    let mut possible = rated.filter_map(|&technique| spans(technique));
    require!(
        possible.any(|span| !overlap(&span, &range).is_empty()),
        "no technique for this {kind} is rated from {low} to {high}"
    );
    Ok(Some(range))
}

fn overlap(a: &RangeInclusive<u8>, b: &RangeInclusive<u8>) -> RangeInclusive<u8> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

fn tenths(level: Level) -> RangeInclusive<u8> {
    let mut within = (0..=u8::MAX).filter(|&tenths| Rating::from_tenths(tenths).level() == level);
    within.next().unwrap_or(0)..=within.next_back().unwrap_or(0)
}
