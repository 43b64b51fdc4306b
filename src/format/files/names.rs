//! Names for several files in one folder.

use std::collections::HashSet;

/// They are kept in lower case, because Windows and macOS take `Ada` and `ada` for one file.
#[derive(Default)]
pub struct TakenNames(HashSet<String>);

impl TakenNames {
    /// Takes `wish` if it is free, and else the first that is free of `wish-2`, `wish-3` and so on.
    pub fn unused(&mut self, wish: &str) -> String {
        let mut name = wish.to_owned();
        let mut number = 1;
        while !self.0.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{wish}-{number}");
        }
        name
    }
}
