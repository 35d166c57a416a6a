//! Why a value is not what its place in the file calls for.

use std::fmt;

use serde::de::{self, Expected, Unexpected};
use serde_json::{Number, Value};

use super::{Place, Step};

/// It is boxed because every step of reading every type returns it.
pub(crate) type Misread = Box<Mistake>;

#[derive(Debug, PartialEq)]
pub(crate) struct Mistake {
    pub(crate) place: Place,
    pub(crate) found: Found,
    pub(crate) fault: Fault,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Fault {
    /// A value of another kind belongs here.
    Wrong(Wanted),
    OutOfRange {
        least: i128,
        most: i128,
    },
    Length {
        least: usize,
        most: usize,
    },
    /// These are the keys that are known here.
    UnknownKey(&'static [&'static str]),
    UnknownWord(&'static [&'static str]),
    MissingKey(&'static str),
    /// A word that needs a value stands by itself.
    Bare,
    /// Braces that should hold one rule hold none, or several.
    NotOneRule,
    /// A value that may take several forms has none of them. They are described, if the type says what they are.
    Formless(Option<String>),
    /// A type that reads itself has refused the value, in a sentence of its own.
    Refused(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wanted {
    WholeNumber,
    Number,
    Truth,
    Text,
    List,
    Braces,
    /// One of these words, alone or heading its value.
    Word(&'static [&'static str]),
    Nothing,
}

/// What the file has, as far as a message needs to know.
#[derive(Debug, PartialEq)]
pub(crate) enum Found {
    /// The reader has yet to say.
    Unseen,
    Null,
    Truth(bool),
    Number(Number),
    Text(String),
    Key(String),
    List,
    Braces,
}

impl From<&Value> for Found {
    fn from(value: &Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(truth) => Self::Truth(*truth),
            Value::Number(number) => Self::Number(number.clone()),
            Value::String(text) => Self::Text(text.clone()),
            Value::Array(_) => Self::List,
            Value::Object(_) => Self::Braces,
        }
    }
}

impl From<Unexpected<'_>> for Found {
    fn from(unexpected: Unexpected<'_>) -> Self {
        match unexpected {
            Unexpected::Unit => Self::Null,
            Unexpected::Bool(truth) => Self::Truth(truth),
            Unexpected::Unsigned(number) => Self::Number(number.into()),
            Unexpected::Signed(number) => Self::Number(number.into()),
            Unexpected::Float(number) => Self::from(&Value::from(number)),
            Unexpected::Str(text) => Self::Text(text.to_owned()),
            Unexpected::Seq => Self::List,
            Unexpected::Map => Self::Braces,
            _ => Self::Unseen,
        }
    }
}

impl Fault {
    #[inline(never)]
    fn with(self, found: Found) -> Misread {
        Box::new(Mistake { place: Place::default(), found, fault: self })
    }
}

impl From<Fault> for Misread {
    fn from(fault: Fault) -> Self {
        fault.with(Found::Unseen)
    }
}

impl Mistake {
    /// Notes the value that was being read, unless something inside it is to blame.
    #[inline(never)]
    pub(crate) fn about(mut self: Box<Self>, value: &Value) -> Misread {
        if self.found == Found::Unseen {
            self.found = value.into();
        }
        self
    }

    #[inline(never)]
    pub(crate) fn under(mut self: Box<Self>, step: Step) -> Misread {
        self.place = self.place.under(step);
        self
    }

    /// The place of the very thing at fault, which may be a key inside the place that is named.
    pub(crate) fn spot(&self) -> Place {
        let key = if let Found::Key(key) = &self.found { Some(Step::Key(key.clone())) } else { None };
        Place(self.place.0.iter().cloned().chain(key).collect())
    }

    /// Takes a type's own complaint as a whole sentence, and not as a list of its forms.
    #[inline(never)]
    pub(super) fn in_own_words(self: Box<Self>) -> Misread {
        match self.fault {
            Fault::Formless(Some(why)) if self.found == Found::Unseen => Fault::Refused(why).into(),
            _ => self,
        }
    }
}

#[inline(never)]
fn formless(found: Found, forms: &dyn fmt::Display) -> Misread {
    Fault::Formless(Some(forms.to_string())).with(found)
}

impl de::Error for Misread {
    /// This is how a type with an untagged form gives its `expecting`.
    fn custom<T: fmt::Display>(forms: T) -> Self {
        formless(Found::Unseen, &forms)
    }

    fn invalid_type(found: Unexpected<'_>, forms: &dyn Expected) -> Self {
        if found == Unexpected::UnitVariant { Fault::Bare.into() } else { formless(found.into(), &forms) }
    }

    fn invalid_value(found: Unexpected<'_>, forms: &dyn Expected) -> Self {
        if found == Unexpected::Map { Fault::NotOneRule.into() } else { formless(found.into(), &forms) }
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Fault::Formless(None).into()
    }

    #[inline(never)]
    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Fault::UnknownWord(known).with(Found::Text(word.to_owned()))
    }

    #[inline(never)]
    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Fault::UnknownKey(known).with(Found::Key(key.to_owned()))
    }

    #[inline(never)]
    fn missing_field(key: &'static str) -> Self {
        Fault::MissingKey(key).into()
    }

    fn duplicate_field(_: &'static str) -> Self {
        Fault::Formless(None).into()
    }
}

impl std::error::Error for Mistake {}
