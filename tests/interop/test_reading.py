"""Images, arrays, ESRI grids and workbooks, as the usual libraries save them."""

import gzip
import re
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
import rasterio
from PIL import Image


@pytest.mark.parametrize("dtype", ["u1", "i1", "<u2", ">i2", ">u4", "<i4", "<u8", ">i8", "<f2", ">f4", "<f8"])
@pytest.mark.parametrize("order", ["C", "F"])
def test_npy(desk, dtype, order):
    cells = desk.noise(dtype, (70, 131))
    np.save("a.npy", np.asarray(cells, order=order))
    desk.assert_cells(["a.npy"], cells)


@pytest.mark.parametrize("name", ["a.npy", "a.tif", "a.pgm"])
def test_a_file_large_enough_to_be_mapped_is_read_and_left_alone(desk, name):
    cells = desk.noise("uint16", (1500, 1500), 999)
    if name == "a.npy":
        np.save(name, cells)
    elif name == "a.tif":
        desk.gdal(name, 65535 - cells, photometric="miniswhite")
    else:
        Image.fromarray(cells).save(name)
    before = Path(name).read_bytes()
    desk.assert_cells([name], cells)
    assert Path(name).read_bytes() == before


def test_every_true_is_one(desk):
    truths = np.array([[255, 0, 1, 7]], np.uint8).view(bool)
    np.save("a.npy", truths)
    desk.assert_cells(["a.npy"], np.array([[1, 0, 1, 1]]))


def test_arrays_that_are_no_grids(desk):
    for array, words in [(np.ones(5), "[5]"), (np.ones((6, 5, 4)), "--band"), (np.ones((2, 2), complex), "c16")]:
        np.save("a.npy", array)
        desk.refuses(["label", "a.npy"], words)
    np.savez("a.npz", np.ones((2, 2)))
    desk.refuses(["label", "a.npz"], ".npy")
    desk.refuses(["components", "a.npy"], "not read from an array", "CSV")


@pytest.mark.parametrize("extension", ["png", "bmp", "pnm", "tif"])
def test_bitmaps_grey_and_colour(desk, extension):
    name, rgb = f"a.{extension}", desk.noise("uint8", (3, 45, 70))
    for cells, expected in [(rgb[0] > 99, (rgb[0] > 99) * 1), (rgb[0], rgb[0]), (np.dstack(rgb), desk.luma(*rgb))]:
        Image.fromarray(cells).save(name)
        desk.assert_cells([name], expected)
    desk.assert_cells([name, "--band", 2], rgb[1])


@pytest.mark.parametrize("extension", ["png", "pgm", "tif"])
def test_sixteen_bits_are_not_rescaled(desk, extension):
    cells = desk.noise("uint16")
    Image.fromarray(cells).save(f"a.{extension}")
    desk.assert_cells([f"a.{extension}"], cells)


@pytest.mark.parametrize("extension", ["png", "bmp", "tif"])
def test_palette_indices_are_classes(desk, extension):
    image = Image.fromarray(np.array([[1, 0, 2, 3]], "uint8"))
    image.putpalette([255, 255, 255, 0, 0, 0, 200, 0, 0, 200, 0, 0])
    image.save(f"a.{extension}")
    assert desk.labels(f"a.{extension}").tolist() == [[1, 0, 2, 2]]
    assert desk.labels(f"a.{extension}", "--by-value").tolist() == [[1, 0, 2, 3]]


def test_transparent_pixels_are_missing(desk):
    red, green, blue, alpha = desk.noise("uint8", (4, 45, 70), 3)
    Image.fromarray(np.dstack([red, green, blue, alpha])).save("rgba.png")
    desk.assert_cells(["rgba.png"], np.ma.array(desk.luma(red, green, blue), mask=alpha == 0))
    Image.fromarray(np.dstack([red, alpha])).save("la.png")
    desk.assert_cells(["la.png"], np.ma.array(red, mask=alpha == 0))
    Image.fromarray(red).save("grey.png", transparency=2)
    desk.assert_cells(["grey.png"], np.ma.masked_equal(red, 2))
    Image.fromarray(np.dstack([red, green, blue])).save("rgb.png", transparency=(1, 1, 1))
    is_key = (red == 1) & (green == 1) & (blue == 1)
    desk.assert_cells(["rgb.png"], np.ma.array(desk.luma(red, green, blue), mask=is_key))


@pytest.mark.parametrize("mode", ["L", "RGB", "CMYK"])
@pytest.mark.parametrize("progressive", [False, True])
def test_jpeg(desk, mode, progressive):
    mask = desk.noise("uint8", high=1)
    Image.fromarray(mask * 255).convert(mode).save("a.jpg", quality=98, progressive=progressive)
    np.testing.assert_array_equal(desk.labels("a.jpg", "--above", 127) > 0, mask)


@pytest.mark.parametrize("extension", ["png", "bmp", "pgm", "jpg", "npy", "npy.gz", "xlsx"])
def test_a_truncated_file_is_refused(desk, extension):
    name, cells = Path(f"a.{extension}"), desk.noise("uint8")
    if extension == "xlsx":
        workbook(name, Cells=cells.tolist())
    elif "npy" in extension:
        np.save("a.npy", cells)
        Path("a.npy.gz").write_bytes(gzip.compress(Path("a.npy").read_bytes()))
    else:
        Image.fromarray(cells).save(name)
    assert desk.json("label", name)["rows"] == 45
    whole = name.read_bytes()
    for kept in (5, 20, len(whole) // 2, len(whole) - 20):
        name.write_bytes(whole[:kept])
        desk.refuses(["label", name], name.name, "truncated")


@pytest.mark.parametrize("dtype", ["int32", "float32"])
def test_esri_ascii_with_its_projection(desk, dtype):
    cells = desk.noise(dtype)
    cells[3] = -9999
    place = {"crs": "EPSG:32611", "transform": rasterio.Affine(30, 0, 500_000, 0, -30, 4_000_000)}
    desk.gdal("a.asc", cells, "AAIGrid", nodata=-9999, **place)
    desk.assert_cells(["a.asc"], np.ma.masked_equal(cells, -9999))
    desk.json("label", "a.asc", "-o", "labels.tif")
    with rasterio.open("labels.tif") as file:
        assert (file.crs.to_epsg(), file.transform) == (32611, place["transform"])


@pytest.mark.parametrize("delimiter", [" ", ",", ";", "\t"])
def test_text_from_numpy(desk, delimiter):
    cells = desk.noise("float64")
    cells[0, 0] = cells[7, 9] = np.nan
    np.savetxt("a.txt.gz", cells, delimiter=delimiter, header="heights in metres")
    desk.assert_cells(["a.txt.gz"], cells)


def workbook(name, **sheets):
    book = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(name)
    return name


def test_workbooks(desk):
    cells = desk.noise("float64").round(3)
    desk.assert_cells([workbook("plain.xlsx", Heights=cells.tolist())], cells)
    framed = [["Survey"], [], [None, "a", "b", "c"], [None, 1, 0, "1"], [None, 0, 0, True]]
    workbook("a.xlsx", Notes=[["Read me first"]], Mask=framed, Maze=[["#", None, "#"], ["#", ".", "."]])
    assert desk.labels("a.xlsx").tolist() == [[1, 0, 2], [0, 0, 2]]
    assert desk.labels("a.xlsx", "--band", 3).tolist() == [[1, 0, 2], [1, 0, 0]]
    assert desk.labels(workbook("gaps.xlsx", A=[[1, None, 1], [], [1, 1, 1]])).tolist() == [[1, 0, 2], [0] * 3, [3] * 3]
    assert desk.labels(workbook("sparse.xlsx", A=[[1], [], [None, None, 1]])).tolist() == [
        [1, 0, 0],
        [0] * 3,
        [0, 0, 2],
    ]
    desk.refuses(["label", workbook("slip.xlsx", A=[[], [1, 0], [0, "#DIV/0!"]])], "line 3", "#DIV/0!")


def test_a_formula_needs_its_saved_value(desk):
    desk.refuses(["label", workbook("a.xlsx", A=[[1, "=A1", 1]] * 2)], "line 1", "formula", "save it again")
    with zipfile.ZipFile("a.xlsx") as unsaved, zipfile.ZipFile("b.xlsx", "w") as saved:
        for name in unsaved.namelist():
            part = re.sub(rb'<c r="B1".*?</c>', b'<c r="B1" t="str"><f>""</f><v></v></c>', unsaved.read(name))
            saved.writestr(name, re.sub(rb'<c r="B2".*?</c>', b'<c r="B2"><f>A1</f><v>1</v></c>', part))
    assert desk.labels("b.xlsx").tolist() == [[1, 0, 1], [1, 1, 1]]


def test_a_workbook_that_unpacks_too_far_is_refused(desk):
    with zipfile.ZipFile(workbook("a.xlsx", A=[[1]]), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings2.xml", b"<si/>" * 8_000_000)
    desk.refuses(["label", "a.xlsx"], "limit of 32 MiB")
