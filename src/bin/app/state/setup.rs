use code_breaker::{Preset, Rules};

/// Rules, and how their symbols are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub colours: bool,
}

impl From<Preset> for Setup {
    fn from(preset: Preset) -> Self {
        Self { rules: preset.rules(), colours: preset.shown_as_colours() }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Preset::default().into()
    }
}

impl Setup {
    /// The value of `display` in a link.
    pub fn display(&self) -> &'static str {
        if self.colours { "colours" } else { "text" }
    }
}
