//! The choice of inputs that could refute a suspect.

use super::suspect::{GARBLED_PROBES, Suspect};
use crate::check::shrink::READABLE_BYTES;
use crate::check::task::Input;
use crate::check::trials::{Purpose, Trials};
use crate::mistake::Guess;
use crate::output::is_same;
use crate::{Problem, Size};
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// The probes for each kind of prediction that a suspect makes, besides the edge cases. Each costs
/// a run and makes a false name less likely. A rare second fault hides among the right answers, so
/// they get more.
const PROBES_OF_A_KIND: usize = 10;
const RIGHT_PROBES: usize = 32;

/// Probes are chosen among this many generated inputs, or fewer if they would take this much room.
/// A larger pool holds rarer failures, and takes longer to generate and to run the models on.
const POOL: usize = 2000;
const POOL_BYTES: usize = 20 << 20;

/// The inputs that probes are chosen from. Each is made when it is first looked at.
pub(super) struct Pool<'a> {
    problem: &'a Problem,
    trials: &'a Trials<'a>,
    edges: OnceCell<Vec<Input>>,
    generated: Vec<OnceCell<Option<Input>>>,
    largest: OnceCell<Vec<Input>>,
}

impl<'a> Pool<'a> {
    pub fn new(problem: &'a Problem, trials: &'a Trials<'a>) -> Self {
        let usual_bytes = problem.example().map_or(1, |text| text.len());
        let generated = vec![OnceCell::new(); POOL.min(POOL_BYTES / usual_bytes)];
        Self { problem, trials, edges: OnceCell::new(), generated, largest: OnceCell::new() }
    }

    pub fn probes_for(&self, suspect: &Suspect, seen: &HashSet<Arc<str>>) -> Vec<Input> {
        let rules = &self.problem.rules;
        let largest = match suspect.is_size_bound {
            true => &self.largest.get_or_init(|| self.solved(rules.largest()))[..],
            false => &[],
        };
        let built_in = self.edges.get_or_init(|| self.solved(rules.edges())).iter().chain(largest);
        let candidates =
            self.generated().map(|input| (input, false)).chain(built_in.map(|input| (input, true)));
        let (mut probes, mut taken, mut chosen) = (Vec::new(), HashMap::new(), seen.clone());
        let mut hopeless = Vec::new();
        for (input, is_built_in) in candidates {
            let guess = match suspect.guess(input) {
                Guess::Prints(text) if is_right(input, &text) => Guess::Right,
                guess => guess,
            };
            let quota = match guess {
                Guess::Hangs => {
                    hopeless.push(input);
                    0
                }
                _ if guess.may_hang() => 0,
                _ if is_built_in => usize::MAX,
                Guess::Unknown => 0,
                Guess::Right => RIGHT_PROBES,
                Guess::Garbled { .. } => GARBLED_PROBES,
                _ => PROBES_OF_A_KIND,
            };
            let may_be_right = guess.may_be_right(|text| is_right(input, text));
            let taken = taken.entry((std::mem::discriminant(&guess), may_be_right)).or_insert(0);
            if *taken < quota && chosen.insert(Arc::clone(&input.text)) {
                *taken += 1;
                probes.push(input.clone());
            }
        }
        // Any slow solution times out on the largest inputs, so the shortest hopeless one decides.
        // It costs a whole time limit, and is left out if one about as short has timed out already.
        let shortest = hopeless.into_iter().min_by_key(|input| input.text.len());
        let is_news = |input: &&Input| {
            suspect.shortest_hang.is_none_or(|len| len > READABLE_BYTES.max(2 * input.text.len()))
        };
        probes.extend(shortest.filter(is_news).cloned());
        probes.sort_by_key(|input| input.text.len());
        probes
    }

    pub fn probes_between(
        &self,
        one: &Suspect,
        other: &Suspect,
        seen: &HashSet<Arc<str>>,
    ) -> Vec<Input> {
        let tells_apart = |input: &&Input| {
            let [a, b] = [one, other].map(|suspect| match suspect.guess(input) {
                Guess::Right => Guess::Prints(input.expected.to_string()),
                guess => guess,
            });
            a != b && !a.may_hang() && !b.may_hang() && !seen.contains(&input.text)
        };
        self.generated().filter(tells_apart).take(PROBES_OF_A_KIND).cloned().collect()
    }

    fn solved(&self, texts: Vec<String>) -> Vec<Input> {
        let solve = |text: &String| self.problem.sample_from(text).and_then(Input::solve).ok();
        texts.iter().filter_map(solve).collect()
    }

    fn generated(&self) -> impl Iterator<Item = &Input> {
        self.generated.iter().enumerate().filter_map(|(index, slot)| {
            let make = || {
                let seed = self.trials.seed(Purpose::Naming, index);
                let size = [Size::Tiny, Size::Medium][index % 2];
                self.problem.sample(seed, size).and_then(Input::solve).ok()
            };
            slot.get_or_init(make).as_ref()
        })
    }
}

fn is_right(input: &Input, output: &str) -> bool {
    is_same(output, &input.expected)
        || input.case.as_ref().is_some_and(|case| case.accepts(output, &input.expected))
}
