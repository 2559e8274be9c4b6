"""The public interface is a promise, and the text files here list it.

A listed line that the product has lost is a break. To list what is new, run these tests with
GRIDREACH_PIN=1, which adds lines and never removes one.
"""

import html
import inspect
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import gridreach
import gridreach.dask

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

# One call for each shape of answer, run in a copy of examples/. A CSV that it writes is listed too.
CALLS = """
label cells.png --above 100 --stats out.csv
label island.tif --above 0 --stats out.csv
label cells.png --by-value --stats out.csv
label grains.tif --volume --stats out.csv
clean cells.png --fill-holes
clean cells.png --sieve 10
measure cells.png --above 100 --values cells.png -o out.csv
outline island.tif --above 0
distance cells.png
split cells.png
peaks island.tif --prominence 100
watershed cells.png --seeds cells.png
flood island.tif --level 20 --from 0,0 --depth depth.tif --stats out.csv
flood island.tif --levels filled.tif
path valley.txt --cost .=1,==1,T=3,^=8,~=20 --from-value S --to-value G -o out.csv
path room.yaml --from-xy -0.3,1.8 --to-xy 2.1,1.9 -o out.csv
spread valley.txt --cost .=1,==1,T=3,^=8,~=20 --from-value S
order steps.dot -o out.csv
grade wrong_maze.py -o out.csv
flood island.tif --curve out.csv
flood island.tif --level 100
spread tomatoes.txt --above -1 --from-value 1
path caves.map --scenarios caves.map.scen -o out.csv
path maze.txt --from-value S --to-value G -o out.csv
contain ward.txt --from-value V -o out.csv
regions floor.csv -o out.csv
components flights.csv -o out.csv
reach flights.csv
reach flights.csv --queries trips.csv --answers out.csv
reach flights.csv --from Oslo -o out.csv
reach flights.csv --from Oslo --to Cusco -o out.csv
omok game.txt
omok renju.sgf --rule renju
ladder ladder.txt
ladder --players A,B --seed 1
problems
problems maze
solve maze maze.in
validate maze maze.in
gen maze --seed 1
explain maze maze.in -o out.html
check maze wrong_maze.py --seed 1
"""


def assert_pinned(name, lines):
    path, found = HERE / name, set(lines)
    pinned = set(path.read_text("utf-8").splitlines())
    if os.environ.get("GRIDREACH_PIN"):
        pinned |= found
        path.write_text("".join(f"{line}\n" for line in sorted(pinned)), "utf-8")
    assert not pinned - found, "this breaks programs that use:\n" + "\n".join(sorted(pinned - found))
    assert not found - pinned, "to promise these, run with GRIDREACH_PIN=1:\n" + "\n".join(sorted(found - pinned))


def output(*argv, cwd=ROOT):
    run = subprocess.run(argv, cwd=cwd, capture_output=True, encoding="utf-8", timeout=900)
    assert run.returncode in (0, 1), run.stderr
    return run.stdout


def crate_items():
    """What rustdoc shows of each item, less the methods of traits and the traits that every type has."""
    for page in (ROOT / "target" / "doc" / "gridreach").glob("*.*.html"):
        text = page.read_text("utf-8").split('id="blanket-implementations"')[0]
        own, *traits = re.split(r'id="(?:trait|synthetic)-implementations"', text)
        found = re.findall(r'<h[34] class="code-header">(.*?)</h[34]>', own, re.DOTALL)
        found += re.findall(r'<h3 class="code-header">(.*?)</h3>', "".join(traits), re.DOTALL)
        for declaration in re.findall(r'<pre class="rust item-decl">(.*?)</pre>', own, re.DOTALL):
            # Variants and fields have lines of their own, so that a type that may grow can.
            may_grow = "non_exhaustive" in declaration or "macro." in page.name
            found.append(declaration.split("{")[0] if may_grow else declaration)
        found += re.findall(r'<span id="structfield.*?<code>(.*?)</code>', own, re.DOTALL)
        for item in found:
            words = " ".join(html.unescape(re.sub(r"<[^>]*>", "", item.replace("</div>", " "))).split())
            words = words.replace("( ", "(").replace(", )", ")").replace(" ⓘ", "")
            if not re.search(r"\b(Freeze|StructuralPartialEq|Unpin|UnsafeUnpin|\w*UnwindSafe)\b|^impl.* !", words):
                yield f"{page.name.split('.')[1]}: {words}"


def test_the_crate():
    shutil.rmtree(ROOT / "target" / "doc" / "gridreach", ignore_errors=True)
    documenting = ["cargo", "doc", "--quiet", "--locked", "--no-deps", "--package", "gridreach"]
    subprocess.run([*documenting, "--target-dir", "target"], cwd=ROOT, check=True)
    assert_pinned("crate.txt", crate_items())


def flags(command):
    listing = output(command, "-h").split("Commands:")[1].split("\n\n")[0]
    for name in re.findall(r"^  (\S+)", listing, re.MULTILINE):
        if name == "help":
            continue
        text = output(command, name, "-h").split("\nExample")[0]
        assert "Example" in output(command, name, "--help"), name
        for entry in re.split(r"\n(?=\s{2,6}[-<\[](?!default|possible))", text)[1:]:
            usage = re.match(r"\s*((?:\S+ ?)+?)(?:  |\n|$)", entry)[1].strip()
            notes = dict(re.findall(r"\[(default|possible values): (.*?)\]", " ".join(entry.split())))
            yield f"{name} {usage}"
            if re.fullmatch(r"\S+", notes.get("default", "")):
                yield f"{name} {usage} = {notes['default']}"
            for value in filter(None, notes.get("possible values", "").split(", ")):
                yield f"{name} {usage}: {value}"


def test_the_flags(command):
    assert_pinned("flags.txt", flags(command))


def keys(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys(inner, f"{path}.{key}")
    elif isinstance(value, list) and value:
        yield from keys(value[0], f"{path}[]")
    else:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"


def test_the_json_keys_and_csv_columns(command, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path, dirs_exist_ok=True)
    lines = []
    for call in CALLS.strip().splitlines():
        answer = json.loads(output(command, *shlex.split(call), "--json", cwd=tmp_path))
        # The keys of an assignment are the players' names.
        answer.update({"assignment": {"PLAYER": answer["assignment"]["A"]}} if "assignment" in answer else {})
        lines += keys(answer, f"{call} -> ")
        if "out.csv" in call:
            lines.append(f"{call} -> {(tmp_path / 'out.csv').read_text('utf-8').splitlines()[0]}")
    assert_pinned("answers.txt", lines)


def python_items(owner, names):
    for name in names:
        item, path = getattr(owner, name), f"{getattr(owner, '__qualname__', owner.__name__)}.{name}"
        yield path
        if inspect.isclass(item):
            yield from (f"{name}.{field}" for field in inspect.get_annotations(item) if not field.startswith("_"))
            yield from python_items(item, [member for member in vars(item) if not member.startswith("_")])
        if inspect.isfunction(item) or name in ("CostMap", "PathFinder", "Reach"):
            for place, argument in enumerate(inspect.signature(item).parameters.values()):
                where = "*" if argument.kind == argument.KEYWORD_ONLY else place
                yield f"{path}({where}: {argument.replace(annotation=argument.empty)})"


def test_the_python_package():
    lines = [*python_items(gridreach, gridreach.__all__), *python_items(gridreach.dask, gridreach.dask.__all__)]
    assert_pinned("python.txt", lines)
