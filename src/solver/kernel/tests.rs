use super::*;
use crate::dice::Dice;
use crate::rules::Code;
use crate::solver::testing::{any_code, any_rules, test};
use fearless_simd::{Level, dispatch};

/// Every instruction set that this machine can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lower: [Option<Level>; 0] = [];
    [best, Level::baseline()].into_iter().chain(lower.into_iter().flatten()).collect()
}

#[cfg(target_arch = "wasm32")]
#[test]
fn webassembly_is_built_with_simd() {
    assert!(!Level::new().is_fallback(), "does RUSTFLAGS replace .cargo/config.toml?");
}

#[test]
fn the_kernel_agrees_with_the_plain_scorer() {
    let dice = &mut Dice::new(1);
    for level in levels().into_iter().cycle().take(400) {
        let rules = any_rules(dice, 20, 26);
        let mut codes = |most| -> Vec<Code> {
            (0..=dice.index(most)).map(|_| any_code(&rules, dice)).collect()
        };
        let (guesses, most) = (codes(150), [20, 241][rules.length() % 2]);
        let secrets = [codes(most), vec![guesses[0]]].concat();
        let columns = Columns::new(&rules, ScoredAs::Guess, &guesses);
        let secret_rows = CodeRows::new(&rules, ScoredAs::Secret, &secrets);
        let by_secret = Columns::new(&rules, ScoredAs::Secret, &secrets);
        let by_row = CodeRows::new(&rules, ScoredAs::Guess, &guesses);
        let (classes, mut rows) = (classes(&rules), vec![Lanes::ZERO; secrets.len()]);

        for (index, (tile, guesses)) in columns.tiles().zip(guesses.chunks(LANES)).enumerate() {
            let mut sizes = Sizes::new(classes);
            let (groups, wins) = dispatch!(level, simd => {
                columns.score_rows(simd, tile, secret_rows.iter(), &mut rows);
                sizes.add(simd, rows.iter());
                let groups = Groups::of(simd, classes, rows.iter());
                (groups.count.to_array(), groups.wins.to_array())
            });
            for (lane, guess) in guesses.iter().enumerate() {
                let mut class_by_reply = std::collections::HashMap::new();
                let mut expected = vec![0; classes];
                for (row, secret) in rows.iter().zip(&secrets) {
                    let class = usize::from(row.0[lane]);
                    let first = class_by_reply.entry(rules.reply(secret, guess)).or_insert(class);
                    assert_eq!(
                        (*first, class == classes - 1),
                        (class, secret == guess),
                        "{rules:?}"
                    );
                    assert!(is_wide(&rules) || class == class_of(&rules, secret, guess));
                    expected[class] += 1;
                }
                assert!(sizes.of(lane).eq(expected.iter().copied()));
                assert_eq!(usize::from(groups[lane]), class_by_reply.len(), "{rules:?}");
                assert_eq!(wins[lane] == 1, secrets.contains(guess));

                let mut counted = Vec::new();
                by_secret.count_into(level, by_row.get(index * LANES + lane), &mut counted);
                assert_eq!(counted.last(), expected.last());
                let [counted, expected] = [counted, expected].map(|mut sizes| {
                    sizes.retain(|&size| size > 0);
                    sizes.sort_unstable();
                    sizes
                });
                assert_eq!(counted, expected, "{rules:?}");
            }
        }
    }
}
