//! The header, whose two versions have the same fields in other places and sizes.

use crate::raster::errors::corrupt;
use crate::raster::orientation::Orientation;
use crate::raster::store::{Endian, SampleType};
use gridreach_text::{Error, Kind, Result};

const TYPES: [(i64, SampleType); 10] = [
    (2, SampleType::U8),
    (4, SampleType::I16),
    (8, SampleType::I32),
    (16, SampleType::F32),
    (64, SampleType::F64),
    (256, SampleType::I8),
    (512, SampleType::U16),
    (768, SampleType::U32),
    (1024, SampleType::I64),
    (1280, SampleType::U64),
];

/// The units of length, whose codes count from 1.
pub const UNITS: [&str; 3] = ["m", "mm", "µm"];

/// The bytes after the header that say whether extensions follow.
const EXTENDER: usize = 4;

/// Where the fields of one version lie. A pair is a place and the size of each number there.
struct Version {
    size: usize,
    magic: (usize, &'static [u8]),
    dim: (usize, usize),
    /// The type's code, then its bits.
    datatype: usize,
    /// The size of every float.
    real: usize,
    pixdim: usize,
    /// The start of the voxels, then the slope and the intercept.
    vox_offset: usize,
    units: (usize, usize),
    codes: (usize, usize),
    /// The quaternion and its offset, then the sform.
    transforms: usize,
}

const VERSIONS: [Version; 2] = [
    Version {
        size: 348,
        magic: (344, b"n+1\0"),
        dim: (40, 2),
        datatype: 70,
        real: 4,
        pixdim: 76,
        vox_offset: 108,
        units: (123, 1),
        codes: (252, 2),
        transforms: 256,
    },
    Version {
        size: 540,
        magic: (4, b"n+2\0\r\n\x1a\n"),
        dim: (16, 8),
        datatype: 12,
        real: 8,
        pixdim: 104,
        vox_offset: 168,
        units: (500, 4),
        codes: (344, 4),
        transforms: 352,
    },
];

pub struct Header {
    /// From one to seven lengths, the fastest axis first.
    pub sides: Vec<usize>,
    pub sample_type: SampleType,
    pub orientation: Orientation,
}

/// How the voxels of a file that is read are stored.
pub struct Storage {
    pub endian: Endian,
    pub start: usize,
    pub slope: f64,
    pub intercept: f64,
}

/// A header starts with its own size, which also tells the byte order.
fn version_of(file: &[u8]) -> Option<(&'static Version, Endian)> {
    let size = file.get(..4)?;
    [Endian::Little, Endian::Big].into_iter().find_map(|endian| {
        Some((VERSIONS.iter().find(|it| endian.read(size) == it.size as u64)?, endian))
    })
}

/// Whether the file starts as NIfTI, or its forerunner Analyze, does.
pub fn has_signature(file: &[u8]) -> bool {
    version_of(file).is_some()
}

fn unsupported(what: &str, way_out: &str) -> Error {
    Error::new(format!("{what} is not supported")).of_kind(Kind::Unsupported).with_help(way_out)
}

impl Header {
    pub fn parse(file: &[u8]) -> Result<(Self, Storage)> {
        let bad = |cause: &str| corrupt("NIfTI", cause);
        let (version, endian) = version_of(file).ok_or_else(|| bad("it has no NIfTI header"))?;
        let head =
            file.get(..version.size).ok_or_else(|| bad("the file ends inside its header"))?;
        if !head[version.magic.0..].starts_with(&version.magic.1[..4]) {
            return Err(unsupported(
                "an Analyze or NIfTI header with its voxels in a separate .img",
                "save one .nii, as with: nibabel.save(nibabel.load(IN), \"out.nii.gz\")",
            ));
        }
        let whole = |(at, size): (usize, usize), index: usize| {
            let spare = 64 - 8 * size;
            (endian.read(&head[at + index * size..][..size]) << spare).cast_signed() >> spare
        };
        let real = |at: usize, index: usize| match whole((at, version.real), index) {
            bits if version.real == 4 => f32::from_bits(bits as u32).into(),
            bits => f64::from_bits(bits.cast_unsigned()),
        };

        let axes = whole(version.dim, 0);
        if !(1..=7).contains(&axes) {
            return Err(bad(&format!("it claims {axes} dimensions")));
        }
        let sides = (1..=axes as usize).map(|axis| usize::try_from(whole(version.dim, axis)));
        let sides: Vec<_> =
            sides.collect::<Result<_, _>>().map_err(|_| bad("a side is negative"))?;
        let code = whole((version.datatype, 2), 0);
        let &(_, sample_type) = TYPES.iter().find(|known| known.0 == code).ok_or_else(|| {
            let kind = match code {
                128 | 2304 => "RGB voxels".into(),
                32 | 1792 | 2048 => "complex voxels".into(),
                _ => format!("the data type {code}"),
            };
            unsupported(&format!("NIfTI with {kind}"), "save integers or floats of up to 64 bits")
        })?;
        let is_wide = version.real == 8;
        let orientation = Orientation {
            codes: [0, 1].map(|index| u16::try_from(whole(version.codes, index)).unwrap_or(0)),
            pixdim: std::array::from_fn(|index| real(version.pixdim, index)),
            quaternion: std::array::from_fn(|index| real(version.transforms, index)),
            sform: [6, 10, 14].map(|row| [0, 1, 2, 3].map(|i| real(version.transforms, row + i))),
            unit: whole(version.units, 0) as u8 & 7,
            is_flat: sides.len() < 3,
            is_wide,
        };
        let start = match is_wide {
            true => usize::try_from(whole((version.vox_offset, 8), 0)).unwrap_or(usize::MAX),
            false => real(version.vox_offset, 0) as usize,
        };
        let storage = Storage {
            endian,
            start: start.max(version.size + EXTENDER),
            slope: real(version.vox_offset, 1),
            intercept: real(version.vox_offset, 2),
        };
        Ok((Self { sides, sample_type, orientation }, storage))
    }

    /// All that comes before the voxels, in the machine's byte order and with no scaling.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { sides, sample_type, orientation } = self;
        let is_wide = orientation.is_wide || sides.iter().any(|&side| side > i16::MAX as usize);
        let version = &VERSIONS[usize::from(is_wide)];
        let mut head = vec![0; version.size + EXTENDER];
        let mut put = |(at, size): (usize, usize), numbers: &[u64]| {
            for (place, number) in head[at..].chunks_mut(size).zip(numbers) {
                place.copy_from_slice(&number.to_le_bytes()[..size]);
                Endian::Little.make_native(place, size);
            }
        };
        let bits =
            |real: f64| if is_wide { real.to_bits() } else { (real as f32).to_bits().into() };
        let code = TYPES.iter().find(|known| known.1 == *sample_type).map_or(0, |known| known.0);
        let start = (version.size + EXTENDER) as u64;
        let mut dim = [1; 8];
        dim[0] = sides.len() as u64;
        dim[1..].iter_mut().zip(sides).for_each(|(dim, &side)| *dim = side as u64);

        put((0, 4), &[version.size as u64]);
        put(version.dim, &dim);
        put((version.datatype, 2), &[code as u64, 8 * sample_type.size() as u64]);
        put(
            (version.pixdim, version.real),
            &[orientation.pixdim.map(bits), [bits(1.0); 4]].concat(),
        );
        let start = if is_wide { start } else { bits(start as f64) };
        put((version.vox_offset, version.real), &[start, bits(1.0), bits(0.0)]);
        put(version.units, &[orientation.unit.into()]);
        put(version.codes, &orientation.codes.map(u64::from));
        let transforms = orientation.quaternion.iter().chain(orientation.sform.as_flattened());
        put(
            (version.transforms, version.real),
            &transforms.map(|&it| bits(it)).collect::<Vec<_>>(),
        );
        head[version.magic.0..][..version.magic.1.len()].copy_from_slice(version.magic.1);
        head
    }
}
