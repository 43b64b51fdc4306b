//! Following a Linux desktop's light or dark theme. On Windows and macOS, winit does that.
//!
//! The interface is `org.freedesktop.portal.Settings`. Its method `Read` is used, because Debian 12's portal is
//! older than `ReadOne`.

use eframe::egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";

pub fn follow_desktop(ctx: &Context) {
    let ctx = ctx.clone();
    // Without a portal, the window keeps its usual theme.
    std::thread::spawn(move || {
        watch(|theme| {
            ctx.options_mut(|options| options.fallback_theme = theme);
            ctx.request_repaint();
        })
    });
}

/// Reports the theme now, and again whenever it changes.
fn watch(report: impl Fn(Theme)) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    // Listening starts first, so that no change is missed.
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)])?;
    if let Ok(scheme) = portal.call::<_, _, OwnedValue>("Read", &(NAMESPACE, KEY)) {
        report(theme_of(&scheme));
    }
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        report(theme_of(&scheme));
    }
    Ok(())
}

fn theme_of(scheme: &Value) -> Theme {
    match scheme {
        // `Read` wraps its answer once more than a signal does.
        Value::Value(inner) => theme_of(inner),
        Value::U32(1) => Theme::Dark,
        _ => Theme::Light,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_scheme_one_is_dark_however_it_is_wrapped() {
        let wrapped = Value::Value(Box::new(Value::U32(1)));
        let schemes = [Value::U32(0), Value::U32(1), Value::U32(2), wrapped];
        assert_eq!(schemes.each_ref().map(theme_of), [Theme::Light, Theme::Dark, Theme::Light, Theme::Dark]);
    }
}
