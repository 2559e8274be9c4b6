"""Makes docs/img/grids.png from the pictures that four commands draw of the examples.

Usage: python examples/make_gallery.py target/release/gridreach
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).parent
COMMANDS = [
    "label cells.png --min-area 5",
    "flood island.tif",
    "spread island.tif --above 0 --below 300 --from 160,100",
    "path caves.map --from 72,99 --to 17,29 --connectivity 8",
]
WIDTH, HEIGHT, CAPTION, GAP = 512, 320, 30, 12


def main(program: Path) -> None:
    gallery = Image.new("RGB", (2 * WIDTH + 3 * GAP, 2 * (HEIGHT + CAPTION) + 2 * GAP), "white")
    with tempfile.TemporaryDirectory() as folder:
        for index, command in enumerate(COMMANDS):
            picture = Path(folder) / "picture.png"
            subprocess.run([program.resolve(), *command.split(), "--picture", picture], cwd=HERE, check=True)
            left, top = GAP + index % 2 * (WIDTH + GAP), GAP + index // 2 * (HEIGHT + CAPTION + GAP)
            gallery.paste(Image.open(picture).resize((WIDTH, HEIGHT), Image.Resampling.BOX), (left, top))
            font = ImageFont.load_default(15)
            ImageDraw.Draw(gallery).text((left, top + HEIGHT + 5), f"gridreach {command}", "#343a46", font)
    gallery.save(HERE.parent / "docs" / "img" / "grids.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
