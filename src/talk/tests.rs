use super::*;
use crate::draw::Theme;
use crate::format::SavedSlide;
use crate::maze::{Cell, Maze};
use crate::progress::Progress;
use crate::shared::Shared;
use crate::testing::{DETOUR, maze};

fn comparison() -> Slide {
    Slide {
        caption: "Cells are not states".into(),
        notes: "Ask first".into(),
        run: Some(Run {
            algorithm: Algorithm::BreadthFirst,
            compared: Some(Algorithm::CellsOnly),
            step: 2,
            plays_to: Some(9999),
            weight: 15,
        }),
        routes: vec![Solver::Cheapest, Solver::LeftHand],
        overlay: Some(Overlay::UnreachableSigns),
        zoom: Some(Area::between(Cell::new(1, 2), Cell::new(3, 3))),
        shows: Shows { code: false, tree: true, ..Shows::default() },
    }
}

#[test]
fn a_slide_survives_saving() {
    for slide in [Slide::default(), comparison()] {
        assert_eq!(Slide::from_saved(&slide.to_saved(2)), Ok(slide));
    }
    assert_eq!(comparison().to_saved(2).maze, 3);
}

#[test]
fn an_unknown_name_is_refused_with_the_known_ones() {
    let saved = SavedSlide { shows: vec!["Queue".into(), "stack".into()], ..SavedSlide::default() };
    let message = Slide::from_saved(&saved).unwrap_err().to_string();
    assert_eq!(message, "a slide has “stack” in shows, which takes code, queue, parents, numbers, tree or graph");
}

#[test]
fn a_slide_shows_its_caption_and_both_sides_but_not_its_notes() {
    let figure = comparison().figure(&Shared::new(maze(DETOUR)), Theme::LIGHT, &Progress::default()).unwrap();
    let svg = figure.svg().unwrap();
    assert!(svg.contains("Cells are not states") && svg.contains("Breadth-first") && svg.contains("marking cells"));
    assert!(!svg.contains("Ask first"));
}

#[test]
fn a_slide_outlives_the_shrinking_of_its_maze() {
    let slides = [maze(DETOUR), maze("SE"), Maze::new(1, 1).unwrap()].map(|maze| (Shared::new(maze), comparison()));
    let pdf = pdf(&slides, Theme::LIGHT, &Progress::default()).unwrap();
    let pdf = String::from_utf8_lossy(&pdf);
    assert!(pdf.contains("/Count 3") && pdf.contains("0 0 960 540"));
    for (maze, slide) in &slides {
        let thumbnail = slide.thumbnail(maze, Theme::DARK, 160, &Progress::default()).unwrap();
        assert_eq!((thumbnail.width, thumbnail.height), (160, 90));
    }
}
