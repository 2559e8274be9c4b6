"""Samples stay as stored, and what a file says about them is applied or noted."""

import struct
from pathlib import Path

import imagecodecs
import numpy as np
import pytest
import rasterio
import tifffile
from PIL import Image

pytestmark = pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")

UTM = {"crs": "EPSG:32611", "transform": rasterio.Affine(30, 0, 500_000, 0, -30, 4_000_000)}


def one_strip_tiff(name, shape, strip, fields):
    """A file of one 8-bit strip, for the variants that no library writes. A field of None is left out."""
    fields = {256: shape[1], 257: shape[0], 258: 8, 262: 1, 273: 8, 279: len(strip), **fields}
    entries = [struct.pack("<HHII", tag, 4, 1, value) for tag, value in sorted(fields.items()) if value is not None]
    head = struct.pack("<2sHI", b"II", 42, 8 + len(strip))
    Path(name).write_bytes(head + strip + struct.pack("<H", len(entries)) + b"".join(entries) + bytes(4))
    return name


@pytest.mark.parametrize("dtype", ["uint8", "uint16"])
def test_white_for_zero_only_styles_a_measurement(desk, dtype):
    cells = desk.noise(dtype)
    tifffile.imwrite("fiji.tif", cells, photometric="miniswhite", description="ImageJ=1.54f\n", metadata=None)
    desk.assert_reads("fiji.tif", cells)
    desk.assert_reads(desk.gdal("map.tif", cells, photometric="miniswhite", **UTM), cells)
    desk.assert_reads(desk.gdal("scan.tif", cells, photometric="miniswhite"), ~cells, "0 is white")


def test_ids_in_one_channel_are_not_lost_in_the_luma(desk):
    ids = np.zeros((1, 5, 3), "uint8")
    ids[0, :, 2] = [1, 2, 0, 2, 200]
    Image.fromarray(ids).save("ids.png")
    assert desk.labels("ids.png", "--by-value").tolist() == [[1, 2, 0, 3, 4]]
    assert "--band" in desk.json("label", "ids.png")["notes"][0]


@pytest.mark.parametrize(
    ("bands", "photometric"), [(2, "minisblack"), (3, "minisblack"), (4, "minisblack"), (3, "rgb")]
)
def test_jpeg_bands_are_not_taken_for_y_cb_cr(desk, bands, photometric):
    desk.gdal("a.tif", desk.noise("uint8", (bands, 45, 70)), compress="jpeg", photometric=photometric, blockysize=16)
    with rasterio.open("a.tif") as file:
        for band in range(1, bands + 1):
            np.testing.assert_allclose(desk.read("a.tif", band=band)[0], file.read(band).astype(int), atol=2)


@pytest.mark.parametrize("extension", ["png", "tif"])
def test_alpha_never_hides_values_in_silence(desk, extension):
    name, cells = f"a.{extension}", desk.noise("uint8", (4, 45, 70), 200)
    hidden = cells[3] == 0
    Image.fromarray(np.dstack(cells)).save(name)
    desk.assert_reads(name, cells[3], band=4)
    desk.assert_reads(name, np.ma.array(cells[0], mask=hidden), "alpha band is 0", band=1)
    cells[:, hidden] = 0
    Image.fromarray(np.dstack(cells)).save(name)
    desk.assert_reads(name, np.ma.array(desk.luma(*cells[:3]), mask=hidden))
    cells[:3] = 0
    Image.fromarray(np.dstack(cells)).save(name)
    desk.assert_reads(name, np.ma.array(cells[0], mask=hidden), "all in its alpha")


def test_what_is_left_out_is_noted(desk):
    cells = desk.noise("uint8", (2, 45, 70))
    first, second = map(Image.fromarray, cells)
    desk.assert_reads(desk.gdal("bands.tif", cells), cells[0], "band 1 of 2")
    desk.assert_reads("bands.tif", cells[0], band=1)
    for name, note in [("pages.tif", "page 1 of 2"), ("frames.png", "frame 1 of 2")]:
        first.save(name, save_all=True, append_images=[second])
        desk.assert_reads(name, cells[0], note)
    first.save("a.pgm")
    Path("a.pgm").write_bytes(Path("a.pgm").read_bytes() * 2)
    desk.assert_reads("a.pgm", cells[0], "first of the file's images")


def test_the_image_below_a_thumbnail_is_read(desk):
    cells = desk.noise("uint8")
    with tifffile.TiffWriter("a.tif") as file:
        file.write(cells[::8, ::8], subfiletype=1, subifds=1, metadata=None)
        file.write(cells, metadata=None)
    desk.assert_reads("a.tif", cells)


@pytest.mark.parametrize("size", [0, None])
def test_a_strip_without_its_size_is_not_absent(desk, size):
    cells = desk.noise("uint8")
    for code, strip in [(1, cells.tobytes()), (8, imagecodecs.zlib_encode(cells.tobytes()))]:
        desk.assert_reads(one_strip_tiff("a.tif", cells.shape, strip, {259: code, 279: size}), cells)


def test_old_style_lzw(desk):
    """Literal codes, lowest bit first, which grow to 10 and 11 bits with no early change."""
    cells = desk.noise("uint8", (20, 50))
    bits, length = 256, 9
    for index, code in enumerate([*cells.ravel().tolist(), 257]):
        bits |= code << length
        length += (257 + index).bit_length()
    one_strip_tiff("a.tif", cells.shape, bits.to_bytes(length // 8 + 1, "little"), {259: 5})
    with rasterio.open("a.tif") as file:
        np.testing.assert_array_equal(file.read(1), cells)
    desk.assert_reads("a.tif", cells)


def test_a_scale_is_noted_until_it_is_asked_for(desk):
    cells = desk.noise("int16", (2, 45, 70), 999)
    with rasterio.open(desk.gdal("a.tif", cells, nodata=1, **UTM), "r+") as file:
        file.scales, file.offsets = (1, 0.25), (0, -7)
    stored = np.ma.masked_equal(cells, 1)
    desk.assert_reads("a.tif", stored[0], band=1)
    desk.assert_reads("a.tif", stored[1], "scale 0.25 and offset -7", band=2)
    desk.assert_reads("a.tif", stored[1] * 0.25 - 7, band=2, scaled=True)
    hidden = np.ma.masked_equal(stored[1], cells[1, 0, 0])
    desk.assert_reads("a.tif", hidden * 0.25 - 7, band=2, scaled=True, nodata=cells[1, 0, 0])


def test_results_do_not_inherit_the_scale_of_heights(desk):
    cells = desk.noise("int16", high=999)
    with rasterio.open("a.tif", "w", "GTiff", 70, 45, 1, "EPSG:32611+5773", UTM["transform"], "int16") as file:
        file.scales, file.offsets = (0.5,), (100,)
        file.write(cells, 1)
    with tifffile.TiffFile("a.tif") as file:
        assert file.pages[0].tags["ModelPixelScaleTag"].value[2] == 0.5
    desk.assert_reads("a.tif", cells * 0.5 + 100, scaled=True)
    desk.json("label", "a.tif", "-o", "labels.tif")
    with rasterio.open("labels.tif") as file:
        assert (file.scales, file.offsets, file.transform) == ((1,), (0,), UTM["transform"])
    desk.assert_reads("labels.tif", desk.labels("a.tif"))


@pytest.mark.parametrize(("name", "driver"), [("a.png", "PNG"), ("a.jpg", "JPEG"), ("a.tif", "GTiff")])
@pytest.mark.parametrize("kept", ["world", "aux"])
def test_files_beside_an_image_place_it(desk, name, driver, kept):
    transform = rasterio.Affine(8, 6, 500_000, 6, -8, 4_000_000)
    options = {"profile": "baseline"} if driver == "GTiff" else {}
    options["tfw" if driver == "GTiff" else "worldfile"] = kept == "world"
    desk.gdal(name, desk.noise("uint8"), driver, crs=UTM["crs"], transform=transform, **options)
    if kept == "world":
        Path(f"{name}.aux.xml").unlink()
        Path("a.prj").write_text(rasterio.CRS.from_epsg(32611).to_wkt(version="WKT1_ESRI"))
    assert desk.json("label", name, "-o", "labels.tif")["notes"] == []
    with rasterio.open("labels.tif") as file:
        assert file.crs.to_epsg() == 32611
        assert file.transform.almost_equals(transform, 1e-6)


def test_an_aux_file_gives_nodata_and_scale(desk):
    cells = desk.noise("int16", high=9)
    with rasterio.open("a.tif", "w", "GTiff", 70, 45, 1, dtype="int16", nodata=3, profile="baseline") as file:
        file.write(cells, 1)
        file.scales = (2,)
    desk.assert_reads("a.tif", np.ma.masked_equal(cells, 3) * 2, scaled=True)


@pytest.mark.parametrize("beside", ["a.prj", "a.tif.msk", "a.tif.aux.xml"])
def test_a_file_beside_that_is_not_read_is_noted(desk, beside):
    cells = desk.noise("uint8")
    desk.gdal("a.tif", cells, transform=UTM["transform"])
    Path(beside).write_text("Projection <UTM\n")
    desk.assert_reads("a.tif", cells, f"{beside} was not read")


@pytest.mark.parametrize("extension", ["tif", "jpg", "png"])
def test_an_orientation_is_noted(desk, extension):
    exif = Image.Exif()
    for exif[274], notes in [(1, 0), (6, 1)]:
        Image.fromarray(desk.noise("uint8")).save(f"a.{extension}", exif=exif)
        answer = desk.json("label", f"a.{extension}")
        assert (answer["rows"], sum("orientation" in note for note in answer["notes"])) == (45, notes)


@pytest.mark.parametrize("extension", ["png", "bmp", "tif"])
def test_a_palette_that_runs_against_brightness_is_noted(desk, extension):
    image = Image.fromarray(cells := np.array([[1, 0, 2]], "uint8"))
    for greys, notes in [([0, 90, 255], ()), ([255, 0, 90], ("darkest colour is index 1",))]:
        image.putpalette(np.repeat(greys, 3).tolist())
        image.save(f"a.{extension}")
        desk.assert_reads(f"a.{extension}", cells, *notes)


@pytest.mark.parametrize(("text", "value"), [("-1.#INF", -np.inf), ("1.#INF", np.inf), ("-nan(ind)", np.nan)])
def test_nodata_as_windows_spells_it(desk, text, value):
    Image.fromarray(np.array([[4, value]], "float32")).save("a.tif", tiffinfo={42113: text})
    desk.assert_reads("a.tif", np.ma.array([[4, 0]], mask=[[0, 1]]))


def test_a_narrow_srtm_tile(desk):
    cells = desk.noise(">i2", (3601, 1801), 999)
    cells.tofile("N60E010.hgt")
    desk.assert_reads("N60E010.hgt", cells)
    desk.json("label", "N60E010.hgt", "--above", 9999, "-o", "a.tif")
    with rasterio.open("N60E010.hgt") as source, rasterio.open("a.tif") as result:
        assert result.transform.almost_equals(source.transform, 1e-12)


def test_twelve_bit_jpeg_is_named(desk):
    Path("a.jpg").write_bytes(imagecodecs.jpeg8_encode(desk.noise("uint16", high=4095), bitspersample=12))
    desk.refuses(["label", "a.jpg"], "12-bit JPEG is not supported")


@pytest.mark.parametrize(
    ("name", "start", "words"),
    [
        ("a.nrrd", b"NRRD0004\ntype: uint8\n\n", ["NRRD", "NIfTI"]),
        ("a.mhd", b"ObjectType = Image\nNDims = 3\n1 2\n3 4\n", ["MetaImage", "NIfTI"]),
        ("IM0001", bytes(128) + b"DICM\2\0", ["DICOM", "dcm2niix"]),
        ("a.h5", b"\x89HDF\r\n\x1a\n", ["HDF5", "numpy.save"]),
        ("a.hdr", struct.pack("<i340x4s", 348, b"ni1"), ["separate .img", "nibabel"]),
        ("tile.bil", bytes(2 * 1201 * 1201), ["binary GIS grid", "gdal_translate"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_foreign_format_is_named_with_a_way_out(desk, name, start, words):
    Path(name).write_bytes(start)
    desk.refuses(["label", name], *words)
