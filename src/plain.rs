//! Small jobs on plain values.

use std::cmp::Ordering;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) fn has_repeats<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().any(|(index, item)| items[..index].contains(item))
}

/// A stable sort. The library's is large, and would otherwise be compiled afresh for every place that calls it.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let order = order(items.len(), &|one, other| compare(&items[one], &items[other]));
    arrange(order, &mut |one, other| items.swap(one, other));
}

/// The same, by a key that is worked out once for each item.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    let order = order(items.len(), &|one, other| keys[one].cmp(&keys[other]));
    arrange(order, &mut |one, other| items.swap(one, other));
}

/// The same for a handful of items, with no allocation.
#[inline]
pub(crate) fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for mut place in 1..items.len() {
        while place > 0 && key(&items[place]) < key(&items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..length);
    order.sort_by(|&one, &other| compare(one, other));
    order
}

/// Brings to each place the item from the place that `order` gives for it, one cycle at a time.
#[inline(never)]
fn arrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        loop {
            let from = std::mem::replace(&mut order[place], place);
            if from == start {
                break;
            }
            swap(place, from);
            place = from;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Chance;

    #[test]
    fn each_sort_agrees_with_the_librarys_and_keeps_equals_in_order() {
        let mut chance = Chance::new(1, "sorts");
        for length in 0..60 {
            let mut lists = [(); 4].map(|()| Vec::new());
            for place in 0..length {
                let key = chance.below(8);
                lists.iter_mut().for_each(|list| list.push((key, place)));
            }
            lists[0].sort_by_key(|it| it.0);
            sort_by(&mut lists[1], |one, other| one.0.cmp(&other.0));
            sort_by_key(&mut lists[2], |it| it.0);
            sort_few(&mut lists[3], |it| it.0);
            assert!(lists.iter().all(|list| *list == lists[0]), "{lists:?}");
        }
    }
}
