//! Small jobs on plain values.

use std::cmp::Ordering;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) fn has_repeats<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().any(|(index, item)| items[..index].contains(item))
}

/// A stable sort. The library's is large, and would otherwise be compiled afresh for every place that calls it.
pub(crate) fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let unsorted = items.to_vec();
    let order = order(items.len(), &|one, other| compare(&unsorted[one], &unsorted[other]));
    items.iter_mut().zip(order).for_each(|(item, from)| item.clone_from(&unsorted[from]));
}

/// The same, by a key that is worked out once for each item.
pub(crate) fn sort_by_key<T: Clone, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let (unsorted, keys) = (items.to_vec(), Vec::from_iter(items.iter().map(key)));
    let order = order(items.len(), &|one, other| keys[one].cmp(&keys[other]));
    items.iter_mut().zip(order).for_each(|(item, from)| item.clone_from(&unsorted[from]));
}

fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..length);
    order.sort_by(|&one, &other| compare(one, other));
    order
}
