//! Work shared among threads, with results that come back in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, mpsc};

const MOST_THREADS: usize = 256;

/// Works on the items in parallel and hands each result to `consume` in the items' order, until it breaks.
///
/// What `consume` sees does not depend on the number of threads. Work begun past the break is thrown away.
/// A panic in the work is passed on, since its result would otherwise be waited for without end.
pub(crate) fn in_order<T: Send, R: Send, B>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    mut consume: impl FnMut(R) -> ControlFlow<B>,
) -> Option<B> {
    if threads <= 1 {
        return items.map(work).try_for_each(consume).break_value();
    }
    let threads = threads.min(MOST_THREADS);
    let items = Mutex::new(items.enumerate());
    let next_item = || items.lock().ok()?.next();
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(threads);
        for _ in 0..threads {
            let (sender, next_item, work) = (sender.clone(), &next_item, &work);
            scope.spawn(move || {
                while let Some((index, item)) = next_item() {
                    if sender.send((index, catch_unwind(AssertUnwindSafe(|| work(item))))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result.unwrap_or_else(|panic| resume_unwind(panic)));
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
    #[should_panic(expected = "the third")]
    fn a_panic_in_endless_work_is_passed_on() {
        in_order(0.., 2, |item: u64| assert_ne!(item, 3, "the third"), |()| ControlFlow::<()>::Continue(()));
    }

    #[test]
    fn results_arrive_in_order_and_stop_at_a_break() {
        for threads in [1, 2, 7, usize::MAX] {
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
