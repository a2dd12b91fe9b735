//! Numer0n's items, what can be done in a duel, and what one side of it knows.

use super::{Code, Event, Fact, Half, Rules};
use serde::{Deserialize, Serialize};

/// The longest code in a duel with items: the solver follows a move only where it can list every
/// secret.
pub const LONGEST_WITH_ITEMS: usize = 7;

/// Something that a side may use once in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    /// Two calls, at the price of showing one digit.
    Double,
    /// Tells each position's half.
    HighLow,
    /// Tells where one digit is, or that it is out.
    Target,
    /// Tells the largest digit minus the smallest.
    Slash,
    /// Rearranges one's own code.
    Shuffle,
    /// Replaces one digit of one's own code by a new one of its half.
    Change,
}

/// The three different items of one side.
pub type Hand = [Item; 3];

impl Item {
    /// Every item, the caller's first.
    pub const ALL: [Self; 6] =
        [Self::Double, Self::HighLow, Self::Target, Self::Slash, Self::Shuffle, Self::Change];

    /// Its name in saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Double => "double",
            Self::HighLow => "high-low",
            Self::Target => "target",
            Self::Slash => "slash",
            Self::Shuffle => "shuffle",
            Self::Change => "change",
        }
    }

    /// The item of this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|item| item.name() == name)
    }

    /// Whether it is used before the other side's call, and not before one's own.
    pub fn is_defence(self) -> bool {
        matches!(self, Self::Shuffle | Self::Change)
    }

    /// These items as a hand, if they are three different ones.
    pub fn hand(items: &[Self]) -> Option<Hand> {
        let hand @ [a, b, c] = items.try_into().ok()?;
        (a != b && b != c && a != c).then_some(hand)
    }
}

/// One thing that is done in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Play {
    /// A guess.
    Call(Code),
    /// The item of that name.
    Double,
    /// The position, from 0, that the side that has used Double must show.
    Show(u8),
    /// The item of that name.
    HighLow,
    /// The item of that name, with the index of its digit.
    Target(u8),
    /// The item of that name.
    Slash,
    /// The item of that name, with the code as it is afterwards.
    Shuffle(Code),
    /// The item of that name, with the code as it is afterwards.
    Change(Code),
}

impl Play {
    /// The item that it uses up.
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Call(_) | Self::Show(_) => None,
            Self::Double => Some(Item::Double),
            Self::HighLow => Some(Item::HighLow),
            Self::Target(_) => Some(Item::Target),
            Self::Slash => Some(Item::Slash),
            Self::Shuffle(_) => Some(Item::Shuffle),
            Self::Change(_) => Some(Item::Change),
        }
    }

    /// What the seeker of `secret` is told, unless this tells nothing or is not allowed on it.
    pub fn tells(self, rules: &Rules, secret: &Code) -> Option<Event> {
        let pegs = || (0..).zip(secret.symbols().iter().copied());
        let at = |(position, symbol)| Fact::At { position, symbol };
        let fact = match self {
            Self::Call(_) | Self::Double => return None,
            Self::Show(position) => at(pegs().nth(position.into())?),
            Self::HighLow => Fact::high_low([]).told_of(rules, secret),
            Self::Target(symbol) => {
                pegs().find(|peg| peg.1 == symbol).map_or(Fact::Absent { symbol }, at)
            }
            Self::Slash => Fact::Slash { span: 0 }.told_of(rules, secret),
            Self::Shuffle(code) => {
                return Some(Event::Shuffle).filter(|event| rules.can_become(secret, event, &code));
            }
            Self::Change(code) => {
                let (position, old) = pegs().zip(code.symbols()).find(|(a, b)| a.1 != **b)?.0;
                let event = Event::Change { position, half: Half::of(rules.digit(old)) };
                return rules.can_become(secret, &event, &code).then_some(event);
            }
        };
        fact.check(rules).ok().map(|()| fact.into())
    }
}

impl Rules {
    /// Whether a duel under these rules can have items.
    #[doc(hidden)]
    pub fn allows_items(&self) -> bool {
        let is_plain = !self.repeats() && self.codes().is_none();
        self.has_digits() && is_plain && self.length() <= LONGEST_WITH_ITEMS
    }

    /// Every way to use `item` on `secret`, under rules that allow items.
    #[doc(hidden)]
    pub fn uses_of(&self, item: Item, secret: &Code) -> Vec<Play> {
        let symbols = 0..self.symbol_count() as u8;
        let mut plays = Vec::new();
        match item {
            Item::Double => return vec![Play::Double],
            Item::HighLow => plays.push(Play::HighLow),
            Item::Target => plays.extend(symbols.map(Play::Target)),
            Item::Slash => plays.push(Play::Slash),
            Item::Shuffle => {
                let own = secret.symbols().iter().fold(0, |own, symbol| own | 1 << symbol);
                let mut add = |code: &Code| plays.push(Play::Shuffle(*code));
                self.for_each_choice(&[own; super::MAX_LENGTH], &mut add);
            }
            Item::Change => {
                for position in 0..self.length() {
                    plays.extend(symbols.clone().map(|symbol| {
                        let mut code = *secret;
                        code.symbols_mut()[position] = symbol;
                        Play::Change(code)
                    }));
                }
            }
        }
        plays.retain(|play| play.tells(self, secret).is_some());
        plays
    }
}

/// What a side of a duel has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    /// Whether to move its code before the other side's turn.
    Defend,
    /// Which position the other side must show.
    Show,
    /// What to call, or first which item to use. So many calls of its turn are left.
    Call(u8),
}

/// All that one side of a duel knows. The code that it seeks is not in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// The rules.
    pub rules: Rules,
    /// What it has learnt of the code that it seeks.
    pub own: Vec<Event>,
    /// What the other side has learnt of `hidden`.
    pub rival: Vec<Event>,
    /// The code that it hides, as that is now.
    pub hidden: Code,
    /// The items that it may use now.
    pub usable: Vec<Item>,
    /// What it has to decide.
    pub duty: Duty,
}
