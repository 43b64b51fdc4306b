//! Parsers for the flags that take one of a table's names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::judge::Judge;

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
