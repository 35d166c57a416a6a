//! Putting statements into words, in the terms of one game.

use tera::{Context, Map, Value};

use super::filters::{join, text};
use super::{Nouns, Templates};
use crate::Error;
use crate::book::lore::Jargon;
use crate::cards::{Rank, Suit};
use crate::game::Game;
use crate::rules::Class;
use crate::tell::{self, Slot, Statement, Telling};

/// What any sentence may use without having a slot for it.
#[derive(Clone, Copy)]
pub(super) enum Given {
    Text(for<'w> fn(&'w Wording<'_>) -> &'w str),
    Cards(Class),
}

pub(super) const GIVEN: [(&str, Given); 16] = [
    ("name", Given::Text(|it| &it.name)),
    ("widow", Given::Text(|it| it.jargon.widow)),
    ("soloist", Given::Text(|it| it.jargon.soloist)),
    ("shown", Given::Text(|it| it.jargon.shown)),
    ("foremost", Given::Text(|it| it.jargon.foremost)),
    ("hindmost", Given::Text(|it| it.jargon.hindmost)),
    ("lose", Given::Text(|it| it.loss("lose"))),
    ("loses", Given::Text(|it| it.loss("loses"))),
    ("piece", Given::Cards(Class::Any)),
    ("joker", Given::Cards(Class::Jokers)),
    ("king", Given::Cards(Class::Rank(Rank::KING))),
    ("queen", Given::Cards(Class::Rank(Rank::QUEEN))),
    ("clubs", Given::Cards(Class::Suit(Suit::Clubs))),
    ("diamonds", Given::Cards(Class::Suit(Suit::Diamonds))),
    ("hearts", Given::Cards(Class::Suit(Suit::Hearts))),
    ("spades", Given::Cards(Class::Suit(Suit::Spades))),
];

/// Some templates, and what one game calls things.
pub(crate) struct Wording<'t> {
    templates: &'t Templates,
    pub(crate) nouns: Nouns,
    name: String,
    jargon: Jargon,
    counts_penalties: bool,
}

impl Game {
    pub(crate) fn telling(&self) -> Telling<'_> {
        Telling::new(&self.rules, self.play.told(), self.family().offers())
    }
}

impl Templates {
    pub(crate) fn wording(&self, game: &Game) -> Wording<'_> {
        let (name, counts_penalties) = (game.name().to_owned(), game.telling().sign() < 0);
        Wording { templates: self, nouns: self.nouns(game), name, jargon: Jargon::of(game), counts_penalties }
    }
}

impl Wording<'_> {
    /// A form of the verb for losing points, which in a game of penalties is to be given them.
    fn loss(&self, form: &'static str) -> &str {
        self.templates.words["penalties"][form].as_str().filter(|_| self.counts_penalties).unwrap_or(form)
    }

    /// A statement in Markdown. A sentence's own layout means nothing: `¶` ends a paragraph, `↵` ends a line, and `^`
    /// makes the next letter a capital.
    pub(crate) fn prose(&self, statement: &Statement) -> Result<String, Error> {
        let raw = self.words(statement, false)?;
        let paragraphs = raw.split('¶').map(|paragraph| {
            let lines: Vec<String> = paragraph.split('↵').map(tidy).filter(|line| !line.is_empty()).collect();
            lines.join("\n")
        });
        Ok(paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n"))
    }

    /// `is_noun` is whether this names a kind of card, and so may not be given any: that could go on for ever.
    fn words(&self, statement: &Statement, is_noun: bool) -> Result<String, Error> {
        let (key, slots) = match statement {
            Statement::Nothing => return Ok(String::new()),
            Statement::Series(series) => return Ok(self.each(series)?.join(" ")),
            Statement::Sentence(key, slots) => (*key, slots),
        };
        let sentence = &self.templates.sentences[key];
        if let Some(words) = &sentence.fixed {
            return Ok(words.clone());
        }
        let mut context = Context::new();
        for &(name, given) in &sentence.given {
            match given {
                Given::Text(text) => context.insert_value(name, text(self).into()),
                Given::Cards(class) if !is_noun => context.insert_value(name, self.cards(&[class])?),
                Given::Cards(_) => {}
            }
        }
        for (name, slot) in sentence.slots.iter().zip(slots) {
            context.insert_value(name.clone(), self.value(slot)?);
        }
        Ok(self.templates.run(key, &context)?.trim_ascii().to_owned())
    }

    fn each(&self, statements: &[Statement]) -> Result<Vec<String>, Error> {
        statements.iter().map(|statement| self.words(statement, false)).collect()
    }

    fn value(&self, slot: &Slot) -> Result<Value, Error> {
        Ok(match slot {
            Slot::Flag(flag) => (*flag).into(),
            Slot::Number(number) => (*number).into(),
            Slot::Numbers(numbers) => Vec::from_iter(numbers.iter().map(|&number| Value::from(number))).into(),
            Slot::Figure(figure) => (*figure).into(),
            Slot::Text(text) => text.as_str().into(),
            Slot::Seat(seat) => self.templates.words["players"].get(seat).map(text).unwrap_or_default().into(),
            Slot::Cards(classes) => self.cards(classes)?,
            Slot::Faces(faces) => Vec::from_iter(faces.iter().map(|&face| self.nouns.pictured(face))).join(" ").into(),
            Slot::Board(board) => self.nouns.board(board).into(),
            Slot::Words(statement) => self.words(statement, false)?.into(),
            Slot::List(statements) => Vec::from_iter(self.each(statements)?.into_iter().map(Value::from)).into(),
            Slot::Blanks(blanks) => {
                let mut map = Map::new();
                for (blank, statement) in blanks {
                    map.insert((*blank).into(), self.words(statement, false)?.into());
                }
                map.into()
            }
        })
    }

    /// Some cards as `one` ("a heart or the queen of spades"), `many` ("hearts and the queen of spades") and `bare`.
    fn cards(&self, classes: &[Class]) -> Result<Value, Error> {
        let (mut one, mut many, mut bare) = (Vec::new(), Vec::new(), Vec::new());
        for &class in classes {
            let noun = self.noun(class, false)?;
            if tell::is_unique(class, &self.nouns.pack) {
                one.push(format!("the {noun}"));
                many.push(format!("the {noun}"));
            } else {
                one.push(format!("{} {noun}", if noun.starts_with(['a', 'O', 'U', '8']) { "an" } else { "a" }));
                many.push(self.noun(class, true)?);
            }
            bare.push(noun);
        }
        let forms = [("one", join(&one, "or")), ("many", join(&many, "and")), ("bare", join(&bare, "or"))];
        Ok(Map::from_iter(forms.map(|(form, phrase)| (form.into(), phrase.into()))).into())
    }

    fn noun(&self, class: Class, plural: bool) -> Result<String, Error> {
        match tell::noun(class, plural, &self.nouns.pack) {
            Some(noun) => self.words(&noun, true),
            None => Ok(self.nouns.noun(class, plural)),
        }
    }
}

fn tidy(line: &str) -> String {
    let (mut text, mut gap, mut capital) = (String::new(), false, false);
    for letter in line.chars() {
        match letter {
            '^' => capital = true,
            ' ' | '\n' | '\r' | '\t' => gap = true,
            _ => {
                if std::mem::take(&mut gap) && !text.is_empty() && !text.ends_with('(') && !",.;:)".contains(letter) {
                    text.push(' ');
                }
                if capital && letter.is_alphanumeric() {
                    capital = false;
                    text.extend(letter.to_uppercase());
                } else {
                    text.push(letter);
                }
            }
        }
    }
    text
}
