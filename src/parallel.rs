//! Work shared among threads, with results that come back in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};

/// Works on the items in parallel and hands each result to `consume` in the items' order, until it breaks.
///
/// What `consume` sees does not depend on the number of threads. Work begun past the break is thrown away.
pub(crate) fn in_order<T: Send, R: Send, B>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    mut consume: impl FnMut(R) -> ControlFlow<B>,
) -> Option<B> {
    if threads <= 1 {
        return items.map(work).try_for_each(consume).break_value();
    }
    let items = Mutex::new(items.enumerate());
    let next_item = || items.lock().ok()?.next();
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(threads);
        for _ in 0..threads {
            let (sender, next_item, work) = (sender.clone(), &next_item, &work);
            scope.spawn(move || {
                while let Some((index, item)) = next_item() {
                    if sender.send((index, work(item))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                if let ControlFlow::Break(value) = consume(result) {
                    return Some(value);
                }
            }
        }
        None
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_arrive_in_order_and_stop_at_a_break() {
        for threads in [1, 2, 7] {
            let mut seen = Vec::new();
            let last = in_order(
                0..,
                threads,
                |item: u64| item * 2,
                |result| {
                    seen.push(result);
                    if result == 200 { ControlFlow::Break("done") } else { ControlFlow::Continue(()) }
                },
            );
            assert_eq!((last, seen), (Some("done"), (0..=100).map(|item| item * 2).collect()));
        }
    }
}
