//! Writing JSON for people to edit.

use serde_json::{Value, json};

/// A key a line, and a rule a line within the lists of rules.
pub(super) fn text(file: &Value) -> String {
    let mut text = String::new();
    write_readably(file, 0, &mut text);
    text + "\n"
}

fn write_readably(value: &Value, depth: usize, text: &mut String) {
    let (brackets, items): (_, Vec<(Option<&String>, &Value)>) = match value {
        Value::Object(map) => (["{", "}"], map.iter().map(|(key, value)| (Some(key), value)).collect()),
        Value::Array(items) => (["[", "]"], items.iter().map(|item| (None, item)).collect()),
        scalar => return text.push_str(&scalar.to_string()),
    };
    let spread = depth == 0 || depth == 1 && value.is_array() && items.iter().any(|(_, item)| item.is_object());
    let padding = if value.is_object() { " " } else { "" };
    let gap = |depth: usize| if spread { format!("\n{}", "  ".repeat(depth)) } else { padding.to_owned() };
    text.push_str(brackets[0]);
    for (index, (key, item)) in items.into_iter().enumerate() {
        let comma = if index == 0 {
            ""
        } else if spread || value.is_object() {
            ","
        } else {
            ", "
        };
        text.push_str(&format!("{comma}{}", gap(depth + 1)));
        text.extend(key.map(|key| format!("{}: ", json!(key))));
        write_readably(item, depth + 1, text);
    }
    text.push_str(&format!("{}{}", gap(depth), brackets[1]));
}
