//! Colours. The routes and markers are from Okabe and Ito's palette for colour-blind viewers.

use super::Color;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Theme {
    pub paper: Color,
    pub floor: Color,
    pub wall: Color,
    pub road: Color,
    pub guide: Color,
    pub ink: Color,
    pub faint: Color,
    pub start: Color,
    pub goal: Color,
    /// Shortest, left hand and right hand.
    pub routes: [Color; 3],
    pub visited: Color,
    pub frontier: Color,
    pub current: Color,
    pub danger: Color,
    /// How much heavier than usual lines and type are.
    pub weight: f32,
}

impl Theme {
    pub const LIGHT: Self = Self {
        paper: Color::WHITE,
        floor: Color::hex(0xF4F6F9),
        wall: Color::hex(0x2B3442),
        road: Color::hex(0xDEE3EA),
        guide: Color::hex(0xE3E7ED),
        ink: Color::hex(0x1B222C),
        faint: Color::hex(0x5F6B7A),
        start: Color::hex(0x008F68),
        goal: Color::hex(0xD55E00),
        routes: [Color::hex(0x0072B2), Color::hex(0xE69F00), Color::hex(0xCC79A7)],
        visited: Color::hex(0xA6D2EE),
        frontier: Color::hex(0xF8E58C),
        current: Color::hex(0xF5A623),
        danger: Color::hex(0xD1242F),
        weight: 1.0,
    };

    pub const DARK: Self = Self {
        paper: Color::hex(0x14181E),
        floor: Color::hex(0x1D232C),
        wall: Color::hex(0x8592A6),
        road: Color::hex(0x323B48),
        guide: Color::hex(0x29313C),
        ink: Color::hex(0xF1F4F8),
        faint: Color::hex(0x9BA7B7),
        routes: [Color::hex(0x56B4E9), Color::hex(0xF0B030), Color::hex(0xE08FBE)],
        visited: Color::hex(0x24597D),
        frontier: Color::hex(0x77691B),
        current: Color::hex(0xB86E00),
        danger: Color::hex(0xFF6B6B),
        ..Self::LIGHT
    };

    /// For a projector, which washes out pale colours.
    pub fn projected(self) -> Self {
        let road = self.road.mixed(self.ink, 0.07);
        Self { road, guide: road, faint: self.faint.mixed(self.ink, 0.5), weight: 1.35, ..self }
    }
}
