//! Tables of rectangles, and the sweep on whatever they give.
#![no_main]

use gridreach::{Control, RegionsOptions};
use gridreach_io::rectangles::{self, RectangleFile};
use gridreach_io::{Input, picture};
use gridreach_text::table::Choices;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let control = Control::new().with_threads(1);
    let read = |input| rectangles::read(input, &Choices::default(), &control);
    let Ok(RectangleFile { rectangles: list, .. }) =
        Input::from_bytes("fuzz", bytes.to_vec()).and_then(read)
    else {
        return;
    };
    let options = RegionsOptions::new().with_boxes(true).with_outlines(true);
    let free = gridreach::regions(&list, &options, &control).unwrap();
    let enclosed: i128 = free.outlines().iter().map(|outline| outline.area).sum();
    assert_eq!(enclosed, free.free_area().units());
    rectangles::write_regions(&free, &mut std::io::sink()).unwrap();
    picture::write_sheet(&free, "", &mut std::io::sink()).unwrap();
});
