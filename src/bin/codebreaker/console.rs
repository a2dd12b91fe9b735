//! Output that never panics, as `println!` does on a closed pipe, and progress on a terminal.

use crate::failure::Failure;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// Writes a line of the result.
pub fn say(line: impl Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Writes a line on standard error. If that fails, there is nowhere left to say so.
pub fn notice(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A bar on standard error, if that is a terminal. It is gone once dropped.
pub struct Progress {
    bar: ProgressBar,
    start: Instant,
}

impl Progress {
    const STEPS: u16 = 1000;
    /// Quick work should not make the screen flicker.
    const DELAY: Duration = Duration::from_millis(200);

    pub fn new(doing: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
        let bar = ProgressBar::new(Self::STEPS.into())
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(doing)
            .with_finish(ProgressFinish::AndClear);
        Self { bar, start: Instant::now() }
    }

    /// Shows the share that is done, from 0 to 1.
    pub fn show(&self, share: f32) {
        if !self.bar.is_hidden() && self.start.elapsed() > Self::DELAY {
            self.bar.set_position((share * f32::from(Self::STEPS)) as u64);
        }
    }
}
