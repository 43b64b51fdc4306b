//! Text into outlines, with the bundled fonts and, for other scripts, the system's.

use std::sync::{Arc, LazyLock};

use resvg::usvg::fontdb::Database;
use resvg::usvg::{FontResolver, Options, Tree};
use textwrap::core::display_width;

use super::{FigureError, failed};
use crate::draw::{BOLD_FONT, REGULAR_FONT};

static BUNDLED: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_data(REGULAR_FONT.to_vec());
    fonts.load_font_data(BOLD_FONT.to_vec());
    Arc::new(fonts)
});

static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::clone(&BUNDLED);
    fonts.load_system_fonts();
    // An installed Inter must not take the place of the bundled one, whose widths are known.
    let installed = fonts.faces().skip(BUNDLED.len());
    let twins = installed.filter(|face| face.families.iter().any(|(name, _)| name == "Inter"));
    for twin in twins.map(|face| face.id).collect::<Vec<_>>() {
        fonts.remove_face(twin);
    }
    Arc::new(fonts)
});

/// usvg gives up on a line at the first character that no font has, and at an emoji made of several.
/// So where there is Chinese, Japanese or Korean, its font is the first to be tried.
fn resolver(svg: &str) -> FontResolver<'static> {
    let is_wide = |letter: &char| letter.is_alphabetic() && display_width(letter.encode_utf8(&mut [0; 4])) > 1;
    let wide_letter = svg.chars().find(is_wide);
    let font_with = FontResolver::default_fallback_selector();
    FontResolver {
        select_fallback: Box::new(move |missing, tried, fonts| {
            let first_choice = if tried.len() == 1 { wide_letter } else { None };
            first_choice.into_iter().chain([missing]).find_map(|letter| font_with(letter, tried, fonts))
        }),
        ..FontResolver::default()
    }
}

pub fn tree(svg: &str) -> Result<Tree, FigureError> {
    let fontdb = Arc::clone(if svg.is_ascii() { &BUNDLED } else { &ALL });
    Tree::from_str(svg, &Options { fontdb, font_resolver: resolver(svg), ..Options::default() }).map_err(failed)
}
