//! The library as another program sees it. Nothing here may ever need to change.

use turnwise::{Cell, Format, Heading, Maze, Outcome, Solver, Turn, Turns};

const VERSION_1: &[u8] = include_bytes!("frozen/version-1.ron");

fn version_1_by_hand() -> [Maze; 2] {
    let mut full = Maze::new(4, 3).unwrap();
    full.set_name("Everything 迷宫");
    full.set_note("Two lines,\nand a \"quotation\".");
    full.set_start(Cell::new(1, 1), Some(Heading::East));
    full.add_goal(Cell::new(2, 4));
    full.add_goal(Cell::new(3, 1));
    full.set_default_turns([Turn::Forward, Turn::Right].into_iter().collect());
    full.set_wall(Cell::new(2, 2), true);
    for (row, column, side) in
        [(1, 1, Heading::South), (1, 3, Heading::East), (1, 3, Heading::South), (2, 4, Heading::West)]
    {
        full.set_thin_wall(Cell::new(row, column), side, true);
    }
    full.set_sign(Cell::new(1, 2), Heading::North, Some(Turns::NONE.with(Turn::Back)));
    full.set_sign(Cell::new(1, 2), Heading::East, Some(Turns::NONE.with(Turn::Left).with(Turn::Forward)));
    full.set_sign(Cell::new(3, 4), Heading::South, Some(Turns::NONE));
    full.set_sign(Cell::new(3, 4), Heading::West, Some(Turns::ALL));
    let mut bare = Maze::new(1, 1).unwrap();
    bare.set_default_turns(Turns::NONE);
    [full, bare]
}

#[test]
fn a_version_1_file_opens_whole() {
    assert_eq!(turnwise::read(VERSION_1).unwrap().mazes(), version_1_by_hand());
}

#[test]
fn saving_gives_the_same_bytes() {
    let saved = turnwise::write(&version_1_by_hand(), Format::Ron).unwrap();
    assert_eq!(String::from_utf8_lossy(saved.bytes()), String::from_utf8_lossy(VERSION_1));
}

#[test]
fn results_and_errors_can_be_taken_apart() {
    let walk = turnwise::solve(&version_1_by_hand()[0], Solver::LeftHand).unwrap();
    assert_eq!(walk.outcome(), Outcome::Stuck);
    assert_eq!(walk.route().unwrap().cells().map(|cell| (cell.row(), cell.column())).last(), Some((1, 3)));

    let error = turnwise::read_as(b"S.\n.?\n", Format::Grid).unwrap_err();
    assert_eq!((error.line(), error.column(), error.message()), (Some(2), Some(2), "`?` is not one of # . S E"));
    assert!(Maze::new(0, 1).is_err());
}

#[test]
fn the_legal_moves_follow_the_start_the_walls_and_the_signs() {
    let [maze, _] = version_1_by_hand();
    let moves = |row, column, arrived| maze.moves(Cell::new(row, column), arrived).collect::<Vec<_>>();
    assert_eq!(moves(1, 1, None), [(Cell::new(1, 2), Heading::East)]);
    assert_eq!(moves(1, 2, Some(Heading::East)), [(Cell::new(1, 3), Heading::East)]);
    assert_eq!(moves(3, 4, Some(Heading::West)), [(Cell::new(2, 4), Heading::North), (Cell::new(3, 3), Heading::West)]);
    assert_eq!(moves(3, 4, Some(Heading::South)), []);
    assert_eq!(moves(2, 2, None), []);
    assert_eq!(moves(0, 1, None), []);
}

#[test]
fn only_the_cheapest_route_heeds_costs() {
    let mut maze = turnwise::read(b"S.E\n...\n").unwrap().into_mazes().remove(0);
    maze.set_cost(Cell::new(1, 2), 9);
    maze.set_turn_cost(Turn::Left, 2);
    assert_eq!((maze.cost(Cell::new(1, 2)), maze.cost(Cell::new(1, 3)), maze.turn_cost(Turn::Left)), (9, 1, 2));

    let cheapest = turnwise::solve(&maze, Solver::Cheapest).unwrap();
    assert_eq!((cheapest.route().unwrap().moves(), cheapest.cost()), (4, Some(8)));
    let shortest = turnwise::solve(&maze, Solver::Shortest).unwrap();
    assert_eq!((shortest.route().unwrap().moves(), shortest.cost()), (2, None));
}
