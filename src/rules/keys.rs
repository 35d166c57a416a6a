//! The keys of a family's `play` section, by name.

use std::fmt::Debug;

use super::Fired;

/// A `play` section whose rules can be listed and taken away. [`keys`] writes this.
pub(crate) trait Keyed {
    type Key: Copy + Debug + 'static;

    /// Each key in the order of the file, with its field's name. One whose rule might never come into play has a bit.
    const KEYS: &'static [(Self::Key, &'static str, Option<Fired>)];

    /// Whether a key has another value than it would if left out.
    fn is_set(&self, key: Self::Key) -> bool;

    fn unset(&mut self, key: Self::Key);

    /// The key that a rule file writes as some word, and its bit.
    fn key(word: &str) -> Option<(Self::Key, Option<Fired>)> {
        Self::KEYS.iter().find(|(_, field, _)| field.replace('_', "-") == word).map(|&(key, _, bit)| (key, bit))
    }

    /// The keys that are set, as a rule file writes them.
    fn words(&self) -> Vec<String> {
        Self::KEYS.iter().filter(|&&(key, ..)| self.is_set(key)).map(|(_, field, _)| field.replace('_', "-")).collect()
    }
}

/// Declares `Key`, with a `Name(field)` for every field of a `play` section, in order. There is room for 24.
///
/// `=> BIT` adds a [`Fired`] bit, which the family notes whenever that rule makes a difference.
macro_rules! keys {
    ($rules:ident: $($name:ident($field:ident) $(=> $bit:ident)?),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Key {
            $($name),*
        }

        $($(pub(super) const $bit: $crate::rules::Fired =
            $crate::rules::Fired::rule($crate::rules::Section::Play, Key::$name as usize);)?)*

        impl $crate::rules::Keyed for $rules {
            type Key = Key;

            const KEYS: &'static [(Key, &'static str, Option<$crate::rules::Fired>)] =
                &[$((Key::$name, stringify!($field), [$(Some($bit),)? None][0])),*];

            fn is_set(&self, key: Key) -> bool {
                // A field that has no key fails to compile here.
                let Self { $($field),* } = Self::default();
                match key {
                    $(Key::$name => self.$field != $field),*
                }
            }

            fn unset(&mut self, key: Key) {
                match key {
                    $(Key::$name => self.$field = Self::default().$field),*
                }
            }
        }
    };
}
pub(crate) use keys;
