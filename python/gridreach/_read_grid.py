"""A grid or a volume from a file, read as the command reads it."""

import os
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
from gridreach import _native
from gridreach._arguments import thread_count, whole_number
from numpy.typing import NDArray


def read_grid(
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    band: int | None = None,
    volume: bool = False,
    scaled: bool = False,
    nodata: float | str | Iterable[float | str] | None = None,
    header: bool | None = None,
    index: bool = False,
    encoding: str | None = None,
    max_cells: int = 2**31,
    threads: int | None = None,
) -> NDArray[Any]:
    """The cells of an image, TIFF, NIfTI, ``.npy``, ``.hgt``, ``.asc``, ``.map``, ``.xlsx`` or text file.

    Numbers keep the type that the file stores, and a drawing or a Moving AI map gives single characters. If any cell
    is missing, the result is a masked array. The keyword arguments are the command's flags for reading, and each note
    on what was left out or assumed is raised as a `UserWarning`.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "heights.csv")
    ...     _ = path.write_text("5,-9999\\n7,3\\n")
    ...     gridreach.read_grid(path, nodata=-9999).tolist()
    [[5, None], [7, 3]]
    """
    if nodata is None:
        nodata = []
    elif isinstance(nodata, str) or not isinstance(nodata, Iterable):
        nodata = [nodata]
    keywords = {
        "format": format,
        "band": None if band is None else whole_number("band", band, 1),
        "volume": bool(volume),
        "scaled": bool(scaled),
        "nodata": [str(value) for value in nodata],
        "header": header,
        "index": bool(index),
        "encoding": encoding,
        "max_cells": whole_number("max_cells", max_cells, 1),
    }
    reading = _native.read_grid(os.fspath(path), keywords, thread_count(threads))
    for note in reading["notes"]:
        warnings.warn(f"{os.fspath(path)}: {note}", UserWarning, stacklevel=2)
    cells: NDArray[Any] = reading["samples"]
    if reading["is_characters"]:
        cells = cells.astype(np.uint32, copy=False).view("U1")
    return cells if reading["missing"] is None else np.ma.MaskedArray(cells, reading["missing"])
