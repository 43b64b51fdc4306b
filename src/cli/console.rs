//! Results on standard output, and warnings and a progress bar on standard error.

use std::io::{IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::Stop;
use crate::progress::Progress;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Console {
    pub progress: Progress,
    bar: ProgressBar,
}

pub fn complain(message: &str) {
    // With standard error gone there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "{message}");
}

impl Console {
    pub fn new() -> Self {
        let (progress, bar) = (Progress::default(), ProgressBar::hidden());
        if std::io::stderr().is_terminal() {
            let (progress, bar) = (progress.clone(), bar.clone());
            std::thread::spawn(move || {
                std::thread::sleep(PATIENCE);
                while !bar.is_finished() {
                    if let Some(fraction) = progress.fraction() {
                        if bar.is_hidden() {
                            bar.set_style(
                                ProgressStyle::with_template("{bar:40} {percent}%  Ctrl+C cancels")
                                    .expect("a valid template"),
                            );
                            bar.set_length(1000);
                            bar.set_draw_target(indicatif::ProgressDrawTarget::stderr());
                        }
                        bar.set_position((fraction * 1000.0) as u64);
                    }
                    std::thread::sleep(Duration::from_millis(100));
                }
            });
        }
        Self { progress, bar }
    }

    pub fn print(&self, bytes: &[u8]) -> Result<(), Stop> {
        let mut out = std::io::stdout().lock();
        Ok(self.bar.suspend(|| out.write_all(bytes).and_then(|()| out.flush()))?)
    }

    /// The verdict stands even if nobody reads to the end of it.
    pub fn pronounce(&self, text: &str, is_positive: bool) -> Result<(), Stop> {
        match self.print(text.as_bytes()) {
            Ok(()) | Err(Stop::ClosedPipe) if !is_positive => Err(Stop::Verdict),
            outcome => outcome,
        }
    }

    pub fn warn(&self, message: &str) {
        self.bar.suspend(|| complain(message));
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
