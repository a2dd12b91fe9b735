//! Which replies a guess can get at all, decided without listing any secret.

use super::{Clue, Code, Feedback, MAX_LENGTH, Mark, Marking, Reply, Rules, Turn};

/// A longer list of codes is a dictionary, which may lack a word.
const LONGEST_SHOWN_LIST: usize = 100;

impl Rules {
    /// Whether some legal secret gives this reply to this guess, which must fit the board.
    #[doc(hidden)]
    pub fn can_answer(&self, turn: impl Into<Turn>) -> bool {
        let turn @ Turn { guess, reply } = turn.into();
        if let Some(codes) = self.codes() {
            return codes.iter().any(|code| turn.holds_for(self, code));
        }
        let by_counts = |allows: &dyn Fn(Feedback) -> bool, first| {
            let mut allowed = self.every_feedback().filter(|&feedback| allows(feedback));
            allowed.any(|feedback| self.can_complete(&Clue { guess, feedback }, first))
        };
        let can_begin_with = |first| match reply {
            Reply::Marks(marking) => self.can_mark(&guess, marking, first),
            Reply::Shared(matches) => {
                by_counts(&|it| it.matches() == matches && it.hits < self.length, first)
            }
            Reply::Counts { .. } | Reply::Win => by_counts(&|it| turn.counts().allows(it), first),
        };
        match self.banned_first() {
            None => can_begin_with(None),
            Some(zero) => (0..self.symbol_count() as u8)
                .any(|first| first != zero && can_begin_with(Some(first))),
        }
    }

    /// Whether the list of codes is too long for a game to have shown it, so that it may lack a word.
    pub(crate) fn is_dictionary(&self) -> bool {
        self.codes().is_some_and(|codes| codes.len() > LONGEST_SHOWN_LIST) || self.guesses.is_some()
    }

    /// Whether a row is worth taking down. It is, if only a dictionary rules it out.
    #[doc(hidden)]
    pub fn takes_row(&self, turn: Turn) -> bool {
        self.is_dictionary() && self.without_lists().can_answer(turn) || self.can_answer(turn)
    }

    /// The hits and blows that a code has room for.
    pub(crate) fn every_feedback(&self) -> impl Iterator<Item = Feedback> + use<> {
        let length = self.length;
        (0..=length)
            .flat_map(move |hits| (0..=length - hits).map(move |blows| Feedback { hits, blows }))
    }

    /// As [`Self::can_complete`]. Marks fix each symbol's hits, and leave a range for its strays.
    fn can_mark(&self, guess: &Code, marking: Marking, first: Option<u8>) -> bool {
        let pegs: Vec<(u8, Mark)> = guess.symbols().iter().copied().zip(marking.marks()).collect();
        let open = &pegs[usize::from(first.is_some())..];
        let strays = open.iter().filter(|(_, mark)| *mark != Mark::Hit).count();
        let range_of = |symbol: u8| {
            let count =
                |pegs: &[(u8, Mark)], mark| pegs.iter().filter(|&&it| it == (symbol, mark)).count();
            let mut from_miss = pegs.iter().skip_while(|&&peg| peg != (symbol, Mark::Miss));
            let is_leftmost = !from_miss.any(|&peg| peg == (symbol, Mark::Blow));
            let marked = count(&pegs, Mark::Hit) + count(&pegs, Mark::Blow);
            let most = if count(&pegs, Mark::Miss) > 0 { marked } else { MAX_LENGTH };
            let most = if self.repeats { most } else { most.min(1) };
            let placed = count(open, Mark::Hit) + usize::from(first == Some(symbol));
            let missed = count(open, Mark::Blow) + count(open, Mark::Miss);
            let (low, high) =
                (marked.saturating_sub(placed), most.checked_sub(placed)?.min(strays - missed));
            (is_leftmost && low <= high).then_some((low, high))
        };
        let sums = (0..self.symbol_count() as u8).try_fold((0, 0), |(fewest, most), symbol| {
            range_of(symbol).map(|(low, high)| (fewest + low, most + high))
        });
        first.is_none_or(|first| (pegs[0].0 == first) == (pegs[0].1 == Mark::Hit))
            && pegs.iter().all(|&(symbol, mark)| symbol != Code::BLANK || mark == Mark::Miss)
            && sums.is_some_and(|(fewest, most)| (fewest..=most).contains(&strays))
    }

    /// Decides, symbol by symbol, how many of its pegs in the secret are hits and how many stray.
    ///
    /// Strays can be laid on the positions that are no hit, none on its own symbol, exactly when
    /// no symbol's strays and missed positions together outnumber those positions (Hall's theorem).
    fn can_complete(&self, clue: &Clue, first: Option<u8>) -> bool {
        let guess = clue.guess.symbols();
        let open = &guess[usize::from(first.is_some())..];
        let hits =
            usize::from(clue.feedback.hits).checked_sub(usize::from(first == Some(guess[0])));
        let Some((hits, strays)) = hits.and_then(|h| Some((h, open.len().checked_sub(h)?))) else {
            return false;
        };
        // Bit m of reached[h][s]: the symbols so far can give h hits, s strays and m matches.
        let mut reached = [[0_u32; MAX_LENGTH + 1]; MAX_LENGTH + 1];
        reached[0][0] = 1;
        for (symbol, in_guess) in (0..self.symbol_count() as u8).zip(clue.guess.counts()) {
            let positions = open.iter().filter(|&&played| played == symbol).count();
            let before = std::mem::take(&mut reached);
            for hit in 0..=positions.min(hits) {
                for stray in (0..=strays).take_while(|stray| stray + positions - hit <= strays) {
                    let in_secret = (hit + stray) as u8 + u8::from(first == Some(symbol));
                    if in_secret > 1 && !self.repeats {
                        break;
                    }
                    let matches = self.scoring.matches(in_secret, in_guess);
                    for (to, from) in reached[hit..=hits].iter_mut().zip(&before) {
                        for (to, from) in to[stray..=strays].iter_mut().zip(from) {
                            *to |= from << matches;
                        }
                    }
                }
            }
        }
        let Feedback { blows, .. } = clue.feedback;
        let matches = if self.scoring.tells_blows() { clue.feedback.matches() } else { blows };
        reached[hits][strays] >> matches & 1 == 1
    }
}
