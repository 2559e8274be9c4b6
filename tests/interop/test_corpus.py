"""Files whose right reading is known: the project's own corpus, and the reference cases beside the repository."""

import json
from pathlib import Path

import pytest
import tomllib

GROUPS = tomllib.loads(Path(__file__).with_name("corpus.toml").read_text("utf-8"))["group"]
READINGS = Path(__file__).parents[3] / "shared/readings"
CASES = json.loads((READINGS / "cases.json").read_text("utf-8")) if READINGS.exists() else []


@pytest.mark.parametrize("group", GROUPS, ids=lambda group: group["name"])
def test_what_was_read_rightly_stays_so(desk, group):
    for text in group["clean"] + group.get("noted", []):
        Path(group["name"]).write_bytes(text.encode())
        run = desk.run(*group["args"].split(), group["name"], "--json")
        assert run.stdout == group["prints"], (text, run.stderr)
        assert bool(json.loads(run.stderr)["notes"]) == (text not in group["clean"]), (text, run.stderr)


@pytest.mark.skipif(not CASES, reason="../shared/readings is absent")
@pytest.mark.parametrize("case", CASES or [{"args": "none"}], ids=lambda case: case["args"])
def test_reference_cases(desk, monkeypatch, case):
    monkeypatch.chdir(READINGS / "files")
    run, others = desk.run(*case["args"].split(), *["--json"] * ("json" in case)), case.get("or", [])
    if run.returncode == 2 and "refusal" in others:
        assert run.stderr.startswith("error:")
        return
    assert run.returncode == 0, run.stderr
    if "prints" in case:
        assert case["prints"] in run.stdout
        return
    answer = json.loads(run.stdout)
    if not ("note" in others and answer["notes"]):
        assert {key: answer.get(key) for key in case["json"]} == case["json"]
