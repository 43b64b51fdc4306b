//! Parsers for the flags that several commands share.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::exercise::Exercise;
use crate::judge::Judge;
use crate::solve::recording::WEIGHTS;

pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named =
        move |chosen: String| values.iter().copied().find(|&value| name(value) == chosen).ok_or("no such value");
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(named)
}

pub fn judges() -> impl TypedValueParser<Value = Judge> {
    one_of(&Judge::ALL, |judge| judge.format().name())
}

/// `visits` is an older name for `bfs`.
pub fn exercises() -> impl TypedValueParser<Value = Exercise> {
    let names = Exercise::ALL.map(|exercise| {
        PossibleValue::new(exercise.name()).aliases((exercise == Exercise::BreadthFirst).then_some("visits"))
    });
    let named = |name: String| {
        Exercise::ALL.into_iter().find(|exercise| exercise.name() == name).unwrap_or(Exercise::BreadthFirst)
    };
    PossibleValuesParser::new(names).map(named)
}

/// A weight on A*'s estimate.
pub fn tenths(text: &str) -> Result<u32, &'static str> {
    let expected = "expected a number from 0 to 5 with at most one decimal, such as 1.5";
    let tenths = 10.0 * text.parse::<f64>().map_err(|_| expected)?;
    WEIGHTS.into_iter().find(|&weight| (f64::from(weight) - tenths).abs() < 1e-6).ok_or(expected)
}
