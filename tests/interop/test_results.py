"""Results of every type keep their missing cells, and read back as they were written."""

from pathlib import Path

import numpy as np
import pytest
import rasterio
from PIL import Image

pytestmark = pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")

FORMATS = ["npy", "csv", "tif", "png", "nii.gz"]
UTM = {"crs": "EPSG:32611", "transform": rasterio.Affine(30, 0, 500_000, 0, -10, 4_000_000)}
DEGREES = {"crs": "EPSG:4326", "transform": rasterio.Affine(0.01, 0, 9, 0, -0.01, 60.01)}


@pytest.mark.parametrize("extension", FORMATS)
def test_a_mask_reads_back_and_shows_in_a_viewer(desk, extension):
    mask = desk.noise("uint8", high=1)
    np.save("a.npy", mask)
    desk.json("clean", "a.npy", "--min-area", 1, "-o", name := f"mask.{extension}")
    desk.assert_reads(name, mask * (255 if extension in ("png", "tif") else 1))


@pytest.mark.parametrize("extension", ["tif", "png"])
def test_classes_keep_their_palette_and_nodata(desk, extension):
    classes = np.array([[1, 1, 1, 7], [1, 2, 1, 7]], "uint8")
    with rasterio.open(desk.gdal("a.tif", classes, nodata=7, photometric="palette"), "r+") as file:
        file.write_colormap(1, {0: (0, 0, 9), 1: (10, 200, 30), 2: (200, 0, 0)})
    desk.json("clean", "a.tif", "--sieve", 2, "-o", name := f"sieved.{extension}")
    desk.assert_reads(name, np.ma.array(np.ones((2, 4)), mask=classes == 7))
    with rasterio.open(name) as file:
        assert (file.nodata, file.colormap(1)[1]) == (7, (10, 200, 30, 255))


@pytest.mark.parametrize("extension", ["tif", "png"])
def test_transparent_cells_get_a_value_that_no_class_has(desk, extension):
    classes, alpha = np.array([[[255, 254, 3, 3]], [[9, 9, 9, 0]]], "uint8")
    Image.fromarray(np.dstack([classes, alpha])).save("a.png")
    desk.json("clean", "a.png", "--sieve", 1, "-o", name := f"sieved.{extension}")
    desk.assert_reads(name, np.ma.array(classes, mask=alpha == 0))


@pytest.mark.parametrize("extension", ["npy", "csv", "tif", "nii"])
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_floats_keep_their_missing_cells(desk, extension, dtype):
    cells = np.array([[0.5, -9999, 2.0**-40], [np.nan, -np.inf, 2.0**70]], dtype)
    desk.json("clean", desk.gdal("a.tif", cells, nodata=-9999), "--sieve", 1, "-o", name := f"same.{extension}")
    found, notes = desk.read(name)
    assert (found.astype(dtype).tolist(), notes) == ([[0.5, None, 2.0**-40], [None, -np.inf, 2.0**70]], [])


def test_a_point_on_the_map_names_a_cell(desk):
    desk.gdal("a.tif", np.ones((2, 3), "uint8"), **UTM)
    desk.json("spread", "a.tif", "--from-xy", "500089,3999989", "-o", "steps.npy")
    assert np.load("steps.npy").tolist() == [[3, 2, 1], [2, 1, 0]]
    desk.refuses(["spread", "a.tif", "--from-xy", "3999989,500089"], "outside", "500015,3999995")
    desk.refuses(["spread", "steps.npy", "--from-xy", "1,1"], "has none", "--from")
    desk.refuses(["spread", "a.tif", "--from", "0,0,0"], "ROW,COL")


def test_lengths_are_in_map_units_but_never_in_degrees(desk):
    cells = np.array([[0, 1], [1, 1]], "uint8")
    assert desk.json("distance", desk.gdal("utm.tif", cells, **UTM), "-o", "utm.npy")["notes"] == []
    assert np.load("utm.npy")[[0, 1], [1, 0]].tolist() == [30, 10]
    (note,) = desk.json("distance", desk.gdal("degrees.tif", cells, **DEGREES), "-o", "degrees.npy")["notes"]
    assert np.load("degrees.npy")[[0, 1], [1, 0]].tolist() == [1, 1]
    assert "--spacing 1111.95,555.98" in note


def test_a_second_grid_that_lies_elsewhere_is_noted(desk):
    cells = np.ones((2, 3), "uint8")
    desk.gdal("a.tif", cells, **UTM)
    assert desk.json("spread", "a.tif", "--from-mask", desk.gdal("same.tif", cells, **UTM))["notes"] == []
    (note,) = desk.json("spread", "a.tif", "--from-mask", desk.gdal("other.tif", cells, **DEGREES))["notes"]
    assert note.startswith("other.tif: it lies elsewhere")


def test_a_second_grid_in_another_system_is_noted(desk):
    cells = np.ones((2, 3), "uint8")
    desk.gdal("a.tif", cells, **UTM)
    desk.gdal("b.tif", cells, **UTM | {"crs": "EPSG:32601"})
    (note,) = desk.json("measure", "a.tif", "--values", "b.tif")["notes"]
    assert "it lies elsewhere" in note


def test_a_grid_without_a_system_is_not_declared_to_be_in_degrees(desk):
    desk.gdal("a.tif", np.eye(2, dtype="uint8"), transform=rasterio.Affine(0.5, 0, 0, 0, -0.25, 3))
    (note,) = desk.json("distance", "a.tif")["notes"]
    assert "no coordinate system" in note
    assert "--spacing 0.25,0.5" in note


def test_a_sheared_cell_has_its_true_area(desk):
    desk.gdal("a.tif", np.zeros((1, 5), "uint8"), crs=UTM["crs"], transform=rasterio.Affine(10, 5, 0, 0, -10, 0))
    assert desk.json("flood", "a.tif", "--level", 1, "--depth", "depth.npy")["volume"] == 500
    (note,) = desk.json("distance", "a.tif")["notes"]
    assert "sheared" in note


def test_a_sidecar_that_outlives_its_image_is_noted(desk):
    desk.gdal("a.tif", np.eye(2, dtype="uint8"), **UTM)
    Path("out.tif.aux.xml").write_text("<PAMDataset/>")
    (note,) = desk.json("label", "a.tif", "-o", "out.tif")["notes"]
    assert "out.tif.aux.xml" in note
