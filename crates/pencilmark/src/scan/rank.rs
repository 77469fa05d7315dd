//! Typical values, which a few wild ones do not move.

/// The value that this share of them lie below, or 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}
