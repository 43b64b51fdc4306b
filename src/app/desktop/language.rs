//! The window speaks the system's language, where there is a translation. The command line does not.

use std::path::Path;

use tr::PoTranslator;

pub const SIMPLIFIED_CHINESE: &str = include_str!("../../../assets/translations/zh-Hans.po");

pub fn follow_system() {
    if sys_locale::get_locale().is_some_and(|locale| reads_simplified_chinese(&locale)) {
        tr::set_translator!(simplified_chinese());
    }
}

pub fn simplified_chinese() -> PoTranslator {
    // The parser takes a "path" that names no file for the text itself. It ignores what `from_vec_u8` gives it.
    PoTranslator::from_path(Path::new(SIMPLIFIED_CHINESE)).expect("a test reads the translation")
}

fn reads_simplified_chinese(locale: &str) -> bool {
    let tags: Vec<&str> = locale.split(['-', '_', '.']).collect();
    let is_traditional = tags.iter().any(|tag| ["Hant", "TW", "HK", "MO"].contains(tag));
    tags[0] == "zh" && (tags.contains(&"Hans") || !is_traditional)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_decides_and_then_the_region() {
        let locales = ["zh", "zh-CN", "zh-Hans-HK", "zh-TW", "zh-Hant", "en-CN"];
        assert_eq!(locales.map(reads_simplified_chinese), [true, true, true, false, false, false]);
    }
}
