//! One name for sets that differ only by a renaming of symbols and an order of positions.
//!
//! Such a relabelling keeps every feedback, and without a list of codes it keeps every guess legal.
//! So it turns any way to play one set into a way to play the other, at the same cost. The name is
//! the relabelled set itself: a poor choice of relabelling can lose a match, but never make one.

use super::Id;
use crate::dice::mix;
use crate::rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Rules};

/// Whether sets of this board have names: its codes must be free to relabel, and few enough to number.
pub fn has_names(rules: &Rules) -> bool {
    let codes = (rules.symbol_count() as u128).pow(rules.length() as u32);
    rules.codes().is_none() && codes < u128::from(Id::MAX)
}

/// The numbers of the relabelled `codes`, in order. The first is there twice, so that the memo
/// cannot take a name for a set of candidates.
pub fn name<'a>(rules: &Rules, codes: impl Iterator<Item = &'a Code> + Clone) -> Vec<Id> {
    let (length, symbols) = (rules.length(), rules.symbol_count());
    let mut counts = [[0_u16; MAX_SYMBOLS]; MAX_LENGTH];
    for code in codes.clone() {
        let pegs = counts.iter_mut().zip(code.symbols());
        pegs.for_each(|(counts, &symbol)| counts[usize::from(symbol)] += 1);
    }
    let counts = &counts[..length];

    // Positions are ordered by what no renaming changes: their counts, each with its symbol's sum.
    let mut sums = [0_u64; MAX_SYMBOLS];
    for row in counts {
        sums.iter_mut().zip(&row[..symbols]).for_each(|(sum, &count)| *sum += u64::from(count));
    }
    let mut positions = [(0, 0); MAX_LENGTH];
    for (position, row) in counts.iter().enumerate() {
        let marks =
            row[..symbols].iter().zip(sums).map(|(&count, sum)| mix(sum << 16 | u64::from(count)));
        positions[position] = (marks.fold(0, u64::wrapping_add), position);
    }
    let positions = &mut positions[..length];
    positions.sort_unstable();

    // Symbols are then ordered by their counts in those positions.
    let mut order = [(0, 0); MAX_SYMBOLS];
    for (symbol, place) in order[..symbols].iter_mut().enumerate() {
        let column = positions.iter().map(|&(_, position)| u64::from(counts[position][symbol]));
        *place = (column.fold(0, |mark, count| mix(mark ^ count)), symbol);
    }
    order[..symbols].sort_unstable();
    let mut renamed = [0; MAX_SYMBOLS];
    order[..symbols].iter().zip(0..).for_each(|(&(_, symbol), name)| renamed[symbol] = name);

    let number = |code: &Code| {
        let digits =
            positions.iter().map(|&(_, position)| renamed[usize::from(code.symbols()[position])]);
        digits.fold(0, |number: Id, digit: Id| number * symbols as Id + digit)
    };
    let mut name: Vec<Id> = codes.map(number).collect();
    name.sort_unstable();
    name.extend(name.first().copied());
    name
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::solver::symmetry::Relabelling;
    use crate::solver::testing::test;

    /// For each legal guess the sizes of its groups, which is all that a relabelling must keep.
    fn splits(rules: &Rules, set: &[Code]) -> Vec<Vec<u32>> {
        let mut splits = Vec::new();
        rules.for_each_secret(&mut |guess| {
            splits.push(crate::solver::shared::engine::group_sizes(rules, set, guess));
        });
        splits.sort_unstable();
        splits
    }

    #[test]
    fn sets_of_one_name_are_split_alike_and_most_relabellings_keep_the_name() {
        let rules = Rules::builder().length(3).symbols("1-4").repeats(true).build().unwrap();
        let dice = &mut Dice::new(1);
        let (mut seen, mut kept) = (std::collections::HashMap::new(), 0);
        for _ in 0..1000 {
            let mut set: Vec<_> =
                (0..2 + dice.index(6)).map(|_| rules.random_secret(dice)).collect();
            set.sort_unstable();
            set.dedup();
            let (own, split) = (name(&rules, set.iter()), splits(&rules, &set));
            assert_eq!(*seen.entry(own.clone()).or_insert_with(|| split.clone()), split, "{set:?}");
            let relabelling = Relabelling::random(&rules, dice);
            let other: Vec<_> = set.iter().map(|code| relabelling.apply(code)).collect();
            kept += usize::from(name(&rules, other.iter()) == own);
        }
        assert!(seen.len() < 900 && kept > 500, "{} names, {kept} kept", seen.len());
    }
}
