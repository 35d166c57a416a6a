//! A JSON Schema of the rule file, for editors. It knows the words, and not which rules go together.
//!
//! It is kept as a file, which a test derives from the types, so that only the tests need compile the derivation.

use super::Game;

impl Game {
    /// A JSON Schema that every rule file meets, once its keys and words are in lower case.
    pub fn schema() -> String {
        include_str!("../../docs/rules.schema.json").replace('\r', "")
    }
}

#[cfg(test)]
mod tests {
    use schemars::generate::SchemaSettings;
    use serde_json::{Value, json};

    use crate::game::village::Site;
    use crate::game::{Family, Game, Twists};
    use crate::rules::{CountWord, Rules};

    fn derived() -> String {
        let mut generator = SchemaSettings::draft07().into_generator();
        let by_family = |&family: &Family| {
            json!({
                "if": {"properties": {"family": {"const": family}}},
                "then": {"properties": {"play": family.play_schema(&mut generator)}},
            })
        };
        let plays: Vec<Value> = Family::ALL.iter().map(by_family).collect();
        let own_keys = json!({
            "$schema": {"type": "string"},
            "format": {"const": 1},
            "name": {"type": "string", "minLength": 1, "maxLength": 60},
            "credit": {"type": "string", "minLength": 1, "maxLength": 60},
            "village": {"anyOf": [{"type": "integer", "minimum": 1}, generator.subschema_for::<Site>()]},
            "family": {"enum": Family::ALL},
            "play": {"type": "object", "description": "The family's own rules."},
            "twists": generator.subschema_for::<Twists>(),
        });
        let mut schema = generator.into_root_schema_for::<Rules>().to_value();
        own_keys.as_object().into_iter().flatten().for_each(|(key, value)| schema["properties"][key] = value.clone());
        let own_counts = Family::ALL.iter().flat_map(|family| family.own_counts()).map(own_count);
        schema["definitions"]["Count"]["oneOf"]
            .as_array_mut()
            .into_iter()
            .zip([own_counts])
            .for_each(|(all, own)| all.extend(own));
        schema["title"] = json!("A Hyloe rule file");
        schema["description"] = json!("One card game.");
        schema["required"] = json!(["format", "name", "family", "players", "deal", "score"]);
        schema["allOf"] = plays.into();
        format!("{schema:#}\n")
    }

    fn own_count(&CountWord { word, meaning, of_cards }: &CountWord) -> Value {
        let description = meaning.trim();
        if of_cards {
            let properties = json!({word: {"$ref": "#/definitions/ClassOrList"}});
            json!({"description": description, "type": "object", "properties": properties, "required": [word], "additionalProperties": false})
        } else {
            json!({"description": description, "type": "string", "const": word})
        }
    }

    #[test]
    fn the_schema_is_that_of_the_types() {
        if std::env::var_os("REWRITE").is_some() {
            return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/rules.schema.json"), derived()).unwrap();
        }
        assert!(Game::schema() == derived(), "rewrite it with `REWRITE=1 cargo test --lib the_schema_is_that`");
    }
}
