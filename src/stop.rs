//! Telling long work that nobody is waiting for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;

/// A signal that ends work in progress. Clones share it, so keep one and give another to the work.
///
/// Each call that takes one looks at it between deals, and once it is given fails with an error that
/// [`is_stopped`](Error::is_stopped).
///
/// ```
/// use hyloe::{Book, Order, Stop};
///
/// let stop = Stop::new();
/// let book = Book::generate_until(&Order::new(1), &stop, |_words| stop.stop());
/// assert!(book.unwrap_err().is_stopped());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop {
    is_given: Arc<AtomicBool>,
    /// The signal of the work that this is a part of.
    outer: Option<Arc<Stop>>,
}

impl Stop {
    /// A signal that has not been given.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the signal, from any thread. It cannot be taken back.
    pub fn stop(&self) {
        self.is_given.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been given.
    pub fn is_stopped(&self) -> bool {
        self.is_given.load(Ordering::Relaxed) || self.outer.as_ref().is_some_and(|outer| outer.is_stopped())
    }

    /// A signal for part of the work. It is given along with this one, and may also be given alone.
    pub(crate) fn for_part(&self) -> Self {
        Self { is_given: Arc::default(), outer: Some(Arc::new(self.clone())) }
    }

    /// What some work came to, unless it was stopped, in which case that means nothing.
    pub(crate) fn unless_stopped<T>(&self, result: Result<T, Error>) -> Result<T, Error> {
        if self.is_stopped() { Err(Error::stopped()) } else { result }
    }
}
