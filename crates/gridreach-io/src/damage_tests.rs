//! Seeded damage to a small file of each format ends in a grid or an error, never in a panic.

use crate::Input;
use crate::raster::{self, Format, ReadOptions};
use crate::scenarios::Scenarios;
use crate::testing::mutations;
use gridreach::Control;
use gridreach::internal::Random;
use gridreach_text::Result;
use std::path::Path;

const DAMAGED_COPIES: u64 = 1500;

fn survives_damage(seeds: &str, read: impl Fn(Input, &mut Random) -> Result<()>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/seeds").join(seeds);
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let whole = std::fs::read(&path).unwrap();
        let mut random = Random::new(whole.len() as u64);
        let mut accepted = 0;
        for damaged in mutations(&whole, DAMAGED_COPIES) {
            let input = Input::from_bytes(path.display(), damaged);
            accepted += u64::from(input.and_then(|input| read(input, &mut random)).is_ok());
        }
        assert!((1..DAMAGED_COPIES).contains(&accepted), "{path:?}: {accepted} were accepted");
    }
}

#[test]
fn grids() {
    survives_damage("grid", |input, random| {
        let options = ReadOptions {
            has_small_cells: random.chance(0.1),
            format: random.chance(0.1).then(|| Format::NAMES[random.below(Format::NAMES.len())].0),
            band: random.chance(0.1).then_some(2),
            header: random.chance(0.2).then(|| random.chance(0.5)),
            index: random.chance(0.1),
            max_cells: 1 << 16,
            keep_colours: true,
            volume: random.chance(0.5),
            scaled: random.chance(0.5),
            nodata: Vec::new(),
        };
        let raster = raster::read(input, &options, &Control::new().with_threads(1))?;
        assert_eq!(
            raster.volume().unwrap().into_stacked().samples().len(),
            raster.classes().unwrap().into_stacked().samples().len()
        );
        Ok(())
    });
}

#[test]
fn scenarios() {
    survives_damage("scenarios", |input, _| Scenarios::read(&input, 2, 5).map(drop));
}
