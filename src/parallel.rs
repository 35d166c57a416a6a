//! Work shared among threads, with results that come back in order.

use std::any::Any;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, mpsc};

const MOST_THREADS: usize = 256;

/// Works on the items in parallel and hands each result to `consume` in the items' order, until it breaks.
///
/// What `consume` sees does not depend on the number of threads. Work begun past the break is thrown away.
/// A panic in the work is passed on, since its result would otherwise be waited for without end.
pub(crate) fn in_order<T, R: Send + 'static, B>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    mut consume: impl FnMut(R) -> ControlFlow<B>,
) -> Option<B> {
    if threads <= 1 {
        return items.map(work).try_for_each(consume).break_value();
    }
    let (items, mut last) = (Mutex::new(items.enumerate()), None);
    let next = || {
        let (index, item) = items.lock().ok()?.next()?;
        Some((index, catch_unwind(AssertUnwindSafe(|| Box::new(work(item)) as Anything))))
    };
    share(threads.min(MOST_THREADS), &next, &mut |result| {
        last = result.downcast().ok().and_then(|result| consume(*result).break_value());
        last.is_some()
    });
    last
}

/// A result, or the cause of a panic. Its type is hidden so that threads and channels are compiled only once.
type Anything = Box<dyn Any + Send>;
type Numbered = (usize, Result<Anything, Anything>);

fn share(threads: usize, next: &(dyn Fn() -> Option<Numbered> + Sync), is_last: &mut dyn FnMut(Anything) -> bool) {
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(threads);
        for _ in 0..threads {
            let sender = sender.clone();
            scope.spawn(move || std::iter::from_fn(next).try_for_each(|result| sender.send(result).ok()));
        }
        drop(sender);
        let (mut early, mut due) = (VecDeque::<Option<Anything>>::new(), 0);
        for (index, result) in results {
            early.resize_with(early.len().max(index - due + 1), || None);
            early[index - due] = Some(result.unwrap_or_else(|panic| resume_unwind(panic)));
            while let Some(result) = early.front_mut().and_then(Option::take) {
                early.pop_front();
                due += 1;
                if is_last(result) {
                    return;
                }
            }
        }
    });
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
