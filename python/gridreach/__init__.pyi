from gridreach import dask as dask
from gridreach._api import *  # noqa: F403

__version__: str
