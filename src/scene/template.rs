//! JSON with blanks to fill in.

use serde_json::Value;

/// `template` with `"$0"`, `"$1"`… replaced by `values`. As text, it is a fraction of the wasm that `json!` makes.
pub fn fill(template: &str, values: &[Value]) -> Value {
    let mut json = serde_json::from_str(template).unwrap_or_default();
    debug_assert!(json != Value::Null, "{template} is not JSON");
    substitute(&mut json, &|text| {
        values
            .get(text.strip_prefix('$')?.parse::<usize>().ok()?)
            .cloned()
    });
    json
}

/// Replaces each text that has a `meaning`. What is put in is not searched again.
pub fn substitute(value: &mut Value, meaning: &dyn Fn(&str) -> Option<Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| substitute(item, meaning)),
        Value::Object(map) => map.values_mut().for_each(|item| substitute(item, meaning)),
        Value::String(text) => {
            if let Some(meant) = meaning(text) {
                *value = meant;
            }
        }
        _ => {}
    }
}
