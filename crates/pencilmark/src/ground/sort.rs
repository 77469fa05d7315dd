//! Sorting that adds little code to the WebAssembly build.
//!
//! The standard sort is compiled anew, at some 4 kB, for every type and key that it is used with.
//! That made a ninth of the module, so there all of them share one sort of indices. The order is
//! the same on every platform.

use std::cmp::Ordering;

const IS_SHARED: bool = cfg!(target_family = "wasm");

pub(crate) trait Sort<T> {
    /// As `sort_unstable`.
    fn order(&mut self)
    where
        T: Ord;

    /// As `sort_by_key`: equals stay in their order.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Sort<T> for [T] {
    #[inline]
    fn order(&mut self)
    where
        T: Ord,
    {
        if IS_SHARED { by_indices(self, T::cmp) } else { self.sort_unstable() }
    }

    #[inline]
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if IS_SHARED { by_indices(self, |a, b| key(a).cmp(&key(b))) } else { self.sort_by_key(key) }
    }
}

fn by_indices<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (place, source) in swaps(items.len(), &|a, b| compare(&items[a], &items[b])) {
        items.swap(place, source);
    }
}

/// The swaps that sort so many items, given how those at two places compare.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..count {
        // Goes round one cycle, and leaves each place as its own source.
        let mut place = start;
        while sources[place] != start && sources[place] != place {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::by_indices;

    #[test]
    fn the_shared_sort_is_the_stable_sort() {
        // Every list of up to six keys below 4.
        for (length, code) in (0..=6).flat_map(|n| (0..1 << (2 * n)).map(move |code| (n, code))) {
            let mut items: Vec<(u32, u32)> =
                (0..length).map(|i| (code >> (2 * i) & 3, i)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|&(key, _)| key);
            by_indices(&mut items, |a, b| a.0.cmp(&b.0));
            assert_eq!(items, expected);
        }
    }
}
