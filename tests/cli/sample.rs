//! Files in the repository that the program writes. The sample book takes minutes to make, so `.ci/printing` checks a part of it.

use super::stdout;

#[test]
fn the_schema_is_printed_as_the_manual_has_it() {
    assert_eq!(stdout(&["schema"]), std::fs::read_to_string("docs/rules.schema.json").unwrap().replace("\r\n", "\n"));
}
