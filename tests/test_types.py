"""Slips that strict mypy must catch, each made in the real source."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SLIPS = {
    "game/games/purrfect/scene/presenter.py": ("view.target", "view.targett", '"targett"'),
    "game/games/night/scene/look_timer.py": ("setup.look_seconds", "setup.look", '"look"'),
    "game/host/live_match.py": ("_state.winners", "_state.winers", '"winers"'),
    "game/games/night/rules/events.py": ("NightFell(Public", "NightFell(Event", '"as_seen"'),
}


@pytest.mark.slow
def test_a_misspelt_field_or_an_event_that_names_no_viewers_fails_mypy(tmp_path):
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", "game"]
    for number, (name, (right, wrong, _)) in enumerate(SLIPS.items()):
        source = (ROOT / name).read_text("utf-8").replace("import Public", "import Event, Public")
        (tmp_path / f"{number}.py").write_text(source.replace(right, wrong), "utf-8")
        command += ["--shadow-file", name, tmp_path / f"{number}.py"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert [named for *_, named in SLIPS.values() if f"attribute {named}" not in said] == []
