"""Fast, exact answers to ten classic questions about grids and graphs.

NumPy in, NumPy out. Cells are ``(row, col)``. NaN and the masked cells of a masked array are missing.
``threads=None`` uses all cores, and no result depends on it.

>>> import gridreach
>>> labels, count = gridreach.label([[1, 0, 1], [1, 0, 0]])
>>> count
2
"""

from importlib import import_module as _import_module

from gridreach._native import VERSION as __version__  # noqa: F401


def __getattr__(name: str) -> object:
    """Loads the functions on first use: the command lives in this package too, and must not wait for NumPy."""
    if name == "dask":
        return _import_module("gridreach.dask")
    if name == "__all__" or not name.startswith("_"):
        api = _import_module("gridreach._api")
        globals().update({public: getattr(api, public) for public in api.__all__}, __all__=api.__all__)
    if name not in globals():
        raise AttributeError(f"module 'gridreach' has no attribute {name!r}")
    return globals()[name]


def __dir__() -> list[str]:
    __getattr__("__all__")
    return sorted(globals())
