//! The few things that a screen and a page can both draw, in screen coordinates.

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }

    pub fn distance(self, other: Self) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }
}

/// Red, green, blue and opacity.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xFF).to_be_bytes())
    }

    pub fn faded(self, opacity: f32) -> Self {
        let Self([r, g, b, a]) = self;
        Self([r, g, b, (f32::from(a) * opacity) as u8])
    }

    #[inline]
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let share = (share * 256.0) as i32;
        let channel =
            |ours: u8, theirs: u8| (i32::from(ours) + (((i32::from(theirs) - i32::from(ours)) * share) >> 8)) as u8;
        Self([0, 1, 2, 3].map(|index| channel(self.0[index], other.0[index])))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub color: Color,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<(f32, f32)>,
}

impl Stroke {
    pub const fn solid(width: f32, color: Color) -> Self {
        Self { width, color, dashes: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// A rectangle with hard edges, so that neighbours join with no seam.
    Block {
        min: Point,
        max: Point,
        color: Color,
    },
    Rounded {
        min: Point,
        max: Point,
        radius: f32,
        color: Color,
    },
    Frame {
        min: Point,
        max: Point,
        radius: f32,
        stroke: Stroke,
    },
    Disc {
        centre: Point,
        radius: f32,
        color: Color,
    },
    Triangle {
        corners: [Point; 3],
        color: Color,
    },
    Line {
        points: Vec<Point>,
        stroke: Stroke,
    },
    /// One line of text, centred on `at` from top to bottom.
    Text {
        at: Point,
        anchor: Anchor,
        size: f32,
        bold: bool,
        color: Color,
        text: String,
    },
}

/// `points` with each corner replaced by a curve.
pub fn rounded(points: &[Point], radius: f32) -> Vec<Point> {
    let (Some(&first), Some(&last), true) = (points.first(), points.last(), radius >= 2.0) else {
        return points.to_vec();
    };
    let pieces = (radius / 2.0).clamp(2.0, 8.0) as usize;
    let mut curve = vec![first];
    for &[before, corner, after] in points.array_windows() {
        let [from, to] = [before, after].map(|end| corner.towards(end, (radius / corner.distance(end)).min(0.49)));
        let shares = (0..=pieces).map(|piece| piece as f32 / pieces as f32);
        curve.extend(shares.map(|share| from.towards(corner, share).towards(corner.towards(to, share), share)));
    }
    curve.push(last);
    curve
}
