//! Formats that people may try, but that gridreach does not read. Each is refused by name, with
//! advice on converting it.

use gridreach_text::{Error, Kind};

const PICTURE: &str = "save it as PNG or TIFF";
const MAP: &str = "convert it first, as with: gdal_translate IN out.tif";
const SCAN: &str = "save it as NIfTI, as with 3D Slicer, or in Python: \
                    SimpleITK.WriteImage(SimpleITK.ReadImage(IN), \"out.nii.gz\")";
const DICOM: &str = "convert the series to NIfTI first, as with: dcm2niix FOLDER";
const MICROSCOPE: &str = "save it as a TIFF stack, as with Fiji or Bio-Formats' bfconvert";
const ARRAY: &str = "load the array in Python and pass it to gridreach, or save it with numpy.save";
const ARCHIVE: &str = "unpack it first; only gzip is opened as it is";
const TABLE: &str = "save it as CSV or .xlsx";
const READ: &str = "grids are read from PNG, PNM, TIFF, JPEG, BMP, NIfTI, .npy, .hgt, .asc, .map, \
                    .xlsx and text";

/// Each entry is the signature's offset, the signature, the format's name and the advice.
const SIGNATURES: &[(usize, &[u8], &str, &str)] = &[
    (0, b"GIF8", "a GIF", PICTURE),
    (0, b"RIFF", "a WebP or RIFF file", PICTURE),
    (0, b"%PDF-", "a PDF", PICTURE),
    (0, b"\0\0\0\x0cjP", "a JPEG 2000", PICTURE),
    (0, b"\xff\x4f\xff\x51", "a JPEG 2000", PICTURE),
    (0, b"\0\0\0\x0cJXL", "a JPEG XL", PICTURE),
    (0, b"8BPS\0", "a Photoshop file", PICTURE),
    (0, b"v/1\x01", "an OpenEXR image", PICTURE),
    (0, b"P7\nWIDTH", "a PAM image", PICTURE),
    (4, b"ftyp", "a HEIC, AVIF or MP4 file", PICTURE),
    (0, b"\x89HDF", "an HDF5 or NetCDF file", ARRAY),
    (0, b"\x0e\x03\x13\x01", "an HDF4 file", MAP),
    (0, b"CDF\x01", "a NetCDF file", MAP),
    (0, b"CDF\x02", "a NetCDF file", MAP),
    (0, b"CDF\x05", "a NetCDF file", MAP),
    (0, b"SQLite format", "a GeoPackage or SQLite file", MAP),
    (0, b"EHFA_HEADER", "an ERDAS Imagine file", MAP),
    (0, b"<VRTDataset", "a GDAL virtual raster", MAP),
    (0, b"ENVI\n", "an ENVI header", MAP),
    (0, b"ENVI\r", "an ENVI header", MAP),
    (0, b"GRIB\0", "a GRIB file", MAP),
    (0, b"DSAA\n", "a Surfer grid", MAP),
    (0, b"DSAA\r", "a Surfer grid", MAP),
    (0, b"SIMPLE  =", "a FITS file", ARRAY),
    (0, b"MATLAB ", "a MATLAB file", ARRAY),
    (0, b"NRRD000", "an NRRD file", SCAN),
    (0, b"ObjectType =", "a MetaImage file", SCAN),
    (0, b"NDims =", "a MetaImage file", SCAN),
    (0, b"# vtk DataFile", "a VTK file", SCAN),
    (0, b"<VTKFile", "a VTK file", SCAN),
    (128, b"DICM\x02", "a DICOM file", DICOM),
    (0, b"# AmiraMesh", "an Amira file", MICROSCOPE),
    (0, b"# Avizo", "an Avizo file", MICROSCOPE),
    (0, b"ZISRAWFILE", "a Zeiss CZI file", MICROSCOPE),
    (0, b"\xda\xce\xbe\x0a", "a Nikon ND2 file", MICROSCOPE),
    (208, b"MAP \x44", "an MRC file", MICROSCOPE),
    (208, b"MAP \x11", "an MRC file", MICROSCOPE),
    (0, b"\xd0\xcf\x11\xe0", "an old or encrypted Excel workbook", TABLE),
    (0, b"PAR1\x15", "a Parquet file", TABLE),
    (0, b"\x28\xb5\x2f\xfd", "a Zstandard archive", ARCHIVE),
    (0, b"\xfd7zXZ", "an xz archive", ARCHIVE),
    (4, b"1AY&SY", "a bzip2 archive", ARCHIVE),
    (0, b"7z\xbc\xaf", "a 7-Zip archive", ARCHIVE),
    (257, b"ustar", "a tar archive", ARCHIVE),
    (0, b"version https://git-lfs", "a Git LFS pointer to the real file", "fetch it: git lfs pull"),
];

/// Binary formats with no signature.
const EXTENSIONS: &[(&[&str], &str, &str)] = &[
    (&["dcm", "dicom", "ima"], "a DICOM file", DICOM),
    (&["hdr", "img"], "half of an Analyze, NIfTI or ENVI pair of files", SCAN),
    (
        &["mgh", "mgz"],
        "a FreeSurfer volume",
        "convert it first, as with: mri_convert IN out.nii.gz",
    ),
    (&["mrc", "rec"], "an MRC file", MICROSCOPE),
    (&["lif"], "a Leica LIF file", MICROSCOPE),
    (&["bil", "bip", "bsq", "flt", "adf", "dt0", "dt1", "dt2", "grd"], "a binary GIS grid", MAP),
    (&["raw", "zraw", "vol"], "raw data, with no shape or type", ARRAY),
    (&["pkl", "pickle"], "a Python pickle", ARRAY),
    (&["pfm"], "a PFM image", PICTURE),
    (&["jxl"], "a JPEG XL", PICTURE),
];

/// The refusal of a file that starts as a foreign format does.
pub fn by_signature(bytes: &[u8]) -> Option<Error> {
    let has =
        |at: usize, signature| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature));
    let &(.., name, way_out) = SIGNATURES.iter().find(|(at, signature, ..)| has(*at, signature))?;
    Some(refusal(name, way_out))
}

/// The refusal of a binary file with the extension of a foreign format.
pub fn by_extension(extension: &str) -> Option<Error> {
    let &(_, name, way_out) = EXTENSIONS.iter().find(|(known, ..)| known.contains(&extension))?;
    Some(refusal(name, way_out))
}

/// The error for a file that matches no known format.
pub fn unknown() -> Error {
    Error::new("this is not text, nor a grid in a known format")
        .of_kind(Kind::Unsupported)
        .with_help(READ)
}

fn refusal(name: &str, way_out: &str) -> Error {
    Error::new(format!("this is {name}, which is not read as a grid"))
        .of_kind(Kind::Unsupported)
        .with_help(way_out)
}
