"""The tasks behind `gridreach.dask`.

A *piece* is a region of one chunk, labelled on its own, and a *seam* is a plane where chunks meet. The first pass
compresses each chunk (`packing`) and finds its pieces (`pieces`). Pieces that touch across a seam are united (`seams`),
and every piece gets its number in the whole array (`numbering`). The second pass labels each chunk again, and replaces
its labels by those numbers. The data that chunks exchange grows with their surface, not with their volume.
"""
