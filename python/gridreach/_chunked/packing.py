"""What is kept of a chunk between the two passes, so that the input is read only once."""

from dataclasses import dataclass

import numpy as np
from gridreach._arguments import Array, as_numbers, missing_cells

# Values are run-length encoded only if their runs average at least this many cells. Shorter runs
# take less time and memory left as they are.
_LEAST_CELLS_PER_RUN = 4


@dataclass
class Packed:
    """A mask in `bits`, or plain `values`, or both: the value of each run, with a bit set where a run starts."""

    shape: tuple[int, ...]
    bits: Array | None
    values: Array | None = None

    def cells(self) -> Array:
        if self.bits is None:
            assert self.values is not None
            return self.values
        flags = np.unpackbits(self.bits, count=np.prod(self.shape)).view(bool)
        if self.values is None:
            return flags.reshape(self.shape)
        return self.values.repeat(np.diff(np.flatnonzero(flags), append=flags.size)).reshape(self.shape)

    def __sizeof__(self) -> int:
        """Dask's workers use this size to decide when to spill to disk."""
        return sum(part.nbytes for part in (self.bits, self.values) if part is not None)


def with_zeros_where_missing(name: str, chunk: Array) -> Array:
    cells = as_numbers(name, chunk)
    for missing in missing_cells(chunk), np.isnan(cells) if cells.dtype.kind == "f" else None:
        if missing is not None and missing.any():
            cells = np.where(missing, cells.dtype.type(0), cells)
    return cells


def pack_foreground(chunk: Array) -> Packed:
    cells = with_zeros_where_missing("image", chunk)
    return Packed(cells.shape, np.packbits(cells if cells.dtype.itemsize == 1 else cells != 0))


def pack_background(chunk: Array) -> Packed:
    packed = pack_foreground(chunk)
    assert packed.bits is not None
    return Packed(packed.shape, ~packed.bits)


def pack_values(chunk: Array) -> Packed:
    if chunk.dtype.kind == "b":
        return pack_foreground(chunk)
    cells = np.ascontiguousarray(with_zeros_where_missing("image", chunk))
    flat, starts = cells.ravel(), np.ones(cells.size, bool)
    np.not_equal(flat[1:], flat[:-1], out=starts[1:])
    if np.count_nonzero(starts) * _LEAST_CELLS_PER_RUN > cells.size:
        return Packed(cells.shape, None, cells)
    return Packed(cells.shape, np.packbits(starts), flat[starts])
