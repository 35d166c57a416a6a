//! Work shared among threads, with results that come back in order.

use std::any::Any;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};

const MOST_THREADS: usize = 256;

/// Works on the items in parallel and hands each result to `consume` in the items' order, until it breaks.
pub(crate) fn in_order<T: Send + 'static, R: Send + 'static, B>(
    mut items: impl Iterator<Item = T>,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    mut consume: impl FnMut(R) -> ControlFlow<B>,
) -> Option<B> {
    let ahead = 4 * threads.clamp(1, MOST_THREADS);
    steered(&mut items, ahead, threads, Iterator::next, work, |_, result| consume(result))
}

/// The same, where each item may depend on earlier results. It is asked for when fewer than `ahead` are out.
///
/// What `next` and `consume` see does not depend on the number of threads. Work begun past the break is thrown away.
/// A panic in the work is passed on, since its result would otherwise be waited for without end.
pub(crate) fn steered<S, T: Send + 'static, R: Send + 'static, B>(
    state: &mut S,
    ahead: usize,
    threads: usize,
    mut next: impl FnMut(&mut S) -> Option<T>,
    work: impl Fn(T) -> R + Sync,
    mut consume: impl FnMut(&mut S, R) -> ControlFlow<B>,
) -> Option<B> {
    let work = |item: Anything| item.downcast().map_or_else(|item| item, |item| Box::new(work(*item)) as Anything);
    let mut last = None;
    share(threads.min(ahead).min(MOST_THREADS), &work, &mut |queue| {
        while last.is_none() {
            while queue.len() < ahead
                && let Some(item) = next(state)
            {
                queue.push(Box::new(item));
            }
            let Some(Ok(result)) = queue.pop().map(Anything::downcast) else { return };
            last = consume(state, *result).break_value();
        }
    });
    last
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Does two jobs, at once if a thread can be spared, and gives the result of the first.
pub(crate) fn beside<R: Send>(at_once: bool, first: impl FnOnce() -> R + Send, second: impl FnOnce()) -> R {
    if !at_once {
        second();
        return first();
    }
    std::thread::scope(|scope| {
        let first = scope.spawn(first);
        second();
        first.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

/// An item, a result, or the cause of a panic. Its type is hidden so that threads and channels are compiled only once.
type Anything = Box<dyn Any + Send>;
type Work<'w> = &'w (dyn Fn(Anything) -> Anything + Sync);
type Job = (Anything, mpsc::Sender<Result<Anything, Anything>>);

/// Items go in at one end, and their results come out at the other.
enum Queue<'w> {
    /// An item is worked on only when its result is wanted.
    Alone(Work<'w>, VecDeque<Anything>),
    Shared(mpsc::Sender<Job>, VecDeque<mpsc::Receiver<Result<Anything, Anything>>>),
}

impl Queue<'_> {
    fn len(&self) -> usize {
        match self {
            Self::Alone(_, items) => items.len(),
            Self::Shared(_, results) => results.len(),
        }
    }

    fn push(&mut self, item: Anything) {
        match self {
            Self::Alone(_, items) => items.push_back(item),
            Self::Shared(jobs, results) => {
                let (sender, result) = mpsc::channel();
                _ = jobs.send((item, sender));
                results.push_back(result);
            }
        }
    }

    fn pop(&mut self) -> Option<Anything> {
        match self {
            Self::Alone(work, items) => items.pop_front().map(work),
            Self::Shared(_, results) => {
                Some(results.pop_front()?.recv().ok()?.unwrap_or_else(|panic| resume_unwind(panic)))
            }
        }
    }
}

fn share(threads: usize, work: Work<'_>, steer: &mut dyn FnMut(&mut Queue<'_>)) {
    if threads <= 1 {
        return steer(&mut Queue::Alone(work, VecDeque::new()));
    }
    let (sender, jobs) = mpsc::channel::<Job>();
    let (jobs, is_over) = (Mutex::new(jobs), AtomicBool::new(false));
    let take = || jobs.lock().ok()?.recv().ok().filter(|_| !is_over.load(Ordering::Relaxed));
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((item, result)) = take() {
                    _ = result.send(catch_unwind(AssertUnwindSafe(|| work(item))));
                }
            });
        }
        steer(&mut Queue::Shared(sender, VecDeque::new()));
        is_over.store(true, Ordering::Relaxed);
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
    fn an_item_knows_the_same_results_on_any_number_of_threads() {
        for threads in [1, 2, 7] {
            let mut seen = Vec::<usize>::new();
            let consume = |seen: &mut Vec<usize>, known| {
                seen.push(known);
                if seen.len() == 7 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            steered(&mut seen, 3, threads, |seen| Some(seen.len()), |known| known, consume);
            assert_eq!(seen, [0, 0, 0, 1, 2, 3, 4]);
        }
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
