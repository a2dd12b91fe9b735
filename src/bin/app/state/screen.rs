/// A route of the page. Each has its own state, which lasts while another is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Assistant,
}

impl Screen {
    /// In the order of the navigation.
    pub const ALL: [Self; 2] = [Self::Play, Self::Assistant];

    /// Its name in a link.
    pub fn path(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Assistant => "assistant",
        }
    }
}
