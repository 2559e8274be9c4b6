"""The tasks behind `gridreach.dask`.

A *piece* is a region of one chunk alone. The first pass packs each chunk (`packing`) and finds its pieces (`pieces`).
Those that touch across a seam are united (`seams`), and all are given the numbers of the whole (`numbering`). The
second pass labels each chunk again, and looks its pieces up. Nothing that leaves a chunk grows with its volume.
"""
