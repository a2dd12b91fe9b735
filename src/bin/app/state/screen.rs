/// A route of the page. Each has its own state, which lasts while another is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Assistant,
    Lab,
}

impl Screen {
    /// In the order of the navigation.
    pub const ALL: [Self; 3] = [Self::Play, Self::Assistant, Self::Lab];

    /// Its name in a link.
    pub fn path(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Assistant => "assistant",
            Self::Lab => "lab",
        }
    }
}
