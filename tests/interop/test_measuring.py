"""Labels and values as other tools save them."""

from pathlib import Path

import numpy as np
from PIL import Image


def test_colours_of_equal_luma_are_different_labels(desk):
    Image.fromarray(np.array([[[255, 0, 0, 255], [0, 130, 0, 255], [0, 0, 9, 0]]], "uint8")).save("a.png")
    assert desk.json("outline", "a.png")["count"] == 2
    assert any("each colour" in note for note in desk.json("measure", "a.png", "-o", "a.csv")["notes"])
    assert [int(row["label"]) for row in desk.table("a.csv")] == [255, 130 * 256]
    np.save("flat.npy", np.zeros((1, 3)))
    desk.json("watershed", "flat.npy", "--seeds", "a.png", "-o", "basins.npy")
    assert np.load("basins.npy").tolist() == [[255, 130 * 256, 130 * 256]]


def test_grey_labels_saved_in_colour_keep_their_numbers(desk):
    Image.fromarray(np.array([[0, 3, 200]], "uint8")).convert("RGB").save("a.png")
    assert desk.json("measure", "a.png", "-o", "a.csv")["notes"] == []
    assert [int(row["label"]) for row in desk.table("a.csv")] == [3, 200]


def test_values_have_a_nodata_of_their_own(desk):
    np.save("labels.npy", np.ones((2, 2), int))
    np.save("values.npy", np.array([[5, -9999], [5, 5]]))
    args = ["measure", "labels.npy", "--values", "values.npy", "--nodata", -9999, "-o", "a.csv"]
    (note,) = desk.json(*args)["notes"]
    assert "--values-nodata" in note
    assert desk.json(*args, "--values-nodata", -9999)["notes"] == []
    assert float(desk.table("a.csv")[0]["mean"]) == 5


def test_characters_are_no_values(desk):
    np.save("labels.npy", np.ones((2, 2), int))
    Path("letters.txt").write_text("ab\nba\n")
    desk.refuses(["measure", "labels.npy", "--values", "letters.txt"], "letters.txt", "characters")
