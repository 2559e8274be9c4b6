"""The commands on regions, with what they write read back by other libraries."""

from pathlib import Path

import numpy as np
import pytest
import rasterio
from PIL import Image
from rasterio import features
from scipy import ndimage

VOLUMES = Path(__file__).parents[3] / "shared" / "data" / "volumes"
PLACE = {"crs": "EPSG:32633", "transform": rasterio.Affine(10, 0, 500_000, 0, -10, 4_000_000)}


def test_the_steps_run_in_order_and_write_a_mask_that_a_viewer_shows(desk):
    mask = np.zeros((9, 20), bool)
    mask[2:5, 2:5] = mask[2:4, 7:11] = mask[7, 7] = mask[:, 15:] = True
    mask[3, 3] = False
    Image.fromarray(mask).save("in.png")
    answer = desk.json("clean", "in.png", "--largest", 1, "--clear-border", "--fill-holes", "-o", "out.png")
    assert [answer[key] for key in ("count", "foreground", "filled", "dropped", "removed")] == [1, 9, 1, 3, 54]
    expected = np.zeros(mask.shape, np.uint8)
    expected[2:5, 2:5] = 255
    np.testing.assert_array_equal(Image.open("out.png").convert("L"), expected)
    assert desk.json("clean", "in.png", "--min-area", 2, "--picture", "changes.png")["count"] == 3
    assert len(Image.open("changes.png").getcolors()) == 3


def test_a_sieve_keeps_the_type_the_nodata_the_palette_and_the_place(desk):
    classes = np.random.default_rng(0).choice(np.array([0, 1, 2, 255], np.uint8), (30, 70))
    palette = {0: (9, 9, 9, 255), 1: (200, 0, 0, 255), 2: (0, 90, 0, 255)}
    with rasterio.open("in.tif", "w", "GTiff", 70, 30, 1, dtype="uint8", nodata=255, **PLACE) as file:
        file.write(classes, 1)
        file.write_colormap(1, palette)
    answer = desk.json("clean", "in.tif", "--sieve", 4, "--connectivity", 8, "-o", "out.tif", "--picture", "out.png")
    expected = features.sieve(classes, 4, mask=classes != 255, connectivity=8)
    assert answer["changed"] == (expected != classes).sum() > 0
    with rasterio.open("out.tif") as file:
        np.testing.assert_array_equal(file.read(1), expected, strict=True)
        assert (file.nodata, file.transform) == (255, PLACE["transform"])
        assert {value: file.colormap(1)[value] for value in palette} == palette


def test_a_volume_is_labelled_cleaned_and_spread(desk):
    mask = np.random.default_rng(0).random((6, 7, 70)) < 0.7
    np.save("in.npy", mask)
    expected, count = ndimage.label(mask)
    np.testing.assert_array_equal(desk.labels("in.npy", "--stats", "stats.csv", "--spacing", "2,1,0.25"), expected)
    table = desk.table("stats.csv")
    assert (len(table), list(table[0])[-4:]) == (count, ["front", "back", "centroid_plane", "size"])
    assert float(table[0]["size"]) == (expected == 1).sum() / 2
    assert desk.json("clean", "in.npy", "--fill-holes", "-o", "out.npy", "--picture", "out.png")["planes"] == 6
    np.testing.assert_array_equal(np.load("out.npy"), ndimage.binary_fill_holes(mask))
    np.save("open.npy", np.ones((6, 7, 70)))
    for connectivity, steps in (6, 80), (18, 69), (26, 69):
        assert desk.json("spread", "open.npy", "--from", "0,0,0", "--connectivity", connectivity)["steps"] == steps


@pytest.mark.parametrize(
    ("name", "rule", "voxels", "counts", "solid"),
    [
        ("nuclei_stack.tif", "--volume --above 100", 18_578, [81, 81, 80], 18_578),
        ("fiberform_microct.tif", "--volume --above 90", 166_555, [10, 10, 10], 166_953),
        ("allen_atlas.nii.gz", "", 13_963_402, [3, 3, 3], 13_973_328),
        ("allen_atlas.nii.gz", "--by-value", 13_963_402, [2067, 387, 341], None),
    ],
)
def test_real_volumes_have_scipys_answers(desk, name, rule, voxels, counts, solid):
    if not (VOLUMES / name).exists():
        pytest.skip(f"../shared/data/volumes/{name} is absent")
    for connectivity, count in zip((6, 18, 26), counts, strict=True):
        answer = desk.json("label", VOLUMES / name, *rule.split(), "--connectivity", connectivity)
        assert (answer["foreground"], answer["count"]) == (voxels, count)
    if solid:
        assert desk.json("clean", VOLUMES / name, *rule.split(), "--fill-holes")["foreground"] == solid


def test_statistics_by_value_end_with_the_value(desk):
    Path("letters.txt").write_text("RRG\nRGG\n")
    Image.fromarray(np.array([[[255, 0, 16], [0, 128, 0]]], np.uint8)).save("colours.png")
    desk.gdal("map.tif", np.array([[0.1, -7]], np.float32), **PLACE)
    for name, values in {"letters.txt": "R G", "colours.png": "#ff0010 #008000", "map.tif": "0.1 -7"}.items():
        desk.json("label", name, "--by-value", "--stats", "stats.csv")
        table = desk.table("stats.csv")
        assert [row["value"] for row in table] == values.split()
    assert list(table[0])[-4:] == ["x", "y", "map_area", "value"]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("label volume.npy --connectivity 8", "6, 18 or 26"),
        ("clean grid.npy --fill-holes --connectivity 26", "4 or 8"),
        ("spread volume.npy --from-mask grid.npy", "expected a 2 × 5 × 5 volume"),
        ("label volume.npy --spacing 1,2", "3 axes"),
        ("clean volume.npy --sieve 2", "2-D"),
        ("clean colours.png --sieve 2", "--band"),
        ("clean grid.npy --sieve 2 --fill-holes", "cannot be used with"),
        ("clean grid.npy", "--fill-holes"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(desk, args, words):
    np.save("volume.npy", np.ones((2, 5, 5)))
    np.save("grid.npy", np.ones((5, 5)))
    Image.new("RGB", (2, 2), "red").save("colours.png")
    desk.refuses([*args.split(), "-o", "out.npy"], words)
    assert not Path("out.npy").exists()
