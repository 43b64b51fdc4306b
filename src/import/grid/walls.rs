//! Which symbols of somebody else's grid are wall: each choice is proposed, and laid back over the grid.

use std::cmp::Reverse;

use super::legend::{Legend, is_light, is_solid};
use super::sheet::{BLANK, Id, Sheet};
use crate::base::words::listed;
use crate::format::Rival;
use crate::format::lines::quoted;
use crate::format::{Diagnostic, Hints, Meaning, Need, Symbol};
use crate::import::choose::{Doubt, Proposal, Standard, choose};
use crate::maze::{Cell, Maze};

/// The wall is among this many of the commonest symbols.
const MOST_CANDIDATES: usize = 4;

/// More marks than this would only tint a rival.
const MOST_MARKS: usize = 10_000;

/// What each entry of `sheet` means.
pub fn infer(sheet: &Sheet, hints: &Hints) -> Result<Vec<Meaning>, Diagnostic> {
    let mut legend = Legend::hinted(sheet, hints)?;
    let ring = sheet.ring().filter(|&ring| hints.wall.is_none() && !is_light(&sheet.entries[ring]));
    legend.settle_marks(hints, ring);
    if hints.wall.is_some() {
        return legend.finish();
    }
    let evidence = Evidence::gather(sheet, legend, ring);
    let proposals = evidence.choices().into_iter().map(|meanings| evidence.propose(meanings)).collect();
    let agree = |one: &Choice, other: &Choice| one.meanings == other.meanings;
    let chosen = choose(proposals, Standard::EXACT, agree).map_err(|doubt| evidence.refusal(doubt, hints))?;
    evidence.legend.finish()?;
    Ok(chosen.meanings)
}

/// A meaning for each entry, and what speaks against them.
struct Choice {
    meanings: Vec<Meaning>,
    /// The entries that cannot mean what they do here.
    contradicted: Vec<usize>,
    /// The cells that would be out of place in a maze.
    misplaced: Vec<Cell>,
}

/// What a grid shows about its symbols, whichever are taken for wall.
struct Evidence<'a> {
    sheet: &'a Sheet,
    /// The ends, the costs and a drawn solution are settled in it.
    legend: Legend<'a>,
    /// The other entries, the commonest first.
    open: Vec<usize>,
    ring: Option<usize>,
    /// Whether custom or a cost makes some symbol floor.
    has_known_floor: bool,
}

impl<'a> Evidence<'a> {
    fn gather(sheet: &'a Sheet, mut legend: Legend<'a>, ring: Option<usize>) -> Self {
        let has_costs = legend.has(Meaning::Floor);
        let ring = ring.filter(|&ring| legend.unsettled().iter().any(|&(index, _)| index == ring));
        legend.settle_drawn_solutions(ring);
        let mut open: Vec<usize> = legend.unsettled().into_iter().map(|(index, _)| index).collect();
        open.sort_by_key(|&index| Reverse(sheet.entries[index].count));
        let has_known_floor = has_costs || open.iter().any(|&index| is_light(&sheet.entries[index]));
        // Where all else is solid, the symbol along the edge is the ground that those walls stand on.
        let is_ground = |ring: usize| {
            let is_as_needed = |&index: &usize| is_solid(&sheet.entries[index]) == (index != ring);
            !has_known_floor && open.len() > 1 && open.iter().all(is_as_needed)
        };
        let ring = ring.filter(|&ring| !is_ground(ring));
        Self { sheet, legend, open, ring, has_known_floor }
    }

    fn is_customary(&self, index: usize) -> bool {
        is_solid(&self.sheet.entries[index]) || is_light(&self.sheet.entries[index])
    }

    /// Whether the entry is solid, but so rare beside another wall that it may mark an end, as `*` and `@` often do.
    fn may_be_a_mark(&self, index: usize) -> bool {
        let entries = &self.sheet.entries;
        let has_no_ends = !self.legend.has(Meaning::Start) && !self.legend.has(Meaning::Goal);
        let most = if has_no_ends { 2 } else { 1 };
        let is_main_wall =
            |&other: &usize| entries[other].count > 2 && (is_solid(&entries[other]) || self.ring == Some(other));
        is_solid(&entries[index]) && entries[index].count <= most && self.open.iter().any(is_main_wall)
    }

    /// The solid symbols as wall, and then the same without those that may be marks, or with one common symbol changed.
    fn choices(&self) -> Vec<Vec<Meaning>> {
        let changed = |changes: Vec<usize>| {
            let mut meanings = self.legend.with_the_rest_as_floor();
            for &index in &self.open {
                if is_solid(&self.sheet.entries[index]) != changes.contains(&index) {
                    meanings[index] = Meaning::Wall;
                }
            }
            meanings
        };
        let strangers = self.open.iter().copied().filter(|&index| !self.is_customary(index));
        let changes = self.open.iter().copied().take(MOST_CANDIDATES).chain(strangers.take(1)).chain(self.ring);
        let marks: Vec<usize> = self.open.iter().copied().filter(|&index| self.may_be_a_mark(index)).collect();
        let mut choices = vec![changed(Vec::new())];
        if !marks.is_empty() {
            choices.push(changed(marks));
        }
        choices.extend(changes.map(|index| changed(vec![index])));
        choices
    }

    fn propose(&self, meanings: Vec<Meaning>) -> Proposal<Choice> {
        let is_contradicted =
            |&index: &usize| self.defies_custom(index, &meanings) || self.lacks_contrast(index, &meanings);
        let contradicted: Vec<usize> = self.open.iter().copied().filter(is_contradicted).chain(self.stray()).collect();
        // A ring of an unknown symbol may as well be open ground, so what it encloses must look like a maze.
        let rests_on_the_ring = |ring| meanings[ring] == Meaning::Wall && !self.is_customary(ring);
        let misplaced = match self.ring.filter(|&ring| !self.has_known_floor && rests_on_the_ring(ring)) {
            Some(ring) => misplaced_within_a_ring(&self.sheet.maze(&meanings), self.sheet.entries[ring].text == "0"),
            None => Vec::new(),
        };
        let cells = misplaced.len() + contradicted.iter().map(|&index| self.sheet.entries[index].count).sum::<usize>();
        let unexplained = cells as f64 / self.sheet.size().cells() as f64;
        Proposal { reading: Choice { meanings, contradicted, misplaced }, unexplained }
    }

    /// Solid symbols are wall and light ones floor. Of the others, only the outer ring is wall, if there is one.
    fn defies_custom(&self, index: usize, meanings: &[Meaning]) -> bool {
        if self.may_be_a_mark(index) {
            return false;
        }
        let is_wall = meanings[index] == Meaning::Wall;
        if self.is_customary(index) {
            return is_wall != is_solid(&self.sheet.entries[index]);
        }
        self.ring.is_some_and(|ring| is_wall != (index == ring))
    }

    /// Two common symbols that mean the same, with none that means the opposite, leave no maze.
    fn lacks_contrast(&self, index: usize, meanings: &[Meaning]) -> bool {
        let count = |index: usize| self.sheet.entries[index].count;
        if self.open.len() < 2 || self.open.iter().any(|&other| meanings[other] != meanings[index]) {
            return false;
        }
        if meanings[index] == Meaning::Wall && self.has_known_floor && self.ring.is_some() {
            return false;
        }
        if self.is_customary(index) { index != self.open[0] && count(index) > 2 } else { count(index) > 1 }
    }

    /// A value that is missing from a table of numbers, or a word in its place. No choice explains it.
    fn stray(&self) -> Option<usize> {
        let entries = &self.sheet.entries;
        let is_number = |text: &str| text.parse::<i64>().is_ok();
        let numbers = || entries.iter().filter(|entry| is_number(&entry.text)).map(|entry| entry.count);
        if numbers().count() < 2 || 10 * numbers().sum::<usize>() < 9 * self.sheet.size().cells() {
            return None;
        }
        let is_stray = |text: &str| text == BLANK || (text.chars().count() > 1 && !is_number(text));
        self.open.iter().copied().find(|&index| is_stray(&entries[index].text))
    }

    fn refusal(&self, doubt: Doubt<Choice>, hints: &Hints) -> Diagnostic {
        let legend = self.sheet.legend(&self.legend.with_the_rest_as_floor());
        let error = self.name_the_doubt(&doubt).needing(Need::Wall(legend.clone()));
        let mut rivals: Vec<Rival> = doubt.best.iter().map(|choice| self.rival(choice, hints)).collect();
        if !hints.costs && legend.iter().any(Symbol::is_cost) {
            let hints = Hints { costs: true, ..hints.clone() };
            if let Ok(meanings) = infer(self.sheet, &hints) {
                let maze = self.sheet.finished_maze(&meanings, &hints, &mut Default::default());
                rivals.truncate(2);
                rivals.insert(0, Rival { maze, assumes: "digits are costs".into(), unexplained: Vec::new(), hints });
            }
        }
        error.with_rivals(rivals)
    }

    fn name_the_doubt(&self, doubt: &Doubt<Choice>) -> Diagnostic {
        let varies =
            |index: &usize| doubt.best.windows(2).any(|two| two[0].meanings[*index] != two[1].meanings[*index]);
        let has_custom = self.open.iter().any(|&index| self.is_customary(index));
        let disputed = match doubt.best.first() {
            _ if self.stray().is_some() => self.stray(),
            Some(_) if !has_custom && self.open.len() > 1 => None,
            Some(_) if doubt.is_tie => self.open.iter().copied().rfind(varies),
            best => best.and_then(|best| best.contradicted.first().copied()),
        };
        let Some(entry) = disputed.map(|index| &self.sheet.entries[index]) else {
            return Diagnostic::new(match self.ring {
                Some(_) => "the grid has two readings: its outer ring could be a wall, or open ground round obstacles",
                None => "the grid has two readings: no ring of one symbol shows which is wall",
            });
        };
        let name = if entry.text == BLANK { "an empty cell".to_owned() } else { quoted(&entry.text) };
        entry.first.clone().saying(format!("{name} could be wall or floor"))
    }

    fn rival(&self, choice: &Choice, hints: &Hints) -> Rival {
        let mut walls = self.sheet.legend(&choice.meanings);
        walls.retain(|symbol| symbol.meaning == Meaning::Wall);
        let names: Vec<String> = walls.iter().map(Symbol::name).collect();
        let assumes = match &names[..] {
            [] => "nothing is wall".to_owned(),
            [name] => format!("{name} is wall"),
            _ => format!("{} are wall", listed(&names, "and")),
        };
        let is_contradicted =
            |cell: &Cell| choice.contradicted.iter().any(|&index| self.sheet.get(*cell) == index as Id);
        let contradicted = self.sheet.size().area().cells().filter(is_contradicted);
        let unexplained = choice.misplaced.iter().copied().chain(contradicted).take(MOST_MARKS).collect();
        let hints = Hints { wall: Some(walls.into_iter().map(|symbol| symbol.text).collect()), ..hints.clone() };
        let maze = self.sheet.finished_maze(&choice.meanings, &hints, &mut Default::default());
        Rival { maze, assumes, unexplained, hints }
    }
}

/// The cells that show `maze` to be open ground turned inside out: scattered floor, ends that are set in wall,
/// and gaps that no end uses. Most people write 0 for floor, so a ring of zeros must also hold corridors.
fn misplaced_within_a_ring(maze: &Maze, needs_corridors: bool) -> Vec<Cell> {
    let size = maze.size();
    let floor = || size.area().cells().filter(|&cell| !maze.is_wall(cell));
    let ways = |cell: Cell| maze.open_sides(cell).count();
    let inside = (size.width() - 2) as usize * (size.height() - 2) as usize;
    // A tree of passages has nearly two ways out of each cell, and fills half of the inside.
    let (open, all_ways) = (floor().count(), floor().map(ways).sum::<usize>());
    if open == 0 {
        return size.area().rim().collect();
    }
    // Passages make a tree, or nearly. A solid block makes a loop round nearly every corner of a cell.
    let is_block = needs_corridors && 4 * all_ways > 9 * open;
    if 2 * all_ways < 3 * open || 3 * open < inside || is_block {
        return floor().take(MOST_MARKS).collect();
    }
    let ends: Vec<Cell> = maze.ends().collect();
    let is_buried = |cell: Cell| {
        let mut around = (-1..=1).flat_map(|x| (-1..=1).map(move |y| Cell::at(cell.x + x, cell.y + y)));
        around.all(|near| !size.contains(near) || maze.is_wall(near))
    };
    // One sealed end among walls that are one cell thick is only a maze with no route.
    let sealed = ends.iter().filter(|&&end| ways(end) == 0).count();
    let is_sealing_odd = sealed > 1 || (sealed == 1 && size.area().cells().any(is_buried));
    let is_corner = |end: Cell| [0, size.width() - 1].contains(&end.x) && [0, size.height() - 1].contains(&end.y);
    let is_unused_gap = |&cell: &Cell| !maze.is_wall(cell) && ends.iter().all(|end| end.distance(cell) > 1);
    let unused_gaps = size.area().rim().filter(|cell| ends.len() > 1 && is_unused_gap(cell));
    let odd_ends = ends.iter().copied().filter(|&end| is_corner(end) || (is_sealing_odd && ways(end) == 0));
    odd_ends.chain(unused_gaps).collect()
}
