//! Telling a player's entries from the givens, by how the numbers in one picture differ.

use super::patch::Look;
use super::picture::{Color, brightness};
use super::rank::median;
use super::slot::{DOUBT, SURE, Slot};
use crate::Clue;

/// Inks that are farther apart than this are of two colours.
const INK_GAP: f32 = 42.0;
/// The same for grounds, which a screen draws evenly.
const GROUND_GAP: f32 = 7.0;

/// Fewer numbers than this do not show what is usual.
const FEW: usize = 4;

fn distance(a: Color, b: Color) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
}

fn colourfulness(color: Color) -> f32 {
    distance(color, [brightness(color); 3])
}

/// The ink as it would look on white paper in even light.
fn on_white(look: Look) -> Color {
    [0, 1, 2].map(|channel| 220.0 * (look.ink[channel] + 8.0) / (look.ground[channel] + 8.0))
}

fn filled(slots: &[Slot]) -> impl Iterator<Item = &Slot> + Clone {
    slots.iter().filter(|slot| slot.number() != 0)
}

/// Adds to the network's view of each number how it compares with the others in the picture.
pub(super) fn weigh_handwriting(slots: &mut [Slot]) {
    for weigh in [unlike_print, like_the_pen] {
        let evidence = weigh(slots);
        slots.iter_mut().zip(evidence).for_each(|(slot, more)| slot.entry += more);
    }
    // The puzzle itself was copied out by hand, or is set in a font that looks so.
    let is_all_by_hand = filled(slots).filter(|slot| slot.entry < 0.0).count() < FEW;
    for slot in slots.iter_mut().filter(|it| is_all_by_hand || matches!(it.place, Clue::Edge(..))) {
        slot.entry = -SURE;
    }
}

/// A printed number has the height of the others, and the very shape of those with its value.
fn unlike_print(slots: &[Slot]) -> Vec<f32> {
    let is_print = |slot: &&Slot| slot.entry < -3.0 && matches!(slot.place, Clue::Given(_));
    let printed = Vec::from_iter(filled(slots).filter(is_print));
    let nearest_twin = |slot: &Slot| {
        let twins =
            printed.iter().filter(|it| it.number() == slot.number() && it.place != slot.place);
        twins.map(|twin| twin.glyph.unlikeness(&slot.glyph)).reduce(f32::min)
    };
    let usual = median(printed.iter().filter_map(|slot| nearest_twin(slot))) + 0.004;
    let height = median(printed.iter().map(|slot| slot.glyph.spread)).max(1.0);
    let evidence = |slot: &Slot| match nearest_twin(slot) {
        _ if printed.len() < FEW => 0.0,
        Some(unlikeness) => (4.0 * ((unlikeness / usual).max(0.0).sqrt() - 2.0)).clamp(-5.0, 6.0),
        None => (20.0 * ((slot.glyph.spread / height - 1.0).abs() - 0.15)).clamp(-2.0, 3.0),
    };
    slots.iter().map(evidence).collect()
}

fn like_the_pen(slots: &[Slot]) -> Vec<f32> {
    let traits = |slot: &Slot| {
        let ink = on_white(slot.look);
        [brightness(ink), ink[0] - ink[1], ink[2] - ink[1]]
    };
    let typical = |side: f32| {
        let sure = Vec::from_iter(filled(slots).filter(|it| it.entry * side > DOUBT).map(traits));
        let middle = [0, 1, 2].map(|at| median(sure.iter().map(|it| it[at])));
        let spread = [0, 1, 2].map(|at| median(sure.iter().map(|it| (it[at] - middle[at]).abs())));
        (sure.len(), middle, spread)
    };
    let ((_, print, print_spread), (written, pen, pen_spread)) = (typical(-1.0), typical(1.0));
    let evidence = |seen: [f32; 3]| {
        let toward_pen = |at: usize| {
            let spread = [5.0, 3.0, 3.0][at] + print_spread[at] + pen_spread[at];
            2.0 * ((seen[at] - print[at]).abs() - (seen[at] - pen[at]).abs()) / spread
        };
        match written {
            // Most pictures have no handwriting at all.
            ..FEW => written as f32 - 5.0,
            // A shadow's edge changes how dark ink looks more than its hue.
            _ => {
                toward_pen(0).clamp(-3.0, 3.0) + (toward_pen(1) + toward_pen(2)).clamp(-10.0, 10.0)
            }
        }
    };
    slots.iter().map(traits).map(evidence).collect()
}

/// The ways in which an app may have set entries apart among the printed numbers, the likeliest
/// first. Highlights look much the same, so only a way that leaves a proper puzzle is believed.
pub(super) fn separations(slots: &[Slot]) -> Vec<Vec<Slot>> {
    let separated = |entry: &dyn Fn(&Slot) -> f32| {
        let part = |slot: &Slot| match slot.place {
            Clue::Given(_) => Slot { entry: slot.entry.max(entry(slot)), ..slot.clone() },
            _ => slot.clone(),
        };
        Vec::from_iter(slots.iter().map(part))
    };
    let by_ink = inks(slots).into_iter().map(|givens| {
        separated(&|slot| {
            let gap = givens.iter().map(|&it| ink_gap(it, slot.look)).fold(f32::MAX, f32::min);
            if slot.number() == 0 || gap < INK_GAP {
                -SURE
            } else {
                (gap / INK_GAP - 0.9) * 2.0 * DOUBT
            }
        })
    });
    let by_ground = ground_of_givens(slots).map(|ground| {
        // A few cells on another ground may only be lit up.
        let others = filled(slots).filter(|it| distance(it.look.ground, ground) >= GROUND_GAP);
        let entry = others.count() as f32 / 2.0;
        separated(&|slot| match slot.look.ground {
            seen if slot.number() == 0 || distance(seen, ground) < GROUND_GAP => -SURE,
            // The highlight on the picked cell hides which it is.
            seen if colourfulness(seen) > colourfulness(ground) + 30.0 => DOUBT / 2.0,
            _ => entry,
        })
    });
    by_ink.chain(by_ground).collect()
}

/// A shadow changes the ink with its ground, and a highlight changes the ground alone. A thin
/// stroke looks paler than a thick one, so brightness counts for less than hue.
fn ink_gap(a: Look, b: Look) -> f32 {
    let gap = |a: Color, b: Color| {
        let paler = brightness(a) - brightness(b);
        distance(a, b.map(|channel| channel + 0.6 * paler))
    };
    gap(a.ink, b.ink).min(gap(on_white(a), on_white(b)))
}

/// The printed numbers by their ink, the plainest ink first. There are none if all are alike.
fn inks(slots: &[Slot]) -> Vec<Vec<Look>> {
    let mut inks: Vec<Vec<Look>> = Vec::new();
    for look in slots.iter().filter(|slot| slot.given() != 0).map(|slot| slot.look) {
        let is_near = |ink: &mut Vec<Look>| ink.iter().any(|&it| ink_gap(it, look) < INK_GAP);
        let joined = inks.extract_if(.., is_near).flatten().chain([look]).collect();
        inks.push(joined);
    }
    let plainness = |ink: &[Look]| {
        median(ink.iter().map(|it| 100.0 * it.strength.min(1.0) - colourfulness(it.ink)))
    };
    inks.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
    if inks.len() > 1 { inks } else { Vec::new() }
}

/// A tint that many numbers stand on, and no empty cell.
fn ground_of_givens(slots: &[Slot]) -> Option<Color> {
    let on = |ground| slots.iter().filter(move |it| distance(it.look.ground, ground) < GROUND_GAP);
    let is_of_givens = |&ground: &Color| {
        let count = on(ground).count();
        on(ground).all(|slot| slot.number() != 0)
            && (slots.len() / 5..slots.len() * 2 / 3).contains(&count)
    };
    let grounds = filled(slots).map(|slot| slot.look.ground).filter(is_of_givens);
    grounds.min_by(|&a, &b| brightness(a).total_cmp(&brightness(b)))
}
