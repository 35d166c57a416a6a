//! A pictured card. In Markdown it is its caption in `<kbd>`: `Q♠`, `O acorns`, `major 5`, `red joker` or a tile's.

#[derive(Debug, PartialEq)]
pub(crate) struct Card {
    /// What stands for the picture where there can be none.
    pub(crate) caption: String,
    pub(crate) design: Design,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Design {
    /// The suit is named as its own pack names it, and is one of the legend's.
    Suited {
        index: String,
        suit: String,
    },
    /// A tarot's major, or any card of no known suit.
    Major {
        index: String,
    },
    Joker {
        red: bool,
    },
    /// The numbers on the edges, clockwise from the upper right.
    Tile([u8; 6]),
}

impl Design {
    /// What is written on it, and the name of the sign that is drawn beside that.
    pub(crate) fn index_and_sign(&self) -> (&str, &str) {
        match self {
            Self::Suited { index, suit } => (index, suit),
            Self::Major { index } => (index, "majors"),
            Self::Joker { red } => ("", if *red { "red" } else { "black" }),
            Self::Tile(_) => ("", "majors"),
        }
    }
}

/// The words in which captions are written, which a user may have changed.
pub(crate) struct Legend<'w> {
    /// The suits that can be drawn.
    pub(crate) suits: Vec<&'w str>,
    /// Each suit that is written as a sign, and its sign.
    pub(crate) signs: Vec<(&'w str, &'w str)>,
    pub(crate) red_joker: &'w str,
    pub(crate) black_joker: &'w str,
    pub(crate) major: &'w str,
}

impl Legend<'_> {
    pub(crate) fn card(&self, caption: &str) -> Card {
        let design = self.design(caption).unwrap_or_else(|| {
            let (index, _) = caption.split_once(' ').unwrap_or((caption, ""));
            Design::Major { index: index.to_owned() }
        });
        Card { caption: caption.to_owned(), design }
    }

    /// What a caption describes, if it is one that the legend explains.
    pub(super) fn design(&self, caption: &str) -> Option<Design> {
        if let Some(edges) = edges(caption) {
            return Some(Design::Tile(edges));
        }
        if [self.red_joker, self.black_joker].contains(&caption) {
            return Some(Design::Joker { red: caption == self.red_joker });
        }
        let signed = self.signs.iter().find_map(|&(suit, sign)| Some((caption.split_once(sign)?.0, suit)));
        match signed.or_else(|| caption.split_once(' '))? {
            (noun, index) if noun == self.major => Some(Design::Major { index: index.to_owned() }),
            (index, suit) => {
                self.suits.contains(&suit).then(|| Design::Suited { index: index.to_owned(), suit: suit.to_owned() })
            }
        }
    }
}

/// The six numbers with which a caption ends, if it is a tile's.
fn edges(caption: &str) -> Option<[u8; 6]> {
    let digits: [u8; 6] = caption.rsplit(' ').next()?.as_bytes().try_into().ok()?;
    digits.iter().all(u8::is_ascii_digit).then(|| digits.map(|digit| digit - b'0'))
}
