"""`read_grid`: arrays, missing cells, notes and errors in Python's terms."""

from pathlib import Path

import gridreach
import numpy as np
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("shape", [(3, 5), (2, 3, 5), (1100, 2000)])
def test_an_array_comes_back_as_it_was_and_outlives_its_file(tmp_path, shape):
    cells = np.random.default_rng(1).integers(-99, 99, shape, np.int16)
    np.save(tmp_path / "a.npy", cells)
    found = gridreach.read_grid(tmp_path / "a.npy")
    (tmp_path / "a.npy").write_bytes(b"")
    assert type(found) is np.ndarray
    assert found.flags.writeable
    np.testing.assert_array_equal(found, cells, strict=True)


def test_missing_cells_are_masked_and_never_labelled(tmp_path):
    np.save(tmp_path / "a.npy", np.array([[1, np.nan, 2, 9, 3, 8]]))
    cells = gridreach.read_grid(str(tmp_path / "a.npy"), nodata=[9, np.float32(8)])
    assert cells.tolist() == [[1, None, 2, None, 3, None]]
    assert gridreach.label(cells)[1] == 3


def test_a_drawing_gives_characters():
    maze = gridreach.read_grid(EXAMPLES / "maze.txt")
    assert (maze.dtype, (maze == "S").sum()) == (np.dtype("U1"), 1)


def test_a_note_is_a_warning_at_the_caller(tmp_path):
    with open(tmp_path / "two.npy", "wb") as file:
        np.save(file, np.eye(2))
        np.save(file, np.eye(3))
    with pytest.warns(UserWarning, match="two.npy: only the first") as caught:
        assert gridreach.read_grid(tmp_path / "two.npy").shape == (2, 2)
    assert caught[0].filename == __file__


def test_errors_name_keyword_arguments(tmp_path):
    np.save(tmp_path / "a.npy", np.ones((5, 6, 3)))
    with pytest.raises(ValueError, match="volume=True"):
        gridreach.read_grid(tmp_path / "a.npy")
    assert gridreach.read_grid(tmp_path / "a.npy", volume=True).shape == (5, 6, 3)
    assert gridreach.read_grid(tmp_path / "a.npy", band=2).shape == (5, 6)
    with pytest.raises(ValueError, match="max_cells="):
        gridreach.read_grid(tmp_path / "a.npy", volume=True, max_cells=89)
    with pytest.raises(ValueError, match="the formats are"):
        gridreach.read_grid(tmp_path / "a.npy", format="gif")
    with pytest.raises(FileNotFoundError, match=r"absent\.tif"):
        gridreach.read_grid(tmp_path / "absent.tif")
