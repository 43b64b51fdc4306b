//! Slides, the clicker and playback.

use proptest::prelude::*;

use super::*;
use crate::base::progress::Progress;
use crate::maze::{Anchor, Area, Resizing, Size, Symmetry};
use crate::render::draw::{Mark, Shape, View};
use crate::render::show::Pace;
use crate::solve::recording::Algorithm;
use crate::testing::config;

/// All that the class can see.
fn screen(user: &User) -> (Vec<Vec<Shape>>, Option<String>, ViewState) {
    let view = View::fitted(user.maze(), 600.0, 600.0, 20.0, 90.0);
    let sides = (0..user.session.sides()).map(|side| user.scene(side).shapes(view));
    (sides.collect(), user.sentence(), user.session.view().clone())
}

fn step(user: &User) -> Option<usize> {
    user.session.activity().clock().map(|clock| clock.step)
}

fn lets_it_play(user: &mut User) {
    while user.session.activity().clock().is_some_and(|clock| clock.is_playing) {
        user.does(StepThrough::Tick(1.0));
    }
}

/// The puzzle alone, its search playing from step 2 to step 5, and the other maze's route.
fn prepared() -> User {
    let mut user = User::with("two.in", TWO_MAZES);
    user.does(Show::ToggleRoute(Solver::Shortest));
    user.does(EditSlides::Keep);
    user.does(Switch::Playback);
    user.does(StepThrough::Seek(2));
    user.does(EditSlides::Keep);
    user.does(StepThrough::Seek(5));
    user.does(EditSlides::PlayToHere);
    user.does(Switch::Draw);
    user.does(Arrange::Next);
    user.does(EditSlides::Keep);
    user
}

#[test]
fn slides_are_saved_and_given_by_two_keys() {
    let mut user = prepared();
    user.does(Save::To(user.path("talk.ron"), None));
    user.does(Open::File(user.path("talk.ron"), OpenMode::Replace));
    user.does(Present::Toggle);
    assert_eq!((user.maze().name(), user.scene(0).routes.len()), ("Detour", 0));
    user.does(PageKey::Down);
    assert_eq!(step(&user), Some(2));
    user.does(PageKey::Down);
    lets_it_play(&mut user);
    assert_eq!(step(&user), Some(5));
    user.does(PageKey::Down);
    assert_eq!((user.maze().name(), user.scene(0).routes.len()), ("Step", 1));

    // With a question in between there is no press left to undo, and the way back is the same.
    user.does(Switch::Walk);
    user.does(PageKey::Up);
    assert_eq!(step(&user), Some(5));
}

#[test]
fn one_key_returns_to_the_slide_after_a_question() {
    let mut user = prepared();
    user.does(Present::Toggle);
    user.does(PageKey::Down);
    let slide = screen(&user);
    user.does(Arrange::Next);
    user.does(Switch::Walk);
    user.does(Present::Return);
    assert!(screen(&user) == slide);
}

/// Two slides of a finished search over open ground with costs. The edit before them is the last step of the history.
fn ready_to_experiment() -> User {
    let maze = "(version: 2, mazes: [(name: \"Marsh\", size: (width: 3, height: 2), start: (1, 1), goals: [(1, 3)], costs: [\"121\", \"111\"])])";
    let mut user = User::with("marsh.ron", maze);
    user.does(Switch::Playback);
    user.does(StepThrough::Seek(activity::Clock::END));
    user.does(EditSlides::Keep);
    user.does(EditSlides::Keep);
    user.does(Save::Now(None));
    user.does(Present::Toggle);
    user
}

fn block_the_way(user: &mut User) {
    user.does(Present::ToggleEditing);
    user.does(Draw::Press(Spot::centre(Cell::new(1, 2)), Press::Plain));
    user.does(Draw::Release);
}

fn counts(user: &User) -> String {
    user.session.figure(Theme::LIGHT).sides[0].summary().unwrap()
}

#[test]
fn an_edit_in_a_talk_runs_the_search_again_and_ends_with_the_slide() {
    let ways_out: [Intent; 4] =
        [Present::Return.into(), PageKey::Down.into(), PageKey::Up.into(), Present::GoToSlide(0).into()];
    for way_out in ways_out {
        let mut user = ready_to_experiment();
        let (before, prepared) = (contents(&user.session), counts(&user));
        block_the_way(&mut user);
        assert!(user.maze().is_wall(Cell::new(1, 2)) && user.session.is_saved());
        assert!(prepared.contains("2 moves") && counts(&user).contains("4 moves"), "{}", counts(&user));
        user.does(way_out);
        assert_eq!((user.maze().has_walls(), counts(&user), contents(&user.session)), (false, prepared, before));
    }
}

#[test]
fn in_an_experiment_a_click_on_a_wall_takes_it_away() {
    let mut user = User::with("floor.txt", "S#E");
    user.does(Present::Toggle);
    block_the_way(&mut user);
    assert!(!user.maze().has_walls() && user.session.document().maze().has_walls());
}

#[test]
fn undo_in_a_talk_reaches_only_the_experiment() {
    let mut user = ready_to_experiment();
    let before = contents(&user.session);
    user.does(Draw::Undo);
    block_the_way(&mut user);
    (0..4).for_each(|_| user.does(Draw::Undo));
    assert_eq!((user.maze().has_walls(), contents(&user.session)), (false, before));
    user.does(Present::Toggle);
    assert!(!user.session.experiments().has_results());
    assert_eq!(user.session.document().undo_label(), Some("Keep as a slide"));
}

#[test]
fn experiments_are_offered_as_copies_after_the_talk() {
    let mut user = ready_to_experiment();
    let saved = user.read("marsh.ron");
    block_the_way(&mut user);
    user.does(PageKey::Down);
    block_the_way(&mut user);
    user.does(Save::Now(None));
    assert_eq!(user.read("marsh.ron"), saved);
    user.does(Present::Toggle);
    user.answers("Keep your experiments?", "Keep as copies");
    assert_eq!(user.session.document().mazes().map(|maze| maze.has_walls()).collect::<Vec<_>>(), [false, true, true]);
    assert_eq!(user.names()[1], "Marsh, what if");
    assert!(contents(&user.session).1.iter().all(|slide| slide.maze == 1));
}

#[test]
fn slides_follow_their_maze_and_go_and_come_back_with_it() {
    let mut user = prepared();
    let mazes_of_slides = |user: &User| contents(&user.session).1.iter().map(|slide| slide.maze).collect::<Vec<_>>();
    user.does(Arrange::MoveUp);
    user.does(EditSlides::MoveTo(0));
    assert_eq!(mazes_of_slides(&user), [1, 2, 2]);
    user.does(Arrange::Next);
    user.does(Arrange::Delete);
    assert_eq!(mazes_of_slides(&user), [1]);
    (0..3).for_each(|_| user.does(Draw::Undo));
    assert_eq!(mazes_of_slides(&user), [1, 1, 2]);
}

#[test]
fn the_bundled_lecture_takes_at_most_a_hundred_presses_and_shows_the_mistake() {
    let mut user = User::with("row.ron", ROW);
    user.does(Open::Example(LECTURE));
    user.does(Present::Toggle);
    let mut sentences = String::new();
    let mut presses = 0;
    while !user.effects.contains(&Effect::Notify("That was the last slide".into())) {
        let slide = user.session.slide_on_show().unwrap();
        assert!(!slide.caption().is_empty() && !slide.notes.is_empty());
        user.does(PageKey::Down);
        lets_it_play(&mut user);
        sentences.extend(user.sentence());
        presses += 1;
    }
    assert!(presses <= 100 && sentences.contains("thrown away"), "{presses}: {sentences}");
}

#[test]
fn each_slide_of_the_lecture_is_the_same_in_the_window_and_in_the_export() {
    let mut user = User::with("row.ron", ROW);
    user.does(Open::Example(LECTURE));
    user.does(Present::Toggle);
    for (id, slide) in user.session.document().slides().clone() {
        let maze = user.session.document().find(id).unwrap().clone();
        assert_eq!(user.session.on_show(), slide.on_show(&maze, false));
        while slide.plays_to.is_some() && !user.session.view().slide.unwrap().has_played {
            user.does(PageKey::Down);
            lets_it_play(&mut user);
        }
        assert_eq!(user.session.on_show(), slide.on_show(&maze, true));
        let exported = slide.figure(&maze, Theme::LIGHT, &Progress::default()).unwrap();
        assert!(user.session.figure(Theme::LIGHT).svg().unwrap() == exported.svg().unwrap(), "{}", slide.caption());
        if slide.is_question() {
            user.does(PageKey::Down);
        }
        user.does(PageKey::Down);
    }
}

#[test]
fn a_press_finishes_an_animation_and_the_next_goes_on() {
    let mut user = prepared();
    user.does(Present::Toggle);
    for expected in [Some(2), Some(2), Some(5), None] {
        user.does(PageKey::Down);
        assert_eq!(step(&user), expected);
    }
}

#[test]
fn a_slide_keeps_its_pace_and_its_speed() {
    let mut user = prepared();
    user.does(Present::GoToSlide(1));
    user.does(EditSlides::Speed(1.0));
    user.does(Present::FromChosenSlide);
    user.does(PageKey::Down);
    user.does(StepThrough::Tick(1.0));
    assert_eq!(step(&user), Some(3));
    user.does(EditSlides::Pace(Pace::Step));
    user.does(Present::GoToSlide(1));
    for expected in [Some(3), Some(4), Some(5), None] {
        user.does(PageKey::Down);
        assert_eq!(step(&user), expected);
    }
}

#[test]
fn a_question_is_saved_unanswered_and_takes_one_press_to_answer() {
    let mut user = User::with("floor.txt", "S..\n#.E");
    user.does(Switch::Playback);
    user.does(StepThrough::ToggleQuiz);
    user.does(EditSlides::Keep);
    user.does(Switch::Draw);
    user.does(EditSlides::Keep);
    user.does(Save::To(user.path("talk.ron"), None));
    user.does(Open::File(user.path("talk.ron"), OpenMode::Replace));
    user.does(Present::Toggle);
    assert!(user.sentence().unwrap().ends_with("What leaves the queue next?"));
    user.does(PageKey::Down);
    assert_eq!(user.sentence().unwrap(), "Take the start (1,1), at distance 0");
    user.does(PageKey::Down);
    assert_eq!(user.session.view().slide.unwrap().slide, 1);
}

#[test]
fn an_edit_that_changes_slides_can_go_on_in_a_copy() {
    let mut user = User::with("floor.txt", "S..\n#.E");
    let zoom = Some(Area::between(Cell::new(1, 1), Cell::new(2, 2)));
    user.does(Show::Zoom(zoom));
    user.does(EditSlides::Keep);
    user.does(EditSlides::Label(0, Cell::new(1, 1), "A".into()));
    let before = contents(&user.session);
    assert_eq!(user.session.slide_warning(), None);

    user.does(Draw::Transform(Symmetry::MirrorLeftRight));
    let (mirrored, slides) = contents(&user.session);
    assert_eq!(slides[0].zoom, Some(Area::between(Cell::new(1, 2), Cell::new(2, 3))));
    assert_eq!(slides[0].labels, [(Cell::new(1, 3), "A".into())].into());
    assert_eq!(user.session.slide_warning().unwrap(), "Your edit also changes 1 slide of this maze.");

    user.does(EditSlides::GoOnInCopy);
    let (mazes, slides) = contents(&user.session);
    assert_eq!((&mazes[0], slides), (&before.0[0], before.1));
    assert_eq!((user.maze().start(), user.session.slide_warning()), (mirrored[0].start(), None));
    user.does(Draw::Undo);
    assert_eq!(contents(&user.session).0, mirrored);
}

#[test]
fn the_key_follows_the_algorithm() {
    let mut user = User::with("floor.txt", "S..\n#.E");
    user.does(Switch::Playback);
    for (algorithm, meanings) in [
        (Algorithm::DeadEnds, &["filled", "dead end"][..]),
        (Algorithm::BothEnds, &["visited", "visited from the goal", "waiting", "current"]),
    ] {
        user.does(StepThrough::Algorithm(algorithm));
        let key = user.session.figure(Theme::LIGHT).key;
        assert_eq!(key.iter().map(|(_, meaning)| meaning).collect::<Vec<_>>(), meanings);
    }
}

#[test]
fn a_guess_is_marked_and_answered() {
    let mut user = User::with("floor.txt", "S..\n#.E");
    user.does(Switch::Playback);
    user.does(StepThrough::ToggleQuiz);
    for is_right in [true, false] {
        let playback = user.session.activity().playback().unwrap();
        let (run, step) = playback.recording(user.session.results(), 0).unwrap();
        let cell = if is_right { run.question(step).unwrap().position.cell() } else { Cell::new(2, 3) };
        user.does(StepThrough::Guess(Cell::new(2, 1)));
        assert_eq!(user.session.activity().clock().unwrap().step, step, "a click on a wall is no answer");
        user.does(StepThrough::Guess(cell));
        assert_eq!(user.scene(0).marks, [Mark::Guess(cell, is_right)]);
    }
}

#[test]
fn playing_and_stepping_show_the_same_known_step() {
    let mut user = User::with("floor.txt", "S...\n...E");
    user.does(Switch::Playback);
    user.does(StepThrough::Toggle);
    (0..10).for_each(|_| user.does(StepThrough::Tick(0.125)));
    let played = screen(&user);
    assert_eq!((step(&user), user.scene(0).playback.map(|(run, step)| run.visited(step))), (Some(5), Some(2)));
    user.does(StepThrough::Seek(activity::Clock::END));
    (5..step(&user).unwrap()).for_each(|_| user.does(StepThrough::Back));
    assert!(screen(&user) == played);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn as_many_page_ups_undo_any_run_of_page_downs(
        has_slides: bool,
        setting in prop::collection::vec(0..9usize, 0..6),
        presses in 1..30usize,
    ) {
        let mut user = if has_slides { prepared() } else { User::with("two.in", TWO_MAZES) };
        let settings: [Intent; 9] = [
            Present::Toggle.into(), Present::Toggle.into(), Present::Reveal.into(), PageKey::Down.into(), PageKey::Up.into(),
            Switch::Walk.into(), Switch::Compare.into(), Arrange::Previous.into(), StepThrough::Algorithm(Algorithm::LeftHand).into(),
        ];
        setting.into_iter().for_each(|index| user.does(settings[index].clone()));
        let mut screens = Vec::new();
        for _ in 0..presses {
            lets_it_play(&mut user);
            screens.push(screen(&user));
            user.does(PageKey::Down);
        }
        for before in screens.into_iter().rev() {
            user.does(PageKey::Up);
            prop_assert!(screen(&user) == before);
        }
    }
}

#[test]
fn labels_and_the_zoom_stay_on_their_cells() {
    let mut user = User::with("floor.txt", "S..\n#.E");
    user.does(Show::Zoom(Some(Area::between(Cell::new(1, 1), Cell::new(2, 2)))));
    user.does(EditSlides::Keep);
    user.does(EditSlides::Label(0, Cell::new(1, 1), "A".into()));
    user.does(EditSlides::Label(0, Cell::new(1, 2), "B".into()));
    let slide = |user: &User| contents(&user.session).1.remove(0);

    // The first column is cut off.
    user.does(Draw::Resize(Resizing { across: Anchor::End, ..Resizing::to(Size::clamped(2, 2)) }));
    assert_eq!(slide(&user).labels, [(Cell::new(1, 1), "B".into())].into());
    assert_eq!(slide(&user).zoom, Some(Area::between(Cell::new(1, 1), Cell::new(2, 1))));
    user.does(Draw::BlockWalls);
    assert_eq!(slide(&user).labels, [(Cell::new(2, 2), "B".into())].into());
}

#[test]
fn a_slide_that_turns_to_another_maze_loses_its_labels() {
    let mut user = User::with("two.in", TWO_MAZES);
    user.does(EditSlides::Keep);
    user.does(EditSlides::Label(0, Cell::new(1, 1), "A".into()));
    user.does(EditSlides::Update);
    assert_eq!(contents(&user.session).1[0].labels.len(), 1);
    user.does(Arrange::Select(user.id(1)));
    user.does(EditSlides::Update);
    let slide = &contents(&user.session).1[0];
    assert_eq!((slide.maze, slide.labels.len()), (2, 0));
}
