//! What the tests of all readers share.

use gridreach::internal::Random;

/// Seeded copies of `bytes`, each with a few bytes changed, added or dropped, or with its end cut off.
pub(crate) fn mutations(bytes: &[u8], count: u64) -> impl Iterator<Item = Vec<u8>> {
    (0..count).map(move |seed| {
        let (mut random, mut copy) = (Random::new(seed), bytes.to_vec());
        for _ in 0..random.between(1, 3) {
            let at = random.below(copy.len() + 1);
            // A byte from elsewhere in the file is likelier to mean something.
            let byte = if random.chance(0.7) {
                bytes[random.below(bytes.len())]
            } else {
                random.bits() as u8
            };
            match random.below(8) {
                0 => copy.truncate(at),
                1..3 => copy.insert(at, byte),
                _ if at == copy.len() => {}
                3..5 => drop(copy.remove(at)),
                _ => copy[at] = byte,
            }
        }
        copy
    })
}
