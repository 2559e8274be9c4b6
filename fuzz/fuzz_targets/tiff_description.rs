//! The text in a TIFF: the descriptions of OME, ImageJ and tifffile, and GDAL's metadata. It is put
//! into a stack here, because a change of length in a whole file breaks the offsets.
#![no_main]

const PAGES: u32 = 6;
const SIDE: u32 = 2;
const HEADER_BYTES: u32 = 8;

const ASCII: u16 = 2;
const LONG: u16 = 4;

/// The header, the samples of every page, the text, and then a directory for each page.
fn stack(text: &[u8]) -> Vec<u8> {
    let text_start = HEADER_BYTES + PAGES * SIDE * SIDE;
    let mut file = b"II*\0\0\0\0\0".to_vec();
    file.extend((HEADER_BYTES..text_start).map(|sample| sample as u8));
    file.extend(text);
    // With these the text is too long to stand in its field.
    file.extend([0; 5]);
    let text_len = file.len() as u32 - text_start;
    let mut link = 4;
    for page in 0..PAGES {
        let fields: [(u16, u16, u32, u32); 8] = [
            (256, LONG, 1, SIDE),                              // ImageWidth
            (257, LONG, 1, SIDE),                              // ImageLength
            (258, LONG, 1, 8),                                 // BitsPerSample
            (262, LONG, 1, 1),                                 // PhotometricInterpretation
            (270, ASCII, text_len, text_start),                // ImageDescription
            (273, LONG, 1, HEADER_BYTES + page * SIDE * SIDE), // StripOffsets
            (279, LONG, 1, SIDE * SIDE),                       // StripByteCounts
            (42112, ASCII, text_len, text_start),              // GDAL_METADATA
        ];
        let start = file.len() as u32;
        file[link..link + 4].copy_from_slice(&start.to_le_bytes());
        file.extend((fields.len() as u16).to_le_bytes());
        for (tag, kind, count, value) in fields {
            file.extend([tag, kind].map(u16::to_le_bytes).as_flattened());
            file.extend([count, value].map(u32::to_le_bytes).as_flattened());
        }
        link = file.len();
        file.extend([0; 4]);
    }
    file
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| gridreach_fuzz::read_grid("fuzz", &stack(text)));
