"""The `outline` and `measure` commands on GeoTIFFs that GDAL wrote."""

import csv
import json
import subprocess

import numpy as np
import pytest
import rasterio
import rasterio.features
import shapely

RING = np.array([[1, 1, 1, 0], [1, 0, 1, 0], [1, 1, 1, 0]], np.uint8)


def write(path, cells, transform, crs="EPSG:32633", **more):
    rows, cols = cells.shape
    with rasterio.open(path, "w", "GTiff", cols, rows, 1, crs, transform, cells.dtype, **more) as dataset:
        dataset.write(cells, 1)
    return path


def run(command, *args):
    return json.loads(subprocess.run([command, *args, "--json"], check=True, capture_output=True).stdout)


@pytest.mark.parametrize("transform", [(10, 0, 500000, 0, -10, 4000030), (10, 0, 500000, 0, 10, 4000000)])
def test_shells_run_anticlockwise_whichever_way_is_north(command, tmp_path, transform):
    grid, polygons = write(tmp_path / "a.tif", RING, rasterio.Affine(*transform)), tmp_path / "a.geojson"
    answer = run(command, "outline", grid, "-o", polygons, "--picture", tmp_path / "a.png")
    assert (answer["polygons"], answer["holes"], answer["corners"], answer["notes"]) == (1, 1, 8, [])
    written = json.loads(polygons.read_text())
    assert rasterio.CRS.from_user_input(written["crs"]["properties"]["name"]).to_epsg() == 32633
    assert written["features"][0]["properties"] == {"label": 1, "area": 8, "map_area": 800}
    (polygon,) = shapely.geometry.shape(written["features"][0]["geometry"]).geoms
    assert polygon.bounds == (500000, 4000000, 500030, 4000030)
    assert polygon.is_valid and polygon.exterior.is_ccw and not polygon.interiors[0].is_ccw


def test_gdal_burns_the_polygons_back_onto_a_turned_grid(command, tmp_path):
    cells = np.random.default_rng(1).choice([0, 4, 4, 70, -9], (30, 40)).astype(np.int16)
    transform = rasterio.Affine(6, 8, 500000, 8, -6, 4000000)
    grid = write(tmp_path / "a.tif", cells, transform, "+proj=laea +lat_0=5 +lon_0=7", nodata=-9)
    answer = run(command, "outline", grid, "-o", tmp_path / "a.geojson")
    assert "cannot name their system" in answer["notes"][0]
    features = json.loads((tmp_path / "a.geojson").read_text())["features"]
    shapes = [(feature["geometry"], feature["properties"]["label"]) for feature in features]
    assert np.array_equal(rasterio.features.rasterize(shapes, cells.shape, transform=transform), cells.clip(0))


def test_a_rule_numbers_the_regions_first(command, tmp_path):
    heights = np.array([[5, 7, 0, 0], [0, 0, 9, -1]], np.float32)
    grid, table = write(tmp_path / "a.tif", heights, rasterio.Affine(2, 0, 500000, 0, -2, 4000000)), tmp_path / "a.csv"
    run(command, "measure", grid, "--above", "1", "--values", grid, "-o", table, "--picture", tmp_path / "a.png")
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert [(row["label"], row["perimeter"], row["mean"], row["map_area"]) for row in rows] == [
        ("1", "6", "6.0", "8.0"),
        ("2", "4", "9.0", "4.0"),
    ]
    assert run(command, "outline", grid, "--above", "1", "--connectivity", "8")["count"] == 1
    table.unlink()
    refusal = subprocess.run([command, "measure", grid, "-o", table], capture_output=True, text=True)
    assert refusal.returncode == 2 and "-1 in cell 1,3 is negative" in refusal.stderr and not table.exists()
