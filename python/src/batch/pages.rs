//! Memory for long columns. On easy puzzles, faulting it in takes as long as solving them.

/// Makes room for `more` items at once, in huge pages where the system has them. If there is no
/// such room, the column grows as it fills.
pub(super) fn reserve<T>(column: &mut Vec<T>, more: usize) {
    if column.try_reserve_exact(more).is_ok() {
        #[cfg(target_os = "linux")]
        advise_huge(column.spare_capacity_mut());
    }
}

#[cfg(target_os = "linux")]
fn advise_huge<T>(memory: &mut [T]) {
    const HUGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let before = start.align_offset(HUGE);
    let length = size_of_val(memory).saturating_sub(before) / HUGE * HUGE;
    if length > 0 {
        // SAFETY: the range lies within `memory`, and this advice never changes its contents.
        unsafe { libc::madvise(start.add(before).cast(), length, libc::MADV_HUGEPAGE) };
    }
}
