mod documents;
mod grid_styles;
mod grids;
mod photographs;
mod pictures;
mod spoiled_pictures;
mod thin_walls;
mod vectors;

use image::{ExtendedColorType, ImageEncoder};
use proptest::prelude::*;

use super::*;
use crate::base::progress::to_completion;
use crate::format::*;
use crate::generate::Rng;
use crate::maze::{Cell, Heading, Maze, Size};
use crate::testing::{DETOUR, any_maze, config, finished_maze, maze, plain_maze};

const CORN: &str = "1\n5 3\n#S###\n#...#\n###E#\n";
const GRID: &str = "#S###\n#...#\n###E#\n";
const MOUSE: &str = "o---o---o\n| S   G |\no   o---o\n|       |\no---o---o\n";

fn refusal(text: impl AsRef<[u8]>) -> String {
    read(text.as_ref()).unwrap_err().to_string()
}

fn names(text: impl AsRef<[u8]>) -> Vec<String> {
    read(text.as_ref()).unwrap().mazes().iter().map(|maze| maze.name().to_owned()).collect()
}

fn encode(format: Format, maze: &Maze) -> Vec<u8> {
    to_completion(|progress| format.encode(&[maze], progress))
}

fn hinted(bytes: impl AsRef<[u8]>, hints: &Hints) -> Result<Reading, Diagnostic> {
    read_hinted(bytes.as_ref(), hints, &Progress::default())
}

/// A maze as people draw one: rooms at odd rows and columns, and a gap in the top wall and in the bottom one.
#[derive(Debug, Clone)]
struct Sketch {
    /// Whether each block is wall, row by row.
    blocks: Vec<Vec<bool>>,
    entrance: i32,
    exit: i32,
}

impl Sketch {
    fn any() -> impl Strategy<Value = Self> {
        (4..12, 4..10, any::<u64>()).prop_map(|(width, height, seed)| Self::carved(Size::clamped(width, height), seed))
    }

    fn carved(rooms: Size, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut blocks = vec![vec![true; 2 * rooms.width() as usize + 1]; 2 * rooms.height() as usize + 1];
        let block = |room: Cell| (2 * room.y as usize + 1, 2 * room.x as usize + 1);
        let mut trail = vec![Cell::at(0, 0)];
        while let Some(&room) = trail.last() {
            let (y, x) = block(room);
            blocks[y][x] = false;
            let is_new = |next: &Cell| rooms.contains(*next) && blocks[block(*next).0][block(*next).1];
            let new: Vec<Cell> = Heading::ALL.into_iter().map(|way| room.ahead(way)).filter(is_new).collect();
            if new.is_empty() {
                trail.pop();
                continue;
            }
            let next = rng.pick(&new);
            blocks[(y + block(next).0) / 2][(x + block(next).1) / 2] = false;
            trail.push(next);
        }
        let [entrance, exit] = [(); 2].map(|()| rng.below(rooms.width() as usize));
        blocks[0][2 * entrance + 1] = false;
        blocks[2 * rooms.height() as usize][2 * exit + 1] = false;
        Self { blocks, entrance: entrance as i32, exit: exit as i32 }
    }

    fn size(&self) -> Size {
        Size::clamped(self.blocks[0].len() as i32, self.blocks.len() as i32)
    }

    fn is_wall(&self, block: Cell) -> bool {
        self.size().contains(block) && self.blocks[block.y as usize][block.x as usize]
    }

    fn with_block_walls(&self) -> Maze {
        let mut maze = Maze::blank(self.size());
        maze.set_name("Maze 1");
        self.size().area().cells().for_each(|cell| maze.set_wall(cell, self.is_wall(cell)));
        maze.set_start(Cell::at(2 * self.entrance + 1, 0), None);
        maze.add_goal(Cell::at(2 * self.exit + 1, self.size().height() - 1));
        maze
    }

    fn with_thin_walls(&self) -> Maze {
        let mut maze = Maze::blank(Size::clamped(self.size().width() / 2, self.size().height() / 2));
        maze.set_name("Maze 1");
        for room in maze.size().area().cells() {
            for side in Heading::ALL {
                maze.set_thin_wall(room, side, self.is_wall(Cell::at(2 * room.x + 1, 2 * room.y + 1).ahead(side)));
            }
        }
        maze.set_start(Cell::at(self.entrance, 0), None);
        maze.add_goal(Cell::at(self.exit, maze.size().height() - 1));
        maze
    }
}

/// What people and their programs do to a file. Names are left alone, as they are never folded.
const MESSES: [fn(&str) -> String; 10] = [
    |text| text.replace('\n', "\n\n"),
    |text| text.lines().map(|line| format!("   {line}\n")).collect(),
    |text| text.lines().map(|line| format!("\t{line} \n")).collect(),
    |text| text.replace(' ', "\u{A0}"),
    |text| text.replace(' ', "\u{3000}").replace('#', "＃").replace('.', "。").replace('2', "２").replace('|', "｜"),
    |text| text.replace('\n', "\u{200B}\n"),
    |text| text.replace('S', "s").replace('N', "n").replace('E', "e").replace('G', "g"),
    |text| format!("### Sample Input\n```text\n{text}\n```\nSample Output\n5 5 5\n"),
    |text| format!("{text}\u{1A}"),
    |text| text.trim_end().to_owned(),
];

const ENCODINGS: [fn(&str) -> Vec<u8>; 6] = [
    |text| text.into(),
    |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
    |text| text.replace('\n', "\r").into(),
    |text| text.replace('\n', "\u{2028}").into(),
    |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
];

#[test]
fn any_two_messes_in_any_encoding_read_like_the_clean_file() {
    for clean in [DETOUR, CORN, GRID, MOUSE] {
        for (first, second) in MESSES
            .iter()
            .enumerate()
            .flat_map(|(index, first)| MESSES[index + 1..].iter().map(move |second| (first, second)))
        {
            for encoding in ENCODINGS {
                let messy = second(&first(clean));
                let found = read(&encoding(&messy)).map(Reading::into_mazes);
                assert_eq!(found, Ok(vec![maze(clean)]), "{messy}");
            }
        }
    }
}

#[test]
fn a_file_that_is_read_in_parts_keeps_its_names_places_and_count() {
    let mazes = "5 3\n#S###\n#...#\n###E#\n".repeat(30);
    let reading = read(format!("30\n{mazes}").as_bytes()).unwrap();
    assert_eq!(reading.mazes()[29].name(), "Maze 30");
    assert_eq!(reading.locate(29, Subject::Cell(Cell::new(3, 4)), String::new()).line(), Some(121));
    assert!(refusal(format!("31\n{mazes}")).contains("31 mazes promised, 30 found"));
}

#[test]
fn a_legacy_encoding_is_named() {
    for (name, encoding) in [
        ("我的第一个迷宫", encoding_rs::GBK),
        ("Größe", encoding_rs::WINDOWS_1252),
        ("작은 미로 문제", encoding_rs::EUC_KR),
        ("Лабиринт", encoding_rs::WINDOWS_1251),
    ] {
        let text = format!("{name}\n1 1 E 1 2\n0\nEND\n");
        let reading = read(&encoding.encode(&text).0).unwrap();
        assert_eq!(reading.mazes()[0].name(), name);
        assert!(reading.warnings()[0].message().contains(encoding.name()));
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused_with_advice() {
    let bytes: Vec<u8> = DETOUR.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(refusal(bytes).contains("save it as UTF-8"));
}

#[test]
fn no_maze_is_skipped_and_no_name_is_folded() {
    assert_eq!(
        names("End\n1 1 E 1 2\n0\nＡb\n1 1 E 1 2\n1 1 E 1 2\n0\nEND\n0\n1 1 E 1 2\n0"),
        ["End", "Ａb", "Maze 3", "0"]
    );
    assert_eq!(names(format!("{CORN}\n2 1\nSE\n")), ["Maze 1", "Maze 2"]);
    assert_eq!(names("o-o-o\n|   |\no o-o\n\no-o o\n|   |\no-o-o\n"), ["Maze 1", "Maze 2"]);
    assert_eq!(names(format!("{MOUSE}\n{MOUSE}")), ["Maze 1", "Maze 2"]);
}

#[test]
fn what_is_ambiguous_is_refused_at_its_place() {
    for (text, expected) in [
        ("A\n1 1 E 1 2\n１ ２　NＱ *\n0", "line 3, column 6: `Q` is not one of L, F, R"),
        ("A\n1 1 E 1 2\n0\nB\n1 1 E 1\n0\n", "line 5, column 1: expected a start line"),
        ("A\n1 1 E 1 2\n0\nB\n1 1 east 1 2\nEND\n", "line 5, column 1: expected a start line"),
        ("A\n1 1 E 1 2\n0\nB\n1,1 E 1,3\n1,2 EF *\n0\nEND\n", "line 5, column 1: expected a start line"),
        ("#S###\n#   #\n#E  #\n#xxx#\n", "line 4, column 2: `x` is not one of"),
        ("o---o-x-o\n  S   G |\no---o   o\n|       |\no---o---o\n", "line 1, column 1: expected only posts"),
        ("o-o-o-o\n|     |\no o o o\n", "line 3, column 1: the maze seems cut short"),
        ("A\n1 1 E 1 2\n0\n1 2 NF *\n0\n", "line 4, column 1: expected a start line"),
        ("A\n1 1 E 1 2\n1 2 NF *\nwhat\n2 2 NF *\n0\n", "line 4, column 1: expected `row column signs *`"),
        ("1\n3 2\n#S#\n#.#\n#E#\n", "line 5, column 1: expected a `width height` line: maze 1 has all of its 2 rows"),
        ("1\n3 2\n#S#.\n#E#\n", "line 3, column 4: the row has 4 cells, not 3"),
        ("S.S\n..E\n", "line 1, column 3: a second start: the first is at (1,1)"),
        ("#S#\n#.#\nwhat\n#E#\n", "line 3, column 1: expected a row"),
        ("#?#\n#S#\n#.E\n", "line 1, column 2: `?` is not one of"),
        ("o---o\n| S |\n", "line 2, column 1: the maze ends here without its last line of posts"),
        ("o---o---o\n|  |    |\no---o---o", "line 2, column 4: expected `S`, `G` or a space"),
    ] {
        assert!(refusal(text).starts_with(expected), "{text}: {}", refusal(text));
    }
}

#[test]
fn spaces_are_floor_only_where_there_is_no_dot() {
    assert_eq!(maze("#S###\n#   #\n###E#"), maze(GRID));
    assert_eq!(maze("   \nS#E\n   \n"), maze("...\nS#E\n..."));
    assert_eq!(maze("s   \n#  e\n"), maze("S...\n#..E"));
    assert_eq!(maze("S  \n#E \n"), maze("S..\n#E."));
    assert_eq!(maze("# S # # #\n# . . . #\n# # # E #"), maze(GRID));
}

#[test]
fn an_unmarked_micromouse_maze_runs_from_the_corner_to_the_centre() {
    let maze = maze("+--+--+--+\n|        |\n+  +  +  +\n|        |\n+--+--+--+");
    assert_eq!((maze.start(), maze.goals()), (Some(Cell::new(2, 1)), &[Cell::new(1, 2), Cell::new(2, 2)][..]));
}

#[test]
fn many_warnings_of_a_kind_are_summed_up() {
    let warnings = read(GRID.replace("#...#\n", &"#...#\n\n".repeat(500)).as_bytes()).unwrap().warnings();
    assert_eq!(
        warnings.iter().map(Diagnostic::message).collect::<Vec<_>>(),
        ["skipped a blank line (and 499 more like it)"]
    );
}

#[test]
fn ron_edited_by_hand_gets_located_errors() {
    let with = |fields: &str| refusal(format!("(version: 1, mazes: [(\nsize: (width: 2, height: 1),\n{fields})])"));
    for (fields, expected) in [
        ("goal: (1, 1)", "line 3, column 1: unexpected field named `goal`"),
        ("start: (2, 1)", "line 3, column 8: (2,1) is outside the 2 × 1 maze"),
        ("walls: [\".x\"]", "line 3, column 11: `x` is not one of . #"),
        ("walls: [\"#.\"], start: (1, 1)", "line 3, column 23: (1,1) is a wall"),
        ("\u{A0}goals: []", "line 3, column 1: expected identifier: there is a U+00A0 here"),
        ("heading: North", "line 3, column 10: a heading needs a `start`"),
        ("signs: {(1, 1): \"NF\", (1, 1): \"SF\"}", "line 3, column 23: (1,1) is listed twice"),
        ("signs: {(1, 1): \"NQ\"}", "line 3, column 17: `Q` is not a turn"),
    ] {
        assert!(with(fields).starts_with(expected), "{}", with(fields));
    }
    assert!(refusal("(version: 5, mazes: [(portals: [])])").contains("upgrade Turnwise"));
}

#[test]
fn limits_are_named() {
    assert!(refusal("1000001\n3 1\nS.E\n").contains("limit of 1,000,000"));
    assert!(refusal("A\n1 1 E 8192 8192\n0\n".repeat(17)).contains("limit of 2^30"));
    assert!(refusal(".".repeat(8193)).contains("limit of 8,192"));
    assert!(refusal("#.\n".repeat(8193)).contains("limit of 8,192"));
    assert!(refusal("(version: 1, mazes: [(size: (width: 9000, height: 1))])").contains("limit of 8,192"));
}

fn image(width: u32, height: u32, color: ExtendedColorType, data: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    image::codecs::png::PngEncoder::new(&mut out).write_image(data, width, height, color).unwrap();
    out
}

#[test]
fn an_image_that_only_claims_to_be_huge_is_refused() {
    for side in [30_000u32, 2_000_000_000] {
        let mut claim = image(1, 1, ExtendedColorType::L8, &[0]);
        claim.splice(16..24, side.to_be_bytes().repeat(2));
        assert!(refusal(claim).contains("limit"));
    }
}

#[test]
fn an_image_is_laid_over_white() {
    let (dark, clear, pale) = ([127, 255], [0, 0], [0, 100]);
    let pixels = [dark, clear, dark, dark, pale, dark, dark, [128, 255], dark].concat();
    assert_eq!(read(&image(3, 3, ExtendedColorType::La8, &pixels)).unwrap().mazes(), [maze("#S#\n#.#\n#E#")]);
    let unclear = read(&image(2, 1, ExtendedColorType::L8, &[255, 0])).unwrap();
    assert_eq!((unclear.mazes()[0].start(), unclear.warnings().len()), (None, 1));
}

#[derive(Debug, Clone)]
enum Mutation {
    Insert(&'static str),
    Overwrite(u8),
    Remove(usize),
    Repeat(usize),
    Truncate,
}

fn mutation() -> impl Strategy<Value = (prop::sample::Index, Mutation)> {
    let pieces = vec![
        "\n",
        " ",
        "0",
        "9999999999999999999999",
        "-",
        "#",
        "S",
        "*",
        "END\n",
        "…",
        "迷",
        "\"",
        "(",
        "|",
        "o",
        "\t",
        "\r",
    ];
    let kinds = prop_oneof![
        4 => prop::sample::select(pieces).prop_map(Mutation::Insert),
        2 => any::<u8>().prop_map(Mutation::Overwrite),
        2 => (1..12usize).prop_map(Mutation::Remove),
        1 => (1..40usize).prop_map(Mutation::Repeat),
        1 => Just(Mutation::Truncate),
    ];
    (any::<prop::sample::Index>(), kinds)
}

fn mutate(bytes: &mut Vec<u8>, mutations: Vec<(prop::sample::Index, Mutation)>) {
    for (place, mutation) in mutations {
        let at = place.index(bytes.len() + 1);
        let span = |length: usize| at..bytes.len().min(at + length);
        let (range, new) = match mutation {
            Mutation::Insert(piece) => (span(0), piece.into()),
            Mutation::Overwrite(byte) => (span(1), vec![byte]),
            Mutation::Remove(length) => (span(length), Vec::new()),
            Mutation::Repeat(length) => (span(0), bytes[span(length)].to_vec()),
            Mutation::Truncate => (span(bytes.len()), Vec::new()),
        };
        bytes.splice(range, new);
    }
}

fn check_outcome(bytes: &[u8], outcome: Result<Reading, Diagnostic>) -> Result<(), TestCaseError> {
    let lines = 1 + bytes.iter().filter(|byte| b"\n\r\x85".contains(byte)).count();
    match outcome {
        Ok(reading) => prop_assert!(!reading.mazes().is_empty()),
        Err(error) => {
            prop_assert!(error.line().is_none_or(|line| (1..=lines).contains(&line)), "{}", error);
            prop_assert!(error.pointer().is_none_or(|pointer| pointer.contains('^')));
        }
    }
    Ok(())
}

fn foreign_files() -> Vec<std::path::PathBuf> {
    let mut paths: Vec<_> =
        std::fs::read_dir("tests/cases/foreign").unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn ron_round_trips_exactly(maze in any_maze()) {
        prop_assert_eq!(read(&encode(Format::Ron, &maze)).unwrap().into_mazes(), [maze]);
    }

    #[test]
    fn the_fast_paths_read_what_the_careful_ones_do(signs in finished_maze(), walls in plain_maze()) {
        let mut signs = signs;
        signs.set_start(signs.start().unwrap(), Some(crate::maze::Heading::East));
        for bytes in [encode(Format::Uva816, &signs), encode(Format::Poj3083, &walls)] {
            let padded = String::from_utf8_lossy(&bytes).replace('\n', " \n");
            prop_assert_eq!(read(&bytes).unwrap().into_mazes(), read(padded.as_bytes()).unwrap().into_mazes());
        }
    }

    #[test]
    fn a_mutated_file_gives_mazes_or_an_error_within_it(
        maze in finished_maze(),
        format in prop::sample::select(Format::ALL.to_vec()),
        mutations in prop::collection::vec(mutation(), 1..5),
    ) {
        let mut maze = maze;
        maze.set_start(maze.start().unwrap(), Some(crate::maze::Heading::South));
        let mut bytes = encode(format, &maze);
        mutate(&mut bytes, mutations);
        check_outcome(&bytes, read(&bytes))?;
        check_outcome(&bytes, read_as(&bytes, format))?;
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_mutated_foreign_file_gives_mazes_or_an_error_within_it(
        file in prop::sample::select(foreign_files()),
        mutations in prop::collection::vec(mutation(), 1..5),
    ) {
        let mut bytes = std::fs::read(file).unwrap();
        mutate(&mut bytes, mutations);
        check_outcome(&bytes, read(&bytes))?;
    }
}
