use proptest::prelude::*;

use super::*;
use crate::maze::{Size, Symmetry};
use crate::progress::to_completion;
use crate::solve::recording::{Algorithm, Recording};
use crate::solve::{Puzzle, Solver, solve};
use crate::testing::{DETOUR, config, finished_maze, maze};

fn editor(maze: Maze, tool: Tool) -> Editor {
    Editor { tool, ..Editor::new(Document::new(vec![maze])) }
}

fn apply(editor: &mut Editor, edit: Option<Edit>) {
    if let Some(edit) = edit {
        let maze = to_completion(|progress| edit.apply(editor.document.maze(), progress));
        editor.change(|document| document.replace("Edit", Shared::new(maze)));
    }
}

/// Drags through spots given as (row, column), where whole numbers are the middles of cells.
fn drag(editor: &mut Editor, press: Press, spots: &[(f64, f64)]) {
    let spot = |&(row, column): &(f64, f64)| Spot { x: column - 0.5, y: row - 0.5 };
    editor.press(spot(&spots[0]), press);
    spots.iter().for_each(|each| editor.drag(spot(each)));
    let edit = editor.release();
    apply(editor, edit);
}

fn after(text: &str, tool: Tool, press: Press, spots: &[(f64, f64)]) -> Maze {
    let mut editor = editor(maze(text), tool);
    drag(&mut editor, press, spots);
    Maze::clone(editor.maze())
}

#[test]
fn tools_do_what_they_say() {
    for (tool, press, spots, before, expected) in [
        (Tool::Wall, Press::Plain, &[(1.0, 2.0), (3.0, 3.0)][..], "S...\n....\n...E", "S#..\n.##.\n..#E"),
        (Tool::Wall, Press::Plain, &[(1.0, 2.0), (1.0, 9.0)], "S.E.", "S#E#"),
        (Tool::Wall, Press::Erasing, &[(1.0, 2.0), (1.0, 3.0)], "S###E", "S..#E"),
        (Tool::Wall, Press::Plain, &[(1.0, 1.0), (1.0, 2.0), (1.0, 3.0)], "S##E", ".#SE"),
        (Tool::Line, Press::Plain, &[(1.0, 1.0), (2.0, 2.0), (1.0, 3.0)], "...\n...", "###\n..."),
        (Tool::Rectangle, Press::Plain, &[(1.0, 1.0), (3.0, 3.0)], "...\n...\n...", "###\n#.#\n###"),
        (Tool::Fill, Press::Plain, &[(1.0, 2.0)], "S.#.\n..#.", "S##.\n###."),
        (Tool::Goal, Press::Plain, &[(1.0, 2.0)], "S.E", "SE."),
        (Tool::Goal, Press::Adding, &[(1.0, 2.0)], "S.E", "SEE"),
        (Tool::Erase, Press::Plain, &[(1.0, 3.0)], "S.E", "S.."),
        (
            Tool::ThinWall,
            Press::Plain,
            &[(1.5, 0.55), (1.55, 2.5)],
            "S..\n..E",
            "o---o---o---o\n| S         |\no---o---o   o\n|         G |\no---o---o---o",
        ),
    ] {
        assert_eq!(after(before, tool, press, spots), maze(expected), "{tool:?} {spots:?}");
    }
}

#[test]
fn dragging_a_route_lays_its_signs() {
    let mut blank = maze(DETOUR);
    to_completion(|progress| blank.clear(Area::between(Cell::new(1, 2), Cell::new(2, 3)), progress));
    let mut editor = editor(blank, Tool::Signs);
    drag(&mut editor, Press::Plain, &[(3.0, 2.0), (1.0, 2.0), (1.0, 1.0), (1.0, 3.0), (2.0, 3.0), (2.0, 1.0)]);
    assert_eq!(**editor.maze(), maze(DETOUR));
}

#[test]
fn an_approach_is_clicked_and_then_its_exits() {
    let mut editor = editor(maze(DETOUR), Tool::Signs);
    // The far end of the lane, which lies in the cell that it comes from.
    drag(&mut editor, Press::Plain, &[(2.7, 2.1)]);
    drag(&mut editor, Press::Plain, &[(1.88, 1.64)]);
    assert_eq!(editor.maze().signs(Cell::new(2, 2)).to_string(), "NLF WF");
}

#[test]
fn the_start_is_aimed_by_dragging_and_turned_by_clicking() {
    assert_eq!(after("...", Tool::Start, Press::Plain, &[(1.0, 2.0), (1.2, 1.0)]).start_heading(), Some(Heading::West));
    assert_eq!(after("S..", Tool::Start, Press::Plain, &[(1.0, 1.0)]).start_heading(), Some(Heading::East));
}

#[test]
fn undo_in_mid_drag_takes_back_only_the_drag() {
    let mut editor = editor(maze("S...E"), Tool::Wall);
    drag(&mut editor, Press::Plain, &[(1.0, 2.0)]);
    editor.press(Spot::centre(Cell::new(1, 3)), Press::Plain);
    editor.undo();
    editor.drag(Spot::centre(Cell::new(1, 4)));
    assert!(editor.release().is_none());
    assert_eq!(**editor.maze(), maze("S#..E"));
}

#[test]
fn saved_is_a_place_in_the_history_and_typing_is_one_step() {
    let mut document = Document::new(vec![maze("SE")]);
    for name in ["G", "Ga", "Garden"] {
        let mut renamed = Maze::clone(document.maze());
        renamed.set_name(name);
        document.type_into("Rename", renamed);
    }
    assert!(!document.is_saved());
    document.undo();
    assert!(document.is_saved() && document.undo_label().is_none());
}

#[test]
fn the_history_forgets_its_oldest_steps_past_the_budget() {
    let mut editor = editor(Maze::new(2000, 2000).unwrap(), Tool::Wall);
    editor.document.budget = 100_000;
    (1..=50).for_each(|column| drag(&mut editor, Press::Plain, &[(1.0, column.into())]));
    let steps = std::iter::from_fn(|| editor.document.undo_label().map(|_| editor.undo())).count();
    assert!((2..10).contains(&steps), "{steps}");
}

#[test]
fn a_walk_explains_an_illegal_move_and_compares_at_the_goal() {
    let maze = Shared::new(maze(DETOUR));
    let mut walk = Walk::new(maze.clone(), maze.start_point().unwrap());
    [Heading::North, Heading::West].into_iter().for_each(|way| walk.go(way));
    assert_eq!(walk.sentence(Some(6), None), "Not west: heading north here, the sign allows only forward");
    solve(&maze, Solver::Shortest).unwrap().route.unwrap().headings[1..].iter().for_each(|&way| walk.go(way));
    assert_eq!(walk.sentence(Some(6), None), "Goal in 6 moves: no route is shorter!");
}

fn contents(editor: &Editor) -> Vec<Maze> {
    editor.document.mazes().iter().map(|maze| Maze::clone(maze)).collect()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn undoing_everything_restores_the_document(
        maze in finished_maze(),
        actions in prop::collection::vec((0..18usize, any::<bool>(), prop::collection::vec((-1.0..9.0, -1.0..9.0), 1..4)), 1..25),
    ) {
        let mut editor = editor(maze.clone(), Tool::Wall);
        for (action, flag, spots) in actions {
            let (current, place) = (editor.maze().clone(), spots[0].0 as usize);
            match action {
                10 => editor.change(|document| document.insert("Add", document.current(), vec![current])),
                11 => editor.change(Document::remove),
                12 => editor.change(|document| document.reorder(place)),
                13 => editor.change(|document| document.select(place)),
                14 => editor.undo(),
                15 => apply(&mut editor, Some(Edit::resize(Size::clamped(place as i32, spots[0].1 as i32)))),
                16 | 17 => {
                    let edit = Edit::transform(&current, editor.selection, if flag { Symmetry::RotateLeft } else { Symmetry::MirrorTopBottom });
                    apply(&mut editor, edit);
                }
                tool => {
                    editor.tool = Tool::ALL[tool];
                    drag(&mut editor, if flag { Press::Plain } else { Press::Erasing }, &spots);
                }
            }
        }
        let last = contents(&editor);
        let steps = std::iter::from_fn(|| editor.document.undo_label().map(|_| editor.undo())).count();
        prop_assert_eq!(contents(&editor), [maze]);
        prop_assert!(editor.document.is_saved());
        (0..steps).for_each(|_| editor.change(Document::redo));
        prop_assert_eq!(contents(&editor), last);
    }

    #[test]
    fn stepping_back_and_forth_lands_on_the_same_picture(maze in finished_maze(), algorithm in 0..6usize, wander in 0..30usize) {
        let maze = Shared::new(maze);
        let run = Shared::new(to_completion(|p| Recording::new(Puzzle::new(&maze).unwrap(), Algorithm::ALL[algorithm], p)));
        let picture = |playback: &Playback| {
            let scene = crate::draw::Scene { playback: Some((run.clone(), playback.step)), ..crate::draw::Scene::new(maze.clone(), crate::draw::Theme::LIGHT) };
            (scene.shapes(crate::draw::View::fitted(&maze, 600.0, 600.0, 20.0, 90.0)), run.sentence(&maze, playback.step))
        };
        let (mut played, mut stepped) = (Playback::default(), Playback::default());
        played.toggle(run.last_step());
        played.advance(wander as f32 / played.speed, run.last_step());
        stepped.seek(run.last_step());
        while stepped.step > wander {
            stepped.seek(run.previous_layer(stepped.step));
        }
        stepped.seek(stepped.step + (wander.min(run.last_step()) - stepped.step));
        prop_assert_eq!(picture(&played), picture(&stepped));
    }
}
