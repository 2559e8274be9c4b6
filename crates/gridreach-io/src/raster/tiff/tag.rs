//! The numbers of the TIFF fields, of their types and of their values, that are read or written.

pub const SUBFILE_TYPE: u16 = 254;
pub const WIDTH: u16 = 256;
pub const HEIGHT: u16 = 257;
pub const BITS_PER_SAMPLE: u16 = 258;
pub const COMPRESSION: u16 = 259;
pub const PHOTOMETRIC: u16 = 262;
pub const FILL_ORDER: u16 = 266;
pub const DESCRIPTION: u16 = 270;
pub const STRIP_OFFSETS: u16 = 273;
pub const ORIENTATION: u16 = 274;
pub const SAMPLES_PER_PIXEL: u16 = 277;
pub const ROWS_PER_STRIP: u16 = 278;
pub const STRIP_BYTES: u16 = 279;
pub const X_RESOLUTION: u16 = 282;
pub const Y_RESOLUTION: u16 = 283;
pub const PLANAR: u16 = 284;
pub const GROUP_3_OPTIONS: u16 = 292;
pub const RESOLUTION_UNIT: u16 = 296;
pub const PREDICTOR: u16 = 317;
pub const COLOUR_MAP: u16 = 320;
pub const TILE_WIDTH: u16 = 322;
pub const TILE_HEIGHT: u16 = 323;
pub const TILE_OFFSETS: u16 = 324;
pub const TILE_BYTES: u16 = 325;
pub const CHILDREN: u16 = 330;
pub const EXTRA_SAMPLES: u16 = 338;
pub const SAMPLE_FORMAT: u16 = 339;
pub const JPEG_TABLES: u16 = 347;
pub const IMAGE_DEPTH: u16 = 32997;
pub const TILE_DEPTH: u16 = 32998;
pub const PIXEL_SCALE: u16 = 33550;
pub const METAMORPH_PLANES: u16 = 33629;
pub const TIE_POINTS: u16 = 33922;
pub const TRANSFORMATION: u16 = 34264;
pub const GEO_KEYS: u16 = 34735;
pub const GEO_DOUBLES: u16 = 34736;
pub const GEO_TEXT: u16 = crate::raster::georeference::GEO_TEXT_TAG;
pub const GDAL_METADATA: u16 = 42112;
pub const NODATA: u16 = 42113;
pub const RATIONAL_POLYNOMIALS: u16 = 50844;

/// The photometric interpretations.
pub const WHITE_IS_ZERO: usize = 0;
pub const BLACK_IS_ZERO: usize = 1;
pub const RGB: usize = 2;
pub const PALETTE: usize = 3;
pub const INKS: usize = 5;
pub const Y_CB_CR: usize = 6;

pub const ASCII: u16 = 2;
pub const SHORT: u16 = 3;
pub const LONG: u16 = 4;
pub const RATIONAL: u16 = 5;
pub const FLOAT: u16 = 11;
pub const DOUBLE: u16 = 12;
pub const LONG8: u16 = 16;

/// The bytes in one value of a field type.
pub fn size_of_type(field_type: u16) -> Option<usize> {
    match field_type {
        1 | ASCII | 6 | 7 => Some(1),
        SHORT | 8 => Some(2),
        LONG | 9 | FLOAT | 13 => Some(4),
        RATIONAL | 10 | DOUBLE | LONG8 | 17 | 18 => Some(8),
        _ => None,
    }
}
