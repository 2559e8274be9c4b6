"""Makes the files in judge/: a tiny input of each problem, with its answer. It runs the installed command."""

import json
import subprocess
from pathlib import Path

FOLDER = Path(__file__).parent / "judge"

# The fuzzer would cut a longer file short.
MAX_BYTES = 8192


def gridreach(*arguments: str, given: str = "") -> str:
    return subprocess.check_output(["gridreach", *arguments], input=given, encoding="utf-8")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for problem in json.loads(gridreach("problems", "--json"))["problems"]:
        name = problem["name"]
        given = gridreach("gen", name, "--size", "tiny", "--seed", "1")
        seed = "====\n".join([f"{name}\n", given, gridreach("solve", name, given=given)])
        (FOLDER / f"{name}.txt").write_bytes(seed.encode()[:MAX_BYTES])


if __name__ == "__main__":
    main()
