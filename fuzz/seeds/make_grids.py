"""Makes the tiny files in grid/ that the fuzzer and the mutation test start from: one of each format."""

import gzip
import warnings
from pathlib import Path

import nibabel
import numpy as np
import openpyxl
import rasterio
import tifffile
from PIL import ExifTags, Image

FOLDER = Path(__file__).parent / "grid"
CELLS = (np.arange(4 * 5 * 18).reshape(4, 5, 18) ** 2 // 7 % 11).astype("uint8")

TEXTS = {
    "numbers.txt": "# heights\n2 3\n1 -2 3.5\nnan 70000 1e3\n",
    "table.csv": 'Survey\n;a;b;c\n0;1,5;;"2"\n;;;\n1;3;4;NA\n',
    "digits.txt": "2 4\r\n0110\r\n1011\r\n",
    "maze.txt": "Level one\n#####\n#S ■\n## G#\n",
    "spaced.csv": ",0,1\n0,#,.\n1,,X\n",
    "list.txt": "[[0, 1],\n [1, 0]]",
    "plain.pbm": "P1\n# dots\n3 2\n101\n0 1 0\n",
    "plain.ppm": "P3 2 1 300 1 2 3 300 0 9",
    "a.asc": "ncols 3\nnrows 2\nxllcenter 5\nyllcorner 5\ncellsize 10\nnodata_value -1\n7 2.5 7\n-1 2 -1\n",
    "points.xyz": "x y z\n0 5 1.5\n2 5 2\n4 5 3\n0 3 4\n2 3 5\n4 3 6\n",
    "a.map": "type octile\nheight 2\nwidth 3\nmap\n.@T\nGS.\n",
}
TILES = {"tiled": True, "blockxsize": 16, "blockysize": 16}
TIFFS = {
    "strips": (1, "uint16", {"blockysize": 2, "crs": "EPSG:32611", "transform": rasterio.Affine(3, 0, 9, 0, -3, 9)}),
    "lzw": (1, "int16", {"compress": "lzw", "predictor": 2, "endianness": "big", **TILES}),
    "deflate": (2, "float32", {"compress": "deflate", "predictor": 3, "nodata": 1, "bigtiff": "yes"}),
    "zstd": (1, "uint8", {"compress": "zstd", "nbits": 4, "photometric": "miniswhite"}),
    "packbits": (4, "uint8", {"compress": "packbits", "interleave": "band", "photometric": "rgb", "alpha": "yes"}),
    "jpeg": (3, "uint8", {"compress": "jpeg", "photometric": "ycbcr", **TILES}),
    **{name: (1, "uint8", {"compress": name, "nbits": 1}) for name in ("ccittrle", "ccittfax3", "ccittfax4")},
}
STACKS = {
    "imagej": {"imagej": True, "truncate": True, "metadata": {"axes": "ZCYX", "spacing": 2, "unit": "um"}},
    "ome": {"ome": True, "metadata": {"axes": "CZYX", "PhysicalSizeX": 2, "UUID": "1"}},
    "deep": {"volumetric": True},
    "plain": {"compression": "zlib"},
}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, text in TEXTS.items():
        (FOLDER / name).write_bytes(text.encode())
    (FOLDER / "wide.txt").write_bytes(TEXTS["table.csv"].encode("utf-16"))
    (FOLDER / "numbers.txt.gz").write_bytes(gzip.compress(TEXTS["numbers.txt"].encode(), mtime=0))
    for name, (count, dtype, options) in TIFFS.items():
        with rasterio.open(FOLDER / f"{name}.tif", "w", "GTiff", 18, 5, count, dtype=dtype, **options) as file:
            file.write(CELLS[:count].astype(dtype) % 2 ** options.get("nbits", 4))
    colour = Image.fromarray(np.dstack(CELLS * 25))
    images = {"1": "png bmp pbm", "L": "pgm jpg", "P": "png bmp", "RGB": "bmp jpg", "RGBA": "png"}
    for mode, extensions in images.items():
        image = colour.convert("RGB").quantize(5) if mode == "P" else colour.convert(mode)
        for extension in extensions.split():
            image.save(FOLDER / f"mode-{mode.lower()}.{extension}", progressive=mode == "RGB")
    turned = Image.Exif()
    turned[ExifTags.Base.Orientation] = 6
    colour.convert("L").save(FOLDER / "turned.jpg", exif=turned)
    np.save(FOLDER / "rows.npy", CELLS[0].astype(">i2"))
    np.save(FOLDER / "columns.npy", np.asfortranarray(CELLS[:1], "float16"))
    small = CELLS[:, :2, :3]
    np.save(FOLDER / "volume.npy", small.astype("<u4"))
    np.save(FOLDER / "volume-columns.npy", np.asfortranarray(small > 4))
    for version, kind in enumerate([nibabel.Nifti1Image, nibabel.Nifti2Image], 1):
        nibabel.save(kind(small.astype("int16"), np.diag([2, 3, 4, 1])), FOLDER / f"version-{version}.nii")
    for name, options in STACKS.items():
        cells = small.reshape(2, 2, 2, 3) if "metadata" in options else small
        tifffile.imwrite(FOLDER / f"stack-{name}.tif", cells, photometric="minisblack", **options)
    book = openpyxl.Workbook()
    for row in (["a", "b"], [1, 2.5], [None, True]):
        book.active.append(row)
    book.properties.creator = None
    book.save(FOLDER / "a.xlsx")


if __name__ == "__main__":
    with warnings.catch_warnings(action="ignore", category=rasterio.errors.NotGeoreferencedWarning):
        main()
