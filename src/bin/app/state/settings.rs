//! The language and the theme, stored as `version=1&language=fr&theme=dark`.

use super::host::{Area, Host, Stored};
use crate::i18n::Lang;

pub const NAME: &str = "settings";
const VERSION: &str = "1";
/// Stands for "as the browser says".
const AUTO: &str = "auto";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Light, Self::Dark].into_iter().find(|theme| theme.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// Why changes last only until the page closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Blocked,
    /// The stored value is damaged or from a newer version, and is left as it is.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub language: Option<Lang>,
    pub theme: Option<Theme>,
    pub unsaved: Option<Unsaved>,
    browser_language: Lang,
}

#[derive(Clone, Copy, Debug)]
pub enum SettingsAction {
    Language(Option<Lang>),
    Theme(Option<Theme>),
}

impl Settings {
    pub fn new(browser_languages: &[String], stored: &Stored) -> Self {
        let known = browser_languages.iter().find_map(|tag| Lang::from_tag(tag));
        let browser_language = known.unwrap_or(Lang::En);
        Self::from_stored(browser_language, stored)
    }

    /// Takes over what is stored now, unless that would undo a change that could not be saved.
    pub fn catch_up(&mut self, host: &dyn Host) {
        let stored = Self::from_stored(self.browser_language, &host.read(Area::Device, NAME));
        if stored.unsaved.is_none() && self.unsaved != Some(Unsaved::Blocked) {
            *self = stored;
        }
    }

    fn from_stored(browser_language: Lang, stored: &Stored) -> Self {
        let defaults = Self { language: None, theme: None, unsaved: None, browser_language };
        match stored {
            Stored::Nothing => defaults,
            Stored::Blocked => Self { unsaved: Some(Unsaved::Blocked), ..defaults },
            Stored::Text(text) => defaults
                .read(text)
                .unwrap_or(Self { unsaved: Some(Unsaved::Unreadable), ..defaults }),
        }
    }

    /// As on a first visit.
    pub fn reset(self) -> Self {
        Self::from_stored(self.browser_language, &Stored::Nothing)
    }

    pub fn lang(&self) -> Lang {
        self.language.unwrap_or(self.browser_language)
    }

    pub fn update(&mut self, action: SettingsAction, host: &dyn Host) {
        match action {
            SettingsAction::Language(language) => self.language = language,
            SettingsAction::Theme(theme) => self.theme = theme,
        }
        if self.unsaved != Some(Unsaved::Unreadable) {
            let saved = host.write(Area::Device, NAME, Some(&self.write()));
            self.unsaved = (!saved).then_some(Unsaved::Blocked);
        }
    }

    fn read(self, text: &str) -> Option<Self> {
        let field = |name: &str| {
            let mut pairs = form_urlencoded::parse(text.as_bytes());
            pairs.find(|(key, _)| key == name).map(|(_, value)| value)
        };
        let (language, theme) = (field("language")?, field("theme")?);
        (field("version")? == VERSION).then(|| Self {
            language: Lang::from_tag(&language),
            theme: Theme::from_name(&theme),
            ..self
        })
    }

    fn write(&self) -> String {
        let language = self.language.map_or(AUTO, Lang::tag);
        let theme = self.theme.map_or(AUTO, Theme::name);
        format!("version={VERSION}&language={language}&theme={theme}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_reads_and_writes_as_it_always_has() {
        let fixture = include_str!("../../../../tests/browser/fixtures/settings-v1.txt").trim();
        let settings = Settings::new(&[], &Stored::Text(fixture.to_owned()));
        assert_eq!((settings.lang(), settings.theme), (Lang::Fr, Some(Theme::Dark)));
        assert_eq!(settings.write(), fixture);
    }

    #[test]
    fn the_first_known_browser_language_is_used() {
        let lang =
            |tags: [&str; 3]| Settings::new(&tags.map(String::from), &Stored::Nothing).lang();
        assert_eq!(lang(["de-CH", "FR-ch", "ja"]), Lang::Fr);
        assert_eq!(lang(["de", "frr", "jam"]), Lang::En);
    }
}
