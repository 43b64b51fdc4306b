//! Opening the real window, or saying what stands in its way.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use eframe::egui::{IconData, ViewportBuilder};

use super::{App, Surroundings};
use crate::figure::Picture;
use crate::files::settings::Settings;
use crate::words::uncapitalised;

const NO_DISPLAY: &str = "there is no display, so the editor cannot open. Run it on a desktop or through `ssh -X`, \
    or use a command that needs none: see `turnwise --help`";

const LIBRARIES: &str = "Check that the display is running, and that OpenGL is installed. On Debian or Ubuntu:\n    \
    sudo apt install libgl1 libgl1-mesa-dri libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libfontconfig1";

pub fn run(file: Option<PathBuf>) -> Result<(), String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(NO_DISPLAY.into());
    }
    let folders = directories::ProjectDirs::from("", "", "Turnwise");
    let surroundings = Surroundings {
        settings_file: folders.as_ref().map(|folders| folders.config_dir().join("settings.json")),
        drafts_folder: folders.as_ref().map(|folders| folders.data_local_dir().join("drafts")),
        has_file_dialogs: true,
    };
    let settings = surroundings.settings_file.as_deref().map(Settings::load).unwrap_or_default();
    let mut viewport = ViewportBuilder::default()
        .with_app_id("turnwise")
        .with_inner_size(settings.window)
        .with_min_inner_size([860.0, 540.0]);
    if let Ok(icon) = Picture::of(include_str!("../../assets/turnwise.svg"), 1.0, 128.0) {
        viewport =
            viewport.with_icon(IconData { width: icon.width as u32, height: icon.height as u32, rgba: icon.rgba });
    }
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let mut has_opened = false;
    let open = |creation: &eframe::CreationContext| {
        has_opened = true;
        Ok(Box::new(App::new(&creation.egui_ctx, surroundings, settings, file)) as Box<dyn eframe::App>)
    };
    // Some of the window system's libraries are loaded by crates that panic when one is missing.
    match catch_unwind(AssertUnwindSafe(|| eframe::run_native("Turnwise", options, Box::new(open)))) {
        Ok(Ok(())) => Ok(()),
        _ if has_opened => {
            Err("the editor stopped unexpectedly. Start it again, and it will offer any unsaved work".into())
        }
        Ok(Err(eframe::Error::NoGlutinConfigs(..))) => Err(format!("the window cannot open: no OpenGL.\n{LIBRARIES}")),
        Ok(Err(error)) => {
            // The cause comes last, after the names of crates and of their source files.
            let cause = uncapitalised(error.to_string().rsplit(": ").next().unwrap_or_default());
            Err(format!("the window cannot open: {cause}\n{LIBRARIES}"))
        }
        Err(_) => Err(format!("the window cannot open.\n{LIBRARIES}")),
    }
}
