//! `mark`: find homework codes in what was collected, and mark them.

use std::path::{Path, PathBuf};

use clap::Args;
use textwrap::core::display_width;

use super::input::{Costs, Input, is_standard, read_bytes};
use super::values::exercises;
use super::{Audience, Console, Stop};
use crate::base::words::{counted, listed, one_line};
use crate::import::hand_ins::Delivery;
use crate::teach::exercise::Exercise;
use crate::teach::homework::{self, Assignment, Collected, MOST_TASKS, Marking};

#[derive(Args)]
pub struct Mark {
    #[command(flatten)]
    input: Input,
    /// What was handed in: a form's CSV or xlsx, saved mails, text files, or folders and zip files of them
    #[arg(required = true)]
    answers: Vec<PathBuf>,
    /// The exercise that was set [default: that of most students]
    #[arg(long, value_parser = exercises())]
    exercise: Option<Exercise>,
    /// How many mazes each student got [default: as most students]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MOST_TASKS as i64))]
    each: Option<u8>,
    /// Print a line of JSON for each code, and for each hand-in without one
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet, with one row for each student
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(args: &Mark, console: &Console) -> Result<(), Stop> {
    if let Some(exercise) = args.exercise.filter(|exercise| exercise.tasks().is_empty()) {
        return Err(Stop::error(format!("--exercise {} is done on paper, so it has no codes", exercise.name())));
    }
    let loaded = args.input.load(Costs::Counted, console)?;
    let mut collected = Vec::new();
    for path in &args.answers {
        collected.extend(collect(path, console)?);
    }
    let marking = Marking::new(loaded.mazes().iter(), &collected, &console.progress)?;
    let marking = match marking.likeliest_assignments(args.exercise, args.each.map(usize::from))[..] {
        [] => marking,
        [assignment] => marking.for_assignment(assignment),
        ref tied => return Err(tie(tied)),
    };
    if args.csv {
        console.print(&marking.plain_csv(), Audience::Programs)
    } else if args.json {
        let lines: String = marking.rows.iter().map(|row| row.json() + "\n").collect();
        console.print(lines.as_bytes(), Audience::Programs)
    } else {
        console.print(table(&marking).as_bytes(), Audience::People)
    }
}

fn collect(path: &Path, console: &Console) -> Result<Vec<Collected>, Stop> {
    let (name, delivery) = if path.is_dir() && !is_standard(path) {
        let name = path.display().to_string();
        (name.clone(), Delivery::read(name, path, &console.progress))
    } else {
        let (name, bytes) = read_bytes(path)?;
        (name.clone(), Delivery::of_bytes(name, bytes.into()))
    };
    let delivery = delivery.map_err(|error| Stop::unread(&name, &error))?;
    let collected = homework::collect(&delivery, &console.progress)?;
    if collected.is_empty() {
        return Err(Stop::about(&name, "there are no hand-ins in it"));
    }
    Ok(collected)
}

fn flags(assignment: Assignment) -> String {
    format!("--exercise {} --each {}", assignment.exercise.name(), assignment.each)
}

fn tie(assignments: &[Assignment]) -> Stop {
    let choices = listed(&Vec::from_iter(assignments.iter().copied().map(flags)), "or");
    Stop::error(format!("as many students did one homework as another\nhelp: say which was set, with {choices}"))
}

/// `cells` in a column, each with two spaces after it. A column of empty cells takes no room.
fn padded(cells: impl Iterator<Item = String>) -> Vec<String> {
    let cells: Vec<String> = cells.collect();
    let width =
        cells.iter().map(|cell| display_width(cell)).max().filter(|&width| width > 0).map_or(0, |width| width + 2);
    cells.iter().map(|cell| format!("{cell}{}", " ".repeat(width - display_width(cell)))).collect()
}

fn table(marking: &Marking) -> String {
    let rows: Vec<_> = marking.students().into_iter().flatten().map(|index| &marking.rows[index]).collect();
    let name = |student: &str| if student.is_empty() { "?".to_owned() } else { one_line(student, 40) };
    let names = padded(rows.iter().map(|row| name(&row.student)));
    let senders = padded(rows.iter().map(|row| one_line(row.sender.as_deref().unwrap_or_default(), 60)));
    let mut text = String::new();
    for ((row, name), sender) in rows.iter().zip(names).zip(senders) {
        let score = row.score().map_or_else(|| "-".to_owned(), |score| format!("{score}%"));
        let remarks = row.remarks(true);
        let remark = (!remarks.is_empty()).then(|| format!("[{}: {}]", remarks.join(". "), row.source));
        let about: Vec<String> = row.first_wrong_step().into_iter().chain(remark).collect();
        text += format!("{name}{sender}{score:>4}  {}", one_line(&about.join(" "), 600)).trim_end();
        text.push('\n');
    }
    if let Some(assignment) = marking.assignment {
        text += &format!("Homework: {} ({})\n", assignment.label(), flags(assignment));
    }
    text += &format!("{}\n", marking.summary());
    for mistake in marking.common_mistakes().iter().take(3).filter(|mistake| mistake.students > 1) {
        let (row, task) = mistake.example;
        let words = marking.rows[row].tasks[task].mistake_in_words().unwrap_or_default();
        text += &format!("{} first went wrong here: {}\n", counted(mistake.students, "student"), one_line(&words, 400));
    }
    text
}
