//! Which of the shared words make sense in a family.

use serde::Serialize;
use serde_json::Value;

use super::Rules;

/// The words that a family accepts beyond those that all do, separated by spaces.
pub(crate) struct Vocabulary {
    pub(crate) family: &'static str,
    /// Whether it also has the words of the first four families: auctions, widows, forecasts, and powers that move hands.
    pub(crate) traditional: bool,
    /// Keys of the rule file and of its `deal`, sizes of hand, and who goes first.
    pub(crate) frame: &'static str,
    pub(crate) steps: &'static str,
    pub(crate) musts: &'static str,
    pub(crate) moments: &'static str,
    pub(crate) events: &'static str,
    pub(crate) effects: &'static str,
    pub(crate) counts: &'static str,
    pub(crate) tests: &'static str,
    pub(crate) classes: &'static str,
}

const COMMON: Vocabulary = Vocabulary {
    frame: "alone eldest dealer hand crowded number",
    steps: "pass draft exchange name-suit vote bury show open",
    moments: "always",
    counts: "held buried showed",
    tests: "most sole-most fewest second all all-or-none exactly at-least at-most odd even matched unmatched \
            low-deal card-shown started",
    classes: "named-suit own-suit shown deal-rank",
    ..Vocabulary::NONE
};

const TRADITIONAL: Vocabulary = Vocabulary {
    frame: "soloist widow",
    steps: "contribute auction exchange-widow forecast",
    musts: "play avoid",
    events: "played",
    effects: "reverse score rotate-hands swap-hands",
    tests: "as-forecast over-forecast under-forecast",
    ..Vocabulary::NONE
};

/// The word that heads a rule in a file: `pass` for `{"pass": ...}`.
pub(crate) fn word(rule: &impl Serialize) -> String {
    match serde_json::to_value(rule) {
        Ok(Value::String(word)) => word,
        Ok(Value::Object(map)) => map.keys().next().cloned().unwrap_or_default(),
        _ => "number".into(),
    }
}

impl Vocabulary {
    pub(crate) const NONE: Self = Self {
        family: "",
        traditional: false,
        frame: "",
        steps: "",
        musts: "",
        moments: "",
        events: "",
        effects: "",
        counts: "",
        tests: "",
        classes: "",
    };

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), String> {
        let deal = serde_json::to_value(&rules.deal).unwrap_or_default();
        let mut frame = vec![word(&rules.sides), word(&rules.first), word(&rules.deal.hand)];
        frame.extend(deal.as_object().into_iter().flat_map(|deal| deal.keys().cloned()));
        frame.extend((!rules.wild.is_empty()).then(|| "wild".into()));
        frame.extend((!rules.pack.tiles.is_empty()).then(|| "tiles".into()));
        self.accept(|it| it.frame, frame)?;
        self.accept(|it| it.steps, rules.before.iter().map(word))?;
        self.accept(|it| it.musts, rules.duties.iter().map(|duty| word(&duty.must)))?;
        self.accept(|it| it.moments, rules.duties.iter().map(|duty| word(&duty.on)))?;
        self.accept(|it| it.events, rules.powers.iter().map(|power| word(&power.when)))?;
        self.accept(|it| it.effects, rules.powers.iter().map(|power| word(&power.then)))?;
        self.accept(|it| it.counts, rules.counts().map(word))?;
        self.accept(|it| it.tests, rules.tests().map(word))?;
        self.accept(|it| it.classes, rules.classes().iter().filter(|class| class.varies()).map(word))
    }

    fn accept(&self, list: fn(&Self) -> &'static str, used: impl IntoIterator<Item = String>) -> Result<(), String> {
        let lists = [self, &COMMON, if self.traditional { &TRADITIONAL } else { &COMMON }];
        let known = |word: &String| lists.iter().any(|it| list(it).split_whitespace().any(|known| known == word));
        match used.into_iter().find(|word| !known(word)) {
            Some(word) => Err(format!("`{word}` has no meaning in a {} game", self.family)),
            None => Ok(()),
        }
    }
}
