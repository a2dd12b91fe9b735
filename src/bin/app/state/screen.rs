/// A route of the page. Each has its own state, which lasts while another is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Daily,
    /// It is reached only by its links.
    Challenge,
    Assistant,
    Lab,
}

impl Screen {
    /// In the order of the navigation.
    pub const LISTED: [Self; 4] = [Self::Play, Self::Daily, Self::Assistant, Self::Lab];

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
            Self::Lab => "lab",
        }
    }
}
