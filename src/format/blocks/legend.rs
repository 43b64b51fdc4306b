//! What the symbols of somebody else's grid mean.

use super::sheet::{BLANK, Id, SeenSymbol, Sheet};
use crate::format::ends::{Gaps, moves_between};
use crate::format::lines::quoted;
use crate::format::{Diagnostic, End, Hints, Meaning, Need, Symbol};
use crate::maze::Cell;
use crate::words::listed;

const SOLID: &str = "#@%*XW█▓▇■◼⬛🧱";
const LIGHT: &str = " .-_·⬜□◻░";

fn is_one_of(entry: &SeenSymbol, characters: &str) -> bool {
    entry.text.parse().is_ok_and(|c: char| characters.contains(c))
}

/// The meanings of a sheet's entries, as far as they are settled.
pub struct Legend<'a> {
    sheet: &'a Sheet,
    meanings: Vec<Option<Meaning>>,
    /// How many cells of the outer ring have each entry.
    on_ring: Vec<usize>,
}

impl<'a> Legend<'a> {
    /// Knows only what `hints` say.
    pub fn hinted(sheet: &'a Sheet, hints: &Hints) -> Result<Self, Diagnostic> {
        let mut on_ring = vec![0; sheet.entries.len()];
        sheet.size().area().rim().for_each(|cell| on_ring[usize::from(sheet.get(cell))] += 1);
        let mut legend = Self { sheet, meanings: vec![None; sheet.entries.len()], on_ring };
        hints.wall.iter().flatten().for_each(|text| legend.settle(text, Meaning::Wall));
        if hints.wall.as_ref().is_some_and(|walls| !walls.is_empty()) && !legend.has(Meaning::Wall) {
            return Err(legend.undecided(Diagnostic::new("the grid has none of the symbols that are said to be wall")));
        }
        hints.start.iter().filter_map(End::symbol).for_each(|text| legend.settle(text, Meaning::Start));
        hints.goals.iter().filter_map(End::symbol).for_each(|text| legend.settle(text, Meaning::Goal));
        Ok(legend)
    }

    /// Gives the symbol a meaning, if the sheet has it and it has none yet.
    pub fn settle(&mut self, text: &str, meaning: Meaning) {
        if let Some(id) = self.sheet.find(text) {
            self.meanings[usize::from(id)].get_or_insert(meaning);
        }
    }

    /// The entries that have no meaning yet.
    pub fn unsettled(&self) -> Vec<(usize, &'a SeenSymbol)> {
        self.sheet.entries.iter().enumerate().filter(|&(index, _)| self.meanings[index].is_none()).collect()
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&Some(meaning))
    }

    fn with_the_rest_as_floor(&self) -> Vec<Meaning> {
        self.meanings.iter().map(|meaning| meaning.unwrap_or(Meaning::Floor)).collect()
    }

    /// What each entry means, with all that is unsettled as floor.
    pub fn finish(self) -> Result<Vec<Meaning>, Diagnostic> {
        let meanings = self.with_the_rest_as_floor();
        let mut starts = self.sheet.entries.iter().zip(&meanings).filter(|(_, meaning)| **meaning == Meaning::Start);
        if let Some((start, _)) = starts.next()
            && let Some(second) = start.second.as_ref().or(starts.next().map(|(other, _)| &other.first))
        {
            return Err(second.clone().saying(format!("a second start: {} may mark one cell", quoted(&start.text))));
        }
        Ok(meanings)
    }

    fn undecided(&self, error: Diagnostic) -> Diagnostic {
        error.needing(Need::Wall(self.sheet.legend(&self.with_the_rest_as_floor())))
    }

    /// Works out all that `hints` leave open.
    pub fn infer(sheet: &'a Sheet, hints: &Hints) -> Result<Vec<Meaning>, Diagnostic> {
        let mut legend = Self::hinted(sheet, hints)?;
        let ring = legend.ring();
        if hints.wall.is_none()
            && let Some(ring) = ring.filter(|&ring| !is_one_of(&sheet.entries[ring], LIGHT))
        {
            legend.meanings[ring].get_or_insert(Meaning::Wall);
        }
        legend.settle_marks(hints);
        if hints.wall.is_none() {
            legend.settle_customary();
            legend.settle_strangers(ring)?;
            legend.check_contrast()?;
        }
        legend.finish()
    }

    /// The entry that makes up the outer ring, but for the ends.
    fn ring(&self) -> Option<usize> {
        let (ring, &count) = self.on_ring.iter().enumerate().max_by_key(|&(_, count)| count)?;
        let length: usize = self.on_ring.iter().sum();
        let is_mark = |entry: &SeenSymbol| entry.count == 1;
        let marks: usize = self
            .sheet
            .entries
            .iter()
            .zip(&self.on_ring)
            .filter(|(entry, _)| is_mark(entry))
            .map(|(_, count)| count)
            .sum();
        let size = self.sheet.size();
        (size.width().min(size.height()) >= 3 && length - count <= marks.min(2) + 2.max(length / 16)).then_some(ring)
    }

    fn settle_marks(&mut self, hints: &Hints) {
        let cells = self.sheet.size().cells();
        let has = |text| self.sheet.find(text).is_some();
        let has_goal_letter = ["E", "B", "F"].into_iter().any(has);
        let is_pac_man = has("%") && has("P") && has(".") && !has("S") && (has(BLANK) || !has_goal_letter);
        // A letter that fills much of the grid is a kind of floor or wall.
        let mut settle_first = |groups: &[&str], meaning: Meaning| {
            let most = if meaning == Meaning::Start { 2.max(cells / 50) } else { 2.max(cells / 10) };
            for group in groups {
                let marks =
                    self.unsettled().into_iter().filter(|(_, entry)| entry.count <= most && is_one_of(entry, group));
                marks.for_each(|(index, _)| self.meanings[index] = Some(meaning));
                if self.has(meaning) {
                    return;
                }
            }
        };
        if hints.start.as_ref().and_then(End::symbol).is_none() {
            settle_first(&["S", "A", "P", "s", "a", "p", "🟩🟢"], Meaning::Start);
        }
        if hints.goals.iter().any(|goal| goal.symbol().is_some()) {
            return;
        }
        if is_pac_man {
            self.settle(".", Meaning::Goal);
        } else {
            settle_first(&["EG", "B", "F", "eg", "b", "f", "🟥🔴🏁"], Meaning::Goal);
        }
    }

    fn settle_customary(&mut self) {
        let mut entries = self.unsettled();
        entries.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.count));
        for &(index, entry) in &entries {
            if is_one_of(entry, LIGHT) {
                self.meanings[index] = Some(Meaning::Floor);
            } else if is_one_of(entry, SOLID) {
                let is_solution = self.has(Meaning::Wall) && self.is_solution(index);
                self.meanings[index] = Some(if is_solution { Meaning::Floor } else { Meaning::Wall });
            }
        }
    }

    /// Whether the entry runs only as one path from the start to a goal.
    fn is_solution(&self, index: usize) -> bool {
        let mut maze = self.sheet.maze(&self.with_the_rest_as_floor());
        Gaps::in_blocks(&maze).supply_ends(&mut maze, &mut Default::default());
        let Some(start) = maze.start() else { return false };
        let is_drawn = |cell: Cell| self.sheet.get(cell) == index as Id;
        let is_goal = |cell: Cell| maze.is_goal(cell);
        let Some(moves) = moves_between(&maze, start, is_goal, |cell| is_drawn(cell) || is_goal(cell)) else {
            return false;
        };
        // A path that is not the shortest may run beside itself, but a wall that joins the ends has branches.
        let neighbours = |cell: Cell| maze.open_sides(cell).iter().filter(|&side| is_drawn(cell.ahead(side))).count();
        let is_dead_end = |&cell: &Cell| {
            let is_at_an_end = cell.distance(start) <= 1 || maze.goals().iter().any(|goal| cell.distance(*goal) <= 1);
            is_drawn(cell) && neighbours(cell) < 2 && !is_at_an_end
        };
        let count = self.sheet.entries[index].count;
        count <= moves + 1 || (count <= 2 * moves && !maze.size().area().cells().any(|cell| is_dead_end(&cell)))
    }

    /// Digits and other symbols that have no customary meaning.
    fn settle_strangers(&mut self, ring: Option<usize>) -> Result<(), Diagnostic> {
        let mut strangers = self.unsettled();
        strangers.retain(|&(index, _)| !(self.has(Meaning::Wall) && self.is_solution(index)));
        strangers.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.count));
        if let Some(stray) = self.stray() {
            return Err(self.unknown(stray));
        }
        let is_walled = ring.filter(|&ring| self.meanings[ring] == Some(Meaning::Wall));
        if let Some(ring) = is_walled {
            if is_one_of(&self.sheet.entries[ring], SOLID) || self.has(Meaning::Floor) || self.has_passages() {
                return Ok(());
            }
            return Err(self.two_readings());
        }
        match (&strangers[..], self.has(Meaning::Wall), self.has(Meaning::Floor)) {
            ([], ..) => Ok(()),
            ([(_, only)], true, false) if only.count > 1 => Ok(()),
            ([(index, only)], false, true) if only.count > 1 => {
                self.meanings[*index] = Some(Meaning::Wall);
                Ok(())
            }
            ([_, _, ..], false, false) => Err(self.two_readings()),
            ([.., (_, rarest)], ..) => Err(self.unknown(rarest)),
        }
    }

    /// Two common symbols that are both wall by custom, or both floor, leave no maze. One of them is meant otherwise.
    fn check_contrast(&self) -> Result<(), Diagnostic> {
        let meanings = self.with_the_rest_as_floor();
        for (meaning, opposite) in [(Meaning::Wall, Meaning::Floor), (Meaning::Floor, Meaning::Wall)] {
            let entries = self.sheet.entries.iter().zip(&meanings);
            let mut alike = entries.filter(|&(entry, &own)| own == meaning && entry.count > 2);
            if let Some((second, _)) = alike.nth(1)
                && !meanings.contains(&opposite)
            {
                return Err(self.unknown(second));
            }
        }
        Ok(())
    }

    /// A value that is missing from a table of numbers, or a word in its place.
    fn stray(&self) -> Option<&'a SeenSymbol> {
        let entries = || self.sheet.entries.iter();
        let is_number = |entry: &&SeenSymbol| entry.text.parse::<i64>().is_ok();
        let numbers: usize = entries().filter(is_number).map(|entry| entry.count).sum();
        if entries().filter(is_number).count() < 2 || 10 * numbers < 9 * self.sheet.size().cells() {
            return None;
        }
        let words = self.unsettled().into_iter().map(|(_, entry)| entry).filter(|entry| entry.text.chars().count() > 1);
        words.chain(entries().filter(|entry| entry.text == BLANK)).find(|entry| !is_number(entry))
    }

    fn unknown(&self, entry: &SeenSymbol) -> Diagnostic {
        let name = if entry.text == BLANK { "an empty cell".to_owned() } else { quoted(&entry.text) };
        self.undecided(entry.first.clone().saying(format!("{name} could be wall or floor")))
    }

    fn two_readings(&self) -> Diagnostic {
        self.undecided(Diagnostic::new("the grid has two readings: no ring of one symbol shows which is wall"))
    }

    /// Whether the floor hangs together. A ring round scattered cells is more likely open ground round obstacles.
    fn has_passages(&self) -> bool {
        let maze = self.sheet.maze(&self.with_the_rest_as_floor());
        let floor = || maze.size().area().cells().filter(|&cell| !maze.is_wall(cell));
        let open = floor().count();
        let joined = |cell: &Cell| maze.open_sides(*cell).count();
        let ways: usize = floor().map(|cell| joined(&cell)).sum();
        // A tree of passages has nearly two ways out of each cell.
        let inside = (maze.size().width() - 2) as usize * (maze.size().height() - 2) as usize;
        2 * ways >= 3 * open && 3 * open >= inside
    }
}

/// The legend as a sentence.
pub fn in_words(legend: &[Symbol]) -> String {
    let roles =
        [(Meaning::Wall, "wall"), (Meaning::Floor, "floor"), (Meaning::Start, "the start"), (Meaning::Goal, "a goal")];
    let clause = |(meaning, role): (Meaning, &str)| {
        let names: Vec<String> = legend.iter().filter(|symbol| symbol.meaning == meaning).map(Symbol::name).collect();
        (!names.is_empty()).then(|| format!("{} as {role}", listed(&names, "and")))
    };
    format!("read {}", roles.into_iter().filter_map(clause).collect::<Vec<_>>().join("; "))
}
