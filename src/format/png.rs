//! A maze as a picture in which dark is wall.

use std::io::{Cursor, Write};

use png::{BitDepth, ColorType, InterlaceInfo, Transformations};

use super::Diagnostic;
use super::diagnostic::Kind;
use super::limits::MAX_CELLS;
use super::reading::{Places, Reader};
use crate::maze::{Area, Bits, Cell, Maze, Size};
use crate::progress::{Cancelled, Progress};

/// Deflate cannot pack more than this many bytes into one.
const BEST_COMPRESSION: u64 = 1032;

pub fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// One bit for each pixel, the leftmost in a byte's highest bit.
struct Dark {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

impl Dark {
    fn row(&self, y: usize) -> &[u8] {
        &self.bytes[y * self.width.div_ceil(8)..][..self.width.div_ceil(8)]
    }

    fn get(&self, x: usize, y: usize) -> bool {
        self.row(y)[x / 8] << (x % 8) & 0x80 != 0
    }

    /// The greatest common divisor of all run lengths, which is that of the places where runs end.
    fn cell_side(&self) -> usize {
        let mut side = gcd(self.width, self.height);
        for y in 0..self.height {
            if side == 1 {
                break;
            } else if y == 0 || self.row(y) != self.row(y - 1) {
                side = (1..self.width).filter(|&x| self.get(x, y) != self.get(x - 1, y)).fold(gcd(side, y), gcd);
            }
        }
        side
    }
}

const fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn is_dark(pixel: &[u8]) -> bool {
    let (thousandths, alpha) = match *pixel {
        [r, g, b, ref alpha @ ..] => (299 * u32::from(r) + 587 * u32::from(g) + 114 * u32::from(b), alpha.first()),
        [grey, ref alpha @ ..] => (1000 * u32::from(grey), alpha.first()),
        [] => return false,
    };
    // Over white, what darkens a pixel is its ink times its opacity.
    2 * (255_000 - thousandths) * u32::from(*alpha.unwrap_or(&255)) > 255_000 * 255
}

fn decode(bytes: &[u8], progress: &Progress) -> Result<Dark, Diagnostic> {
    let damaged = |error: png::DecodingError| Diagnostic::new(format!("the PNG image cannot be read: {error}"));
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_CELLS as u64 {
        return Err(Diagnostic::new(format!(
            "the image is {width} × {height}, past the limit of 2^30 pixels (8,192 cells a side)"
        )));
    } else if pixels / 8 > bytes.len() as u64 * BEST_COMPRESSION {
        return Err(Diagnostic::new(format!(
            "the image claims to be {width} × {height}, but the file is too short for that; the limit is 8,192 cells a side"
        )));
    }
    let (width, height) = (width as usize, height as usize);
    let mut image = decoder.read_info().map_err(damaged)?;
    let (samples, stride) = (image.output_color_type().0.samples(), width.div_ceil(8));
    let (mut dark, mut packed, mut y) = (vec![0; stride * height], Vec::new(), 0);
    while let Some(row) = image.next_interlaced_row().map_err(damaged)? {
        progress.report(y, height)?;
        let pack = |eight: &[u8]| {
            (0..).zip(eight.chunks(samples)).fold(0, |byte, (x, pixel)| byte | u8::from(is_dark(pixel)) << (7 - x))
        };
        packed.clear();
        packed.extend(row.data().chunks(8 * samples).map(pack));
        match row.interlace() {
            InterlaceInfo::Adam7(pass) => png::expand_interlaced_row(&mut dark, stride, &packed, pass, 1),
            InterlaceInfo::Null(_) => {
                dark.iter_mut().skip(y * stride).zip(&packed).for_each(|(slot, byte)| *slot = *byte)
            }
        }
        y += 1;
    }
    Ok(Dark { width, height, bytes: dark })
}

pub fn read(bytes: &[u8], reader: &mut Reader) -> Result<(), Diagnostic> {
    let dark = decode(bytes, reader.progress)?;
    let side = dark.cell_side();
    let (width, height) = (dark.width / side, dark.height / side);
    let size = Size::new(width as u64, height as u64).map_err(Diagnostic::new)?;
    let mut words = vec![0; width.div_ceil(64) * height];
    for (y, row) in words.chunks_mut(width.div_ceil(64)).enumerate() {
        (0..width).for_each(|x| row[x / 64] |= u64::from(dark.get(x * side, y * side)) << (x % 64));
    }
    let mut maze = Maze::with_walls(size, Bits::from_rows(size, &words));
    if let Some((start, goal)) = openings(&maze) {
        maze.set_start(start, None);
        maze.add_goal(goal);
    } else {
        let message = "no start or goal: expected one opening in the top row and one in the bottom, or left and right";
        reader.log.warn(Kind::Openings, || Diagnostic::new(message));
    }
    reader.push_unnamed(maze, Places::default());
    Ok(())
}

fn openings(maze: &Maze) -> Option<(Cell, Cell)> {
    let only = |from: Cell, to: Cell| {
        let mut open = Area::between(from, to).cells().filter(|&cell| !maze.is_wall(cell));
        open.next().filter(|_| open.next().is_none())
    };
    let Area { first, last } = maze.size().area();
    let (top_right, bottom_left) = (Cell::at(last.x, 0), Cell::at(0, last.y));
    let across = |one: Option<Cell>, other: Option<Cell>| one.zip(other).filter(|(one, other)| one != other);
    across(only(first, top_right), only(bottom_left, last))
        .or_else(|| across(only(first, bottom_left), only(top_right, last)))
}

pub fn write(maze: &Maze, progress: &Progress) -> Result<Vec<u8>, Cancelled> {
    const IN_MEMORY: &str = "a well-formed image is written to memory";
    let (width, height) = (usize::from(maze.width()), usize::from(maze.height()));
    let side = (1024 / width.max(height)).clamp(1, 16);
    let mut out = Vec::new();
    let mut encoder = png::Encoder::new(&mut out, (width * side) as u32, (height * side) as u32);
    encoder.set_color(ColorType::Grayscale);
    encoder.set_depth(BitDepth::One);
    let mut image = encoder.write_header().expect(IN_MEMORY);
    let mut stream = image.stream_writer().expect(IN_MEMORY);
    for y in 0..height {
        progress.report(y, height)?;
        let mut row = vec![0xFF; (width * side).div_ceil(8)];
        let dark = maze.walls().ones(y as i32).flat_map(|cell| cell.x as usize * side..(cell.x as usize + 1) * side);
        dark.for_each(|x| row[x / 8] &= !(0x80 >> (x % 8)));
        stream.write_all(&row.repeat(side)).expect(IN_MEMORY);
    }
    stream.finish().expect(IN_MEMORY);
    image.finish().expect(IN_MEMORY);
    Ok(out)
}
