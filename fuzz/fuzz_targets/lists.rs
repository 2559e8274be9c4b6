//! The lists that people type: names for a ladder, and prices for the cells of a map.
#![no_main]

use gridreach_io::raster::Prices;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = gridreach_text::table::list(text);
    let _ = text.parse::<Prices>().map(|prices| prices.to_string());
});
