//! Sorts short lists. Each use of the standard sort adds about 3 KB to the download.

/// A stable insertion sort, for up to a few thousand items.
#[inline]
pub fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..items.len() {
        let mut at = end;
        while at > 0 && key(&items[at]) < key(&items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}
