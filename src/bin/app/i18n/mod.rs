//! Every word of the page, as methods of [`Lang`].
//!
//! Each file holds one topic with its three languages side by side. The macros take no message that
//! lacks a language or a plural form, or has an unknown placeholder, so a missing string fails the
//! build.

/// `name(arguments) { en: "…", ja: "…", fr: "…" }`. The texts may use the arguments as `{name}`.
macro_rules! messages {
    ($($name:ident $(($($arg:ident: $type:ty),+))? { en: $en:literal, ja: $ja:literal, fr: $fr:literal $(,)? })*) => {
        impl super::Lang {
            $(messages!(@one $name [$($($arg: $type),+)?] $en $ja $fr);)*
        }
    };
    (@one $name:ident [] $en:literal $ja:literal $fr:literal) => {
        pub fn $name(self) -> &'static str {
            super::template::pick(concat!($en, "\0", $ja, "\0", $fr), self as usize)
        }
    };
    (@one $name:ident [$($arg:ident: $type:ty),+] $en:literal $ja:literal $fr:literal) => {
        pub fn $name(self, $($arg: $type),+) -> String {
            fill!($name, [$en $ja $fr][self as usize], $($arg)+)
        }
    };
}

/// Like `messages!`, with `"one" | "other"` chosen by the first argument, a `usize`.
macro_rules! plurals {
    ($($name:ident($n:ident $(, $arg:ident: $type:ty)*) {
        en: $en_one:literal | $en:literal, ja: $ja:literal, fr: $fr_one:literal | $fr:literal $(,)?
    })*) => {
        impl super::Lang {
            $(pub fn $name(self, $n: usize $(, $arg: $type)*) -> String {
                fill!($name, [$en_one $en $ja $fr_one $fr][self.plural_form($n)], $n $($arg)*)
            })*
        }
    };
}

/// One of a message's texts with its arguments filled in. All are checked while compiling.
macro_rules! fill {
    ($name:ident, [$($text:literal)+][$index:expr], $($arg:ident)+) => {{
        const TEXTS: &str = concat!($("{", stringify!($arg), "}",)+ $("\0", $text),+);
        const _: () = assert!(
            super::template::is_sound(TEXTS),
            concat!("a placeholder in `", stringify!($name), "` is none of its arguments"),
        );
        super::template::fill(TEXTS, $index, &[$(&$arg),+])
    }};
}

mod assistant;
mod daily;
mod data;
mod diagnosis;
mod dialogs;
mod duel;
mod errors;
mod game;
mod lab;
mod modes;
mod navigation;
mod numbers;
mod review;
mod rules;
mod saves;
mod share;
mod solver;
mod stats;
mod template;
mod transcript;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ja,
    Fr,
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::En, Self::Ja, Self::Fr];

    pub fn tag(self) -> &'static str {
        ["en", "ja", "fr"][self as usize]
    }

    /// The language's name for itself.
    pub fn own_name(self) -> &'static str {
        ["English", "日本語", "Français"][self as usize]
    }

    /// Reads a tag such as `fr-CA`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split('-').next()?;
        Self::ALL.into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(language))
    }

    /// Which of a plural's five texts to use.
    fn plural_form(self, count: usize) -> usize {
        match self {
            Self::En => usize::from(count != 1),
            Self::Ja => 2,
            Self::Fr => 3 + usize::from(count > 1),
        }
    }

    /// Joins whole sentences.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(if self == Self::Ja { "" } else { " " })
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::*;

    #[test]
    fn zero_is_plural_in_english_and_singular_in_french() {
        assert_eq!([0, 1, 2].map(|n| En.hits(n)), ["0 hits", "1 hit", "2 hits"]);
        assert_eq!(
            [0, 1, 2].map(|n| Fr.hits(n)),
            ["0 bien placé", "1 bien placé", "2 bien placés"]
        );
        assert_eq!(Ja.hits(2), "2ヒット");
    }
}
