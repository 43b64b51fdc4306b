use super::*;
use crate::draw::Scene;
use crate::maze::Maze;
use crate::progress::{Progress, to_completion};
use crate::shared::Shared;
use crate::solve::recording::{Algorithm, Recording};
use crate::solve::{Puzzle, Solver, TurnOrder};
use crate::testing::{DETOUR, maze};

fn figure(maze: Maze) -> Figure {
    to_completion(|progress| Figure::solved(Shared::new(maze), &[Solver::Shortest], TurnOrder::default(), progress))
}

#[test]
fn any_name_stays_text_in_well_formed_svg() {
    let mut maze = maze(DETOUR);
    maze.set_name("<b>&\u{1}迷宫");
    maze.set_note("]]></svg>");
    let svg = figure(maze).svg().unwrap();
    assert!(svg.contains(">&lt;b&gt;&amp; 迷宫</text>") && svg.contains(">Shortest: 7 cells, 6 moves</text>"));
    assert!(fonts::tree(&svg).is_ok());
}

#[test]
fn a_picture_has_the_canvas_colours() {
    let picture = figure(maze("S#\n.E")).picture().unwrap();
    let theme = crate::draw::Theme::LIGHT;
    for color in [theme.wall, theme.start, theme.goal, theme.routes[0]] {
        assert!(picture.rgba.as_chunks().0.contains(&color.0), "{color:?}");
    }
}

#[test]
fn a_short_run_has_a_frame_for_every_step() {
    let scene = figure(maze(DETOUR)).scene;
    let run =
        Shared::new(to_completion(|p| Recording::new(Puzzle::new(&scene.maze).unwrap(), Algorithm::BreadthFirst, p)));
    let bytes = Figure::new(Scene { playback: Some((run.clone(), 0)), ..scene })
        .animation(0..=usize::MAX, &Progress::default())
        .unwrap();
    assert_eq!(::gif::Decoder::new(bytes.as_slice()).unwrap().into_iter().count(), run.last_step() + 1);
}

#[test]
fn a_booklet_has_two_pages_to_a_maze_and_can_be_cancelled() {
    let (mazes, progress) = (vec![Shared::new(maze(DETOUR)); 3], Progress::default());
    let (pdf, _) = Worksheet::default().pdfs(&mazes, &progress).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 6"));
    progress.cancel();
    assert!(matches!(Worksheet::default().pdfs(&mazes, &progress), Err(FigureError::Cancelled(_))));
}
