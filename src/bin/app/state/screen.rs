/// A route of the page. Each has its own state, which lasts while another is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Daily,
    /// It is reached only by its links.
    Challenge,
    Duel,
    Assistant,
    Lab,
    Stats,
}

impl Screen {
    /// In the order of the navigation.
    pub const LISTED: [Self; 6] =
        [Self::Play, Self::Daily, Self::Duel, Self::Assistant, Self::Lab, Self::Stats];

    pub fn from_path(path: &str) -> Option<Self> {
        Self::LISTED.into_iter().chain([Self::Challenge]).find(|screen| screen.path() == path)
    }

    /// Its name in a link.
    pub fn path(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Daily => "daily",
            Self::Challenge => "challenge",
            Self::Assistant => "assistant",
            Self::Duel => "duel",
            Self::Lab => "lab",
            Self::Stats => "stats",
        }
    }
}
