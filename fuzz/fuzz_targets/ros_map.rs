//! The YAML file of a ROS map.
#![no_main]

use gridreach::Control;
use gridreach_io::Input;
use gridreach_io::raster::{self, Format, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options =
        ReadOptions { format: Some(Format::Ros), max_cells: 1 << 16, ..ReadOptions::default() };
    // The seed's image lies beside this name.
    let name = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/fuzz.yaml");
    let read = |input| raster::read(input, &options, &Control::new().with_threads(1));
    if let Ok(raster) = Input::from_bytes(name, bytes.to_vec()).and_then(read) {
        assert!(raster.placement().spacing(raster.shape()).is_some());
    }
});
