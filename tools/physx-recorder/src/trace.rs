//! Writing the trace.

use crate::case::{Case, Kind};
use crate::unity::State;
use crate::Result;
use serde_json::{Map, Value};

/// Steps 1 to 3, regular samples, the last, and both sides of any change in `sleeping`.
pub fn sampled_steps(case: &Case, states: &[Vec<State>], every: Option<usize>) -> Vec<usize> {
    const BODY_SAMPLES_PER_FILE: usize = 100; // keeps a file under about 30 KB
    let finest = match case.kind {
        Kind::Free => 10,
        Kind::Contact => 1,
    };
    let fits =
        |n: &usize| *n >= finest && case.steps / n * case.bodies.len() <= BODY_SAMPLES_PER_FILE;
    let every = every
        .or([1, 2, 5, 10, 20, 50, 100].into_iter().find(fits))
        .unwrap_or(1000);
    let flips = |k: usize| {
        states[k]
            .iter()
            .zip(&states[k - 1])
            .any(|(a, b)| a.sleeping != b.sleeping)
    };
    (1..=case.steps)
        .filter(|&k| k <= 3 || k % every == 0 || k == case.steps || flips(k) || flips(k + 1))
        .collect()
}

/// Each number as the shortest decimal that reads back as the same f32.
fn floats(values: &[f32]) -> Result<String> {
    if values.iter().any(|v| !v.is_finite()) {
        return Err("the simulation produced a number that is not finite".into());
    }
    Ok(format!("{values:?}").replace(' ', ""))
}

fn lines(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items
        .into_iter()
        .map(|item| format!("\n    {item}"))
        .collect();
    format!("[{}\n  ]", items.join(","))
}

pub fn render(
    inputs: &Map<String, Value>,
    states: &[Vec<State>],
    steps: &[usize],
) -> Result<String> {
    let mut text = String::from("{\n");
    for (key, value) in inputs {
        let value = match value {
            Value::Array(items) if !items.is_empty() => lines(items.iter().map(Value::to_string)),
            other => other.to_string(),
        };
        text += &format!("  \"{key}\": {value},\n");
    }
    let mut samples = Vec::new();
    for &step in steps {
        let mut bodies = Vec::new();
        for s in &states[step] {
            bodies.push(format!(
                r#"{{"position":{},"rotation":{},"linearVelocity":{},"angularVelocity":{},"sleeping":{}}}"#,
                floats(&s.position)?,
                floats(&s.rotation)?,
                floats(&s.linear_velocity)?,
                floats(&s.angular_velocity)?,
                s.sleeping
            ));
        }
        samples.push(format!(
            r#"{{"step":{step},"bodies":[{}]}}"#,
            bodies.join(",")
        ));
    }
    Ok(format!("{text}  \"trace\": {}\n}}\n", lines(samples)))
}
