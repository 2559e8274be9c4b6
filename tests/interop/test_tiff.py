"""TIFF as GDAL and libtiff write it."""

from pathlib import Path

import numpy as np
import pytest
import rasterio
import rasterio.shutil
from PIL import Image

pytestmark = pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")

TYPES = ["uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64", "int64", "float32", "float64"]
STRIPS = {"blockysize": 7}
TILES = {"tiled": True, "blockxsize": 32, "blockysize": 16}


@pytest.mark.parametrize("compress", ["none", "lzw", "deflate", "packbits", "zstd"])
@pytest.mark.parametrize("layout", [STRIPS, TILES], ids=["strips", "tiles"])
@pytest.mark.parametrize("order", ["little", "big"])
@pytest.mark.parametrize("big", ["no", "yes"])
def test_every_container(desk, compress, layout, order, big):
    cells = desk.noise("int16")
    desk.assert_cells([desk.gdal("a.tif", cells, compress=compress, endianness=order, bigtiff=big, **layout)], cells)


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("order", ["little", "big"])
def test_every_type_with_its_predictors(desk, dtype, order):
    cells = desk.noise(dtype, (2, 45, 70))
    for predictor in (1, 2, 3) if "float" in dtype else (1, 2):
        desk.gdal("a.tif", cells, compress="deflate", predictor=predictor, endianness=order, **TILES)
        with rasterio.open("a.tif") as file:
            desk.assert_cells(["a.tif", "--band", 2], file.read(2))
        desk.gdal("one.tif", cells[0], compress="lzw", predictor=predictor, endianness=order)
        with rasterio.open("one.tif") as file:
            desk.assert_cells(["one.tif"], file.read(1))


@pytest.mark.parametrize(
    ("dtype", "compress", "predictor", "order"),
    [("int16", "lzw", 2, "little"), ("int16", "lzw", 2, "big"), ("float32", "deflate", 3, "little")],
)
def test_differences_are_not_heights(desk, dtype, compress, predictor, order):
    cells = np.array([[250, 260, -5, 300, 255]], dtype)
    desk.assert_cells([desk.gdal("a.tif", cells, compress=compress, predictor=predictor, endianness=order)], cells)
    assert desk.json("flood", "a.tif", "--level", -5)["count"] == 2


@pytest.mark.parametrize(("dtype", "bits"), [("uint8", 1), ("uint8", 3), ("uint16", 12), ("uint32", 20)])
@pytest.mark.parametrize("layout", [STRIPS, TILES], ids=["strips", "tiles"])
@pytest.mark.parametrize("order", ["little", "big"])
def test_odd_bit_depths(desk, dtype, bits, layout, order):
    cells = desk.noise(dtype, (2, 45, 70), 2**bits - 1)
    desk.assert_cells([desk.gdal("a.tif", cells[0], nbits=bits, endianness=order, **layout)], cells[0])
    desk.assert_cells([desk.gdal("b.tif", cells, nbits=bits, endianness=order, **layout), "--band", 2], cells[1])


def test_half_precision(desk):
    cells = desk.noise("float16").astype("float32")
    desk.assert_cells([desk.gdal("a.tif", cells, nbits=16)], cells)


@pytest.mark.parametrize("compress", ["ccittrle", "ccittfax3", "ccittfax4"])
@pytest.mark.parametrize("layout", [STRIPS, TILES], ids=["strips", "tiles"])
def test_scanned_pages(desk, compress, layout):
    cells = desk.noise("uint8", (45, 3000), 1)
    cells[30], cells[31] = 0, 1
    desk.assert_cells([desk.gdal("a.tif", cells, nbits=1, compress=compress, **layout)], cells)


@pytest.mark.parametrize("interleave", ["pixel", "band"])
@pytest.mark.parametrize("layout", [STRIPS, TILES], ids=["strips", "tiles"])
@pytest.mark.parametrize("compress", ["none", "lzw"])
def test_bands_colour_and_transparency(desk, interleave, layout, compress):
    cells = desk.noise("uint8", (4, 45, 70))
    cells[3, 20:30] = 0
    options = {"interleave": interleave, "compress": compress, **layout}
    desk.gdal("plain.tif", cells, photometric="minisblack", **options)
    desk.assert_cells(["plain.tif"], cells[0])
    desk.assert_cells(["plain.tif", "--band", 3], cells[2])
    desk.gdal("rgba.tif", cells, photometric="rgb", alpha="yes", **options)
    desk.assert_cells(["rgba.tif"], np.ma.array(desk.luma(*cells[:3]), mask=cells[3] == 0))
    desk.refuses(["label", "plain.tif", "--band", 5], "no band 5")


@pytest.mark.parametrize("bands", [1, 3])
def test_a_width_that_is_no_whole_number_of_tiles(desk, bands):
    desk.gdal("a.tif", np.ones((bands, 20, 20), "uint8"), tiled=True, blockxsize=16, blockysize=16)
    answer = desk.json("label", "a.tif")
    assert (answer["count"], answer["largest"]) == (1, 400)


@pytest.mark.parametrize("nodata", [None, -9999])
def test_sparse_tiles(desk, nodata):
    cells = desk.noise("int16")
    cells[16:32] = nodata or 0
    desk.gdal("a.tif", cells, sparse_ok=True, nodata=nodata, compress="deflate", **TILES)
    desk.assert_cells(["a.tif"], np.ma.masked_equal(cells, -9999))


def test_overviews_and_a_mask_band(desk):
    cells = desk.noise("uint16", (300, 300))
    desk.gdal("a.tif", cells)
    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=True), rasterio.open("a.tif", "r+") as file:
        file.write_mask(cells % 3 > 0)
    rasterio.shutil.copy("a.tif", "cloud.tif", driver="COG", blocksize=128)
    for name in ("a.tif", "cloud.tif"):
        desk.assert_cells([name], np.ma.array(cells, mask=cells % 3 == 0))


def test_float32_nodata_is_compared_as_float32(desk):
    Image.fromarray(np.array([[4, -9999.9, 6]], "float32")).save("a.tif", tiffinfo={42113: "-9999.9"})
    desk.assert_cells(["a.tif"], np.array([[4, np.nan, 6]]))
    assert desk.json("flood", "a.tif") == {"rows": 1, "cols": 3, "best_level": None, "best_count": 2, "notes": []}


@pytest.mark.parametrize("compress", ["none", "ccittfax4"])
def test_black_is_zero_even_where_the_file_says_white(desk, compress):
    stored = np.array([[1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1]] * 2, "uint8")
    desk.gdal("a.tif", stored, nbits=1, photometric="miniswhite", compress=compress)
    black, white = desk.json("label", "a.tif", "--equal", 0), desk.json("label", "a.tif")
    assert (black["count"], black["foreground"], white["count"], white["foreground"]) == (3, 10, 2, 12)


def test_pages_are_picked_by_band(desk):
    pages = desk.noise("uint8", (3, 45, 70))
    first, *rest = map(Image.fromarray, pages)
    first.save("a.tif", save_all=True, append_images=rest)
    desk.assert_cells(["a.tif"], pages[0])
    desk.assert_cells(["a.tif", "--band", 3], pages[2])


@pytest.mark.parametrize(("bands", "photometric"), [(1, "minisblack"), (3, "ycbcr"), (3, "rgb")])
def test_jpeg_inside_tiff(desk, bands, photometric):
    cells = np.zeros((bands, 45, 70), "uint8")
    cells[0, 16:, :32] = 250
    desk.gdal("a.tif", cells, compress="jpeg", photometric=photometric, jpeg_quality=95, **TILES)
    np.testing.assert_array_equal(desk.labels("a.tif", "--band", 1, "--above", 125), cells[0] > 0)


@pytest.mark.parametrize(
    ("dtype", "options", "name"),
    [
        ("int16", {"compress": "lerc"}, "LERC"),
        ("int16", {"compress": "lzma"}, "LZMA"),
        ("complex64", {}, "complex"),
        ("uint32", {"nbits": 24}, "24-bit"),
    ],
)
def test_an_unsupported_variant_is_named(desk, dtype, options, name):
    desk.refuses(["label", desk.gdal("a.tif", np.ones((4, 4), dtype), **options)], "a.tif", name, "gdal_translate")


@pytest.mark.parametrize("compress", ["none", "lzw", "deflate", "packbits", "zstd"])
def test_a_truncated_file_is_refused(desk, compress):
    whole = Path(desk.gdal("a.tif", desk.noise("int16"), compress=compress)).read_bytes()
    for kept in (6, 60, len(whole) // 2, len(whole) - 1):
        Path("cut.tif").write_bytes(whole[:kept])
        desk.refuses(["flood", "cut.tif"], "cut.tif", "truncated")


def test_cmyk_gives_the_luma(desk):
    image = Image.frombytes("CMYK", (70, 45), desk.noise("uint8", (45, 70, 4)).tobytes())
    image.save("a.tif", compression="tiff_lzw")
    desk.assert_cells(["a.tif"], desk.luma(*np.moveaxis(np.asarray(image.convert("RGB")), 2, 0)))
    desk.assert_cells(["a.tif", "--band", 4], np.asarray(image)[..., 3])


def test_an_undeclared_fourth_band_is_alpha(desk):
    Image.fromarray(np.array([[[9, 9, 9, 255], [9, 9, 9, 0], [9, 9, 9, 255]]], np.uint8)).save("a.tif")
    extra_samples, private_tag = b"\x52\x01\x03\x00", b"\xe8\xfd\x03\x00"
    declared = Path("a.tif").read_bytes()
    assert extra_samples in declared
    Path("a.tif").write_bytes(declared.replace(extra_samples, private_tag))
    assert desk.labels("a.tif").tolist() == [[1, 0, 2]]
