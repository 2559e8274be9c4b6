"""What the command writes, read back by NumPy, Pillow and GDAL."""

import numpy as np
import pytest
import rasterio
from PIL import Image
from rasterio.control import GroundControlPoint

UTM = {"crs": "EPSG:32611", "transform": rasterio.Affine(30, 0, 500_000, 0, -30, 4_000_000)}
DEGREES = {"crs": "EPSG:4326", "transform": rasterio.Affine(0.01, 0, -120, 0, -0.01, 35)}
TURNED = {"crs": "+proj=laea +lat_0=51 +lon_0=9 +ellps=GRS80", "transform": rasterio.Affine(8, 6, 900, 6, -8, 700)}


def test_every_format_holds_the_same_labels(desk):
    desk.gdal("a.tif", desk.noise("uint8", (400, 333), 1), **UTM)
    for extension in ("npy", "csv", "png", "tif"):
        count = desk.json("label", "a.tif", "-o", f"labels.{extension}")["count"]
    labels = np.load("labels.npy")
    assert (labels.dtype, labels.max()) == (np.int32, count)
    np.testing.assert_array_equal(np.loadtxt("labels.csv", delimiter=","), labels)
    np.testing.assert_array_equal(Image.open("labels.png"), labels)
    np.testing.assert_array_equal(Image.open("labels.tif"), labels)
    with rasterio.open("labels.tif") as file:
        np.testing.assert_array_equal(file.read(1), labels, strict=True)
    for extension in ("csv", "png", "tif"):
        np.testing.assert_array_equal(desk.labels(f"labels.{extension}", "--by-value"), labels)


@pytest.mark.parametrize("place", [UTM, DEGREES, TURNED], ids=["utm", "degrees", "turned"])
@pytest.mark.parametrize("anchor", ["Area", "Point"])
def test_a_result_lies_on_top_of_its_input(desk, place, anchor):
    desk.gdal("a.tif", desk.noise("uint8", high=2), nodata=2, endianness="big", photometric="palette", **place)
    with rasterio.open("a.tif", "r+") as file:
        file.update_tags(AREA_OR_POINT=anchor)
    desk.json("label", "a.tif", "-o", "labels.tif", "--stats", "stats.csv")
    desk.json("spread", "a.tif", "--from", "6,6", "-o", "distances.tif")
    with rasterio.open("a.tif") as source:
        for name, nodata in [("labels.tif", None), ("distances.tif", -1)]:
            with rasterio.open(name) as result:
                assert (result.crs, result.transform, result.nodata) == (source.crs, source.transform, nodata)
                assert result.colorinterp[0].name == "gray"
        cell_area = abs(source.transform.determinant) if source.crs.is_projected else 0
        for region in desk.table("stats.csv"):
            centre = np.reshape(source.transform, (3, 3))[:2] @ (
                float(region["centroid_col"]) + 0.5,
                float(region["centroid_row"]) + 0.5,
                1,
            )
            assert (float(region["x"]), float(region["y"])) == pytest.approx(centre, rel=1e-12)
            assert float(region.get("map_area", 0)) == pytest.approx(int(region["area"]) * cell_area)


def test_control_points_are_kept(desk):
    points = [GroundControlPoint(row, col, 7 + col / 90, 50 - row / 80) for row in (0, 40) for col in (0, 60)]
    desk.json("label", desk.gdal("a.tif", desk.noise("uint8"), gcps=points, crs="EPSG:4326"), "-o", "labels.tif")
    with rasterio.open("labels.tif") as file:
        assert [(point.x, point.y) for point in file.gcps[0]] == [(point.x, point.y) for point in points]


def test_an_srtm_tile_is_placed_by_its_name(desk):
    np.ones((1201, 1201), ">i2").tofile("S03W071.hgt")
    desk.json("flood", "S03W071.hgt", "-o", "dry.tif")
    with rasterio.open("S03W071.hgt") as source, rasterio.open("dry.tif") as result:
        assert result.crs == source.crs
        assert result.transform.almost_equals(source.transform, 1e-12)


def colours(name, shape):
    """The colour in the middle of each cell."""
    picture = np.asarray(Image.open(name), int)
    zoom = picture.shape[0] // shape[0]
    assert picture.shape == (shape[0] * zoom, shape[1] * zoom, 3)
    return picture[zoom // 2 :: zoom, zoom // 2 :: zoom]


def test_pictures_show_the_answer(desk):
    cells = desk.noise("uint8", high=5)
    np.save("a.npy", cells)
    labels = desk.labels("a.npy", "--by-value", "--picture", "regions.png")
    picture = colours("regions.png", cells.shape)
    for axis in (0, 1):
        np.testing.assert_array_equal(np.diff(picture, axis=axis).any(-1), np.diff(labels, axis=axis) != 0)

    desk.json("flood", "a.npy", "--level", 2, "--picture", "water.png")
    red, _, blue = np.moveaxis(colours("water.png", cells.shape), -1, 0)
    np.testing.assert_array_equal(blue > red + 40, cells <= 2)

    np.save("row.npy", np.ones((1, 30)))
    desk.json("spread", "row.npy", "--from", "0,0", "--picture", "distances.png")
    lightness = colours("distances.png", (1, 30))[0, 1:] @ [0.299, 0.587, 0.114]
    assert (np.diff(lightness) < 0).all()

    desk.json("path", "row.npy", "--from", "0,5", "--to", "0,20", "--picture", "path.png")
    assert np.flatnonzero(colours("path.png", (1, 30))[0].min(-1) < 200).tolist() == list(range(5, 21))
