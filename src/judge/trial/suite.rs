//! All that a program is tested on.

use super::Input;
use crate::judge::{Judge, hostile};
use crate::maze::Maze;

/// One file of a suite.
#[derive(Debug, Clone)]
pub struct Test {
    pub name: &'static str,
    pub input: Input,
}

/// The hostile set, and after it the user's own files.
#[derive(Debug, Clone)]
pub struct Suite {
    pub judge: Judge,
    /// Whether a program must answer the doubtful mazes too.
    pub is_strict: bool,
    pub(in crate::judge) seed: u64,
    pub(in crate::judge) tests: Vec<Test>,
}

impl Suite {
    pub fn new(judge: Judge, seed: u64) -> Self {
        let mut tests = Vec::new();
        for hostile::Group { name, mazes } in hostile::groups(judge, seed) {
            let input = Input::new(judge, mazes);
            if judge == Judge::Uva816 && name == "neighbours" {
                tests.push(Test { name, input: input.clone() });
                tests.push(Test { name: "any-order", input: Input { is_reversed: true, ..input } });
            } else {
                tests.push(Test { name, input });
            }
        }
        Self { judge, is_strict: false, seed, tests }
    }

    /// Adds one more file of mazes, which the judge must accept as they are. [`Self::add`] takes any mazes.
    pub fn add_checked(&mut self, mazes: Vec<Maze>) {
        self.tests.push(Test { name: "own", input: Input::new(self.judge, mazes) });
    }

    pub fn maze_count(&self) -> usize {
        self.tests.iter().map(|test| test.input.mazes.len()).sum()
    }

    /// The files with nothing doubtful left in them.
    pub(super) fn sure_inputs(&self) -> Vec<Input> {
        let inputs = self.tests.iter().map(|test| test.input.without_doubt());
        inputs.filter(|input| !input.mazes.is_empty()).collect()
    }

    /// All the doubtful mazes as one file, if there are any.
    pub(super) fn doubtful_input(&self) -> Option<Input> {
        let mazes: Vec<Maze> = self.tests.iter().flat_map(|test| test.input.doubtful_mazes()).cloned().collect();
        (!mazes.is_empty()).then(|| Input::new(self.judge, mazes))
    }
}
