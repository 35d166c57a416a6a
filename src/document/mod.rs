//! The book as a typed document.
