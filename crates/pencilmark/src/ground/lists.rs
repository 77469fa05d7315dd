//! Many short lists in one allocation.

/// Lists that are numbered from 0 and stored end to end.
#[derive(Clone)]
pub(crate) struct Lists<T> {
    items: Vec<T>,
    bounds: Vec<u32>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }
}

impl<T: Copy> Lists<T> {
    /// `count` lists, from items that each come with the number of their list.
    pub(crate) fn sorted(count: usize, items: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        // A counting sort. While a list is being filled, its end bound is the place for its next
        // item.
        let mut bounds = vec![0; count + 2];
        items.clone().for_each(|(list, _)| bounds[list + 2] += 1);
        (2..count + 2).for_each(|list| bounds[list] += bounds[list - 1]);
        let total = bounds.pop().unwrap_or(0) as usize;
        let mut sorted = items.clone().next().map_or(Vec::new(), |(_, any)| vec![any; total]);
        items.for_each(|(list, item)| {
            sorted[bounds[list + 1] as usize] = item;
            bounds[list + 1] += 1;
        });
        Self { items: sorted, bounds }
    }

    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.bounds.push(self.items.len() as u32);
    }

    /// Keeps the first `count` lists.
    pub(crate) fn truncate(&mut self, count: usize) {
        self.items.truncate(self.bounds[count] as usize);
        self.bounds.truncate(count + 1);
    }

    pub(crate) fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub(crate) fn get(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[T]> + Clone {
        (0..self.count()).map(|list| self.get(list))
    }
}
