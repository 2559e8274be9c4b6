//! Seeded damage to a small file of each format ends in a grid or an error, never in a panic.

use gridreach::Control;
use gridreach::internal::Random;
use gridreach_io::raster::{self, Format, ReadOptions};
use gridreach_io::scenarios::Scenarios;
use gridreach_io::{Input, Result};
use std::path::Path;

const DAMAGED_COPIES: usize = 1500;

fn damaged(whole: &[u8], random: &mut Random) -> Vec<u8> {
    const TELLING: &[u8] = b"\0\x01\x7f\x80\xff\n\t \",;#-.09";
    let mut bytes = whole.to_vec();
    for _ in 0..random.between(1, 4) {
        let at = random.below(bytes.len());
        match random.below(8) {
            0 => bytes.truncate(at + 1),
            1 if bytes.len() > 1 => _ = bytes.remove(at),
            2 => bytes.insert(at, TELLING[random.below(TELLING.len())]),
            3 | 4 => bytes[at] ^= 1 << random.below(8),
            _ => bytes[at] = TELLING[random.below(TELLING.len())],
        }
    }
    bytes
}

fn survives_damage(seeds: &str, read: impl Fn(Input, &mut Random) -> Result<()>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/seeds").join(seeds);
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let whole = std::fs::read(&path).unwrap();
        let mut random = Random::new(whole.len() as u64);
        let mut accepted = 0;
        for _ in 0..DAMAGED_COPIES {
            let input = Input::from_bytes(path.display(), damaged(&whole, &mut random));
            accepted += usize::from(input.and_then(|input| read(input, &mut random)).is_ok());
        }
        assert!((1..DAMAGED_COPIES).contains(&accepted), "{path:?}: {accepted} were accepted");
    }
}

#[test]
fn grids() {
    survives_damage("grid", |input, random| {
        let options = ReadOptions {
            format: random.chance(0.1).then(|| Format::NAMES[random.below(Format::NAMES.len())].0),
            band: random.chance(0.1).then_some(2),
            header: random.chance(0.2).then(|| random.chance(0.5)),
            index: random.chance(0.1),
            max_cells: 1 << 16,
            keep_colours: true,
        };
        let raster = raster::read(input, &options, &Control::new().with_threads(1))?;
        assert_eq!(
            raster.grid().unwrap().samples().len(),
            raster.classes().unwrap().samples().len()
        );
        Ok(())
    });
}

#[test]
fn scenarios() {
    survives_damage("scenarios", |input, _| Scenarios::read(&input, 2, 5).map(drop));
}
