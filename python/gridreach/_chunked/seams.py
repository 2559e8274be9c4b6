"""Finds the pieces that touch across a seam. A seam spans the whole array, so chunk corners are no special case."""

from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from gridreach._arguments import Array


@dataclass
class Face:
    """One side of a chunk."""

    # The ids on this face, ascending, and each cell's index among them.
    ids: Array
    cells: Array
    # When only equal values join, the value of each id.
    values: Array | None = None

    def __sizeof__(self) -> int:
        return self.ids.nbytes + self.cells.nbytes


def faces_of(ids: Array, values: Array | None = None) -> list[Face]:
    """The first and the last side along each axis in turn."""
    faces = []
    for axis, end in product(range(ids.ndim), (0, -1)):
        side = (slice(None),) * axis + (end,)
        shown = np.unique(ids[side])
        face = Face(shown, shown.searchsorted(ids[side]).astype(np.min_scalar_type(len(shown))))
        if values is not None:
            face.values = np.empty(len(shown), values.dtype)
            face.values[face.cells] = values[side]
        faces.append(face)
    return faces


def contacts(before: list[Face], after: list[Face], *, layout: tuple[int, ...], reach: int) -> Array:
    """The pairs of ids that touch across a seam, each once.

    The faces of each side come in the row-major order of `layout`. A step may move along `reach` axes at once.
    """
    (near, near_ids), (far, far_ids) = _assembled(before, layout), _assembled(after, layout)
    found = []
    for step in product((0, -1, 1), repeat=near.ndim):
        if np.count_nonzero(step) < reach:
            a, b = _shifted(near, step), _shifted(far, [-along for along in step])
            touch = (a >= 0) & (b >= 0)
            # Most cells repeat the pair to their left.
            touch[..., 1:] &= (a[..., 1:] != a[..., :-1]) | (b[..., 1:] != b[..., :-1])
            found.append(a[touch].astype(np.int64) * len(far_ids) + b[touch])
    a, b = np.divmod(np.unique(np.concatenate(found)), len(far_ids))
    pairs = np.column_stack([near_ids[a], far_ids[b]])
    if before[0].values is None:
        return pairs
    near_values, far_values = (np.concatenate([face.values for face in faces]) for faces in (before, after))
    return np.asarray(pairs[near_values[a] == far_values[b]])


def ids_on_faces(before: list[Face], after: list[Face]) -> Array:
    ids = np.concatenate([face.ids for face in (*before, *after)])
    return np.asarray(ids[ids != 0])


def shared_sides(before: list[Face], after: list[Face]) -> tuple[Array, Array]:
    """The ids on a seam, possibly repeated, and for each how many cell sides it shares with itself across it."""
    ids, counts = [], []
    for near, far in zip(before, after, strict=True):
        goes_on = near.cells[near.ids[near.cells] == far.ids[far.cells]]
        ids.append(near.ids[near.ids != 0])
        counts.append(np.bincount(goes_on, minlength=len(near.ids))[near.ids != 0])
    return np.concatenate(ids), np.concatenate(counts)


def _assembled(faces: list[Face], layout: tuple[int, ...]) -> tuple[Array, Array]:
    """Assembles the faces into one plane. Returns it, as indices into the ids or -1 for background, and the ids."""
    ids = np.concatenate([face.ids for face in faces])
    indices = np.where(ids == 0, -1, np.arange(len(ids))).astype(np.min_scalar_type(-len(ids)))
    blocks, first = np.empty(layout, object), 0
    for place, face in zip(np.ndindex(layout), faces, strict=True):
        blocks[place] = indices[first:].take(face.cells)
        first += len(face.ids)
    return np.block(blocks.tolist()), ids


def _shifted(wall: Array, step: Any) -> Array:
    return wall[tuple(slice(max(along, 0), side + min(along, 0)) for along, side in zip(step, wall.shape, strict=True))]
