import json
import re
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import Match, __version__
from game.app import App
from game.cli import main
from game.shell.show.act import Act

ROOT = Path(__file__).parent.parent.parent
FINISHED, UNFINISHED = (
    str(ROOT / "tests/fixtures/format-1" / name)
    for name in ("purrfect-pick.jsonl", "night-sight.jsonl")
)


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """Runs a command up to its first frame, and gives the scene that it opened."""

    def opened(*arguments):
        scenes = []

        def one_frame(app, **_):
            app.frame(0.02)
            scenes.append(app.stage.stack.top)

        monkeypatch.setattr(App, "run", one_frame)
        assert main([*arguments, "--size", "640x400", "--mute", "--data-dir", str(tmp_path)]) == 0
        return scenes[0]

    return opened


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("paly", 2, "did you mean 'play'"),
        ("play chess", 2, "invalid choice"),
        ("play purrfect-pick --seats Ann", 2, "2 to 5 seats, not 1"),
        ("play purrfect-pick --seats 0", 2, "2 to 5 seats, not 0"),
        ("play night-sight --seats A,B,C,D", 2, "1 to 3 seats, not 4"),
        ("play night-sight --seats A,,B", 2, "each seat a name"),
        ("play night-sight --seats bot:genius", 2, "no bot 'genius'"),
        ("play night-sight --side garden", 2, "only for purrfect-pick"),
        ("play night-sight --face-up 10", 2, "0 to 9"),
        ("--size big", 2, "like 1280x720"),
        ("--windowed --fullscreen", 2, "not allowed"),
        ("simulate night-sight --seats Ann", 2, "a bot in every seat"),
        ("simulate night-sight --seats bot:easy --games 0", 2, "from 1"),
        ("render UNFINISHED --at 999 --out x.png", 2, "--at must be from 0 to 19"),
        ("render UNFINISHED --seat 2 --out x.png", 2, "--seat must be from 0 to 1"),
        ("render UNFINISHED --out no/x.png --size 320x200", 1, "cannot be written"),
        ("play purrfect-pick --deck none.toml", 1, "none.toml: there is no such file"),
        ("play purrfect-pick --board UNFINISHED", 1, "JSON"),
        ("replay UNFINISHED", 1, "unfinished"),
        ("none.jsonl", 1, "no such file"),
        ("check .", 1, "folder"),
        ("kiosk --config none.toml", 1, "no such file"),
    ],
)
def test_a_mistake_gets_one_clear_line(line, status, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main([UNFINISHED if word == "UNFINISHED" else word for word in line.split()]) == status
    error = capsys.readouterr().err
    assert message in error and error.count("\n") == 1


def test_play_with_seats_goes_straight_to_the_table(opened):
    scene = opened(
        "play",
        "purrfect-pick",
        "--seats",
        "Ann,bot:easy",
        "--side",
        "garden",
        "--names",
        "plain",
        "--seed",
        "7",
    )
    assert (scene.board.name, scene.match.seed, scene.stage.words.name("cat")) == (
        "garden",
        7,
        "Biscuit",
    )


def test_play_without_seats_carries_its_flags_into_set_up(opened):
    options = opened("play", "night-sight", "--face-up", "2", "--exact-shelf").options()
    assert (len(options["face_up"]), options["exact_shelf"]) == (2, True)


def test_a_file_is_resumed_or_replayed(opened, tmp_path):
    Match.load(UNFINISHED).save(tmp_path / "match.jsonl")
    resumed, replayed = opened(str(tmp_path / "match.jsonl")), opened(FINISHED)
    assert (resumed.policy.watched, resumed.match.moves, replayed.policy.watched) == (
        False,
        19,
        True,
    )


def test_a_kiosk_restarts_on_its_last_good_file_and_says_so(opened, tmp_path, capsys):
    for text in ('names = "rulebook"', "names = rulebook"):
        (tmp_path / "kiosk.toml").write_text(text)
        demo = opened("kiosk", "--config", str(tmp_path / "kiosk.toml"))
        assert demo.stage.words.name("thief") == "Romeo"
    assert "the last good version is in use" in capsys.readouterr().err


def test_a_kiosk_shows_plain_names_unless_told_otherwise(opened):
    demo = opened("kiosk")
    assert isinstance(demo, Act) and demo.stage.words.name("thief") == "Rascal"
    assert opened("kiosk", "--names", "rulebook").stage.words.name("thief") == "Romeo"


def test_simulate_repeats_with_a_seed_on_any_number_of_cores_and_saves(
    capsys, tmp_path, monkeypatch
):
    def simulate(*flags):
        main(
            [
                "simulate",
                "purrfect-pick",
                "--seats",
                "bot:random,bot:random",
                "--games",
                "200",
                "--seed",
                "1",
                "--json",
                *flags,
            ]
        )
        return json.loads(capsys.readouterr().out) | {"seconds": 0}

    figures = simulate("--save-dir", str(tmp_path))
    monkeypatch.setattr("game.host.simulation._FEW_GAMES", 999)
    assert simulate() == figures
    matches = [Match.load(file) for file in tmp_path.iterdir()]
    assert figures["games"] == len(matches) == 200
    assert figures["decisions"] == sum(match.moves for match in matches)
    assert figures["wins"] == [sum(seat in match.winners for match in matches) for seat in (0, 1)]


def test_simulate_reports_seats_rounds_and_snapshots(capsys):
    main(
        [
            "simulate",
            "purrfect-pick",
            "--seats",
            "bot:easy,bot:medium",
            "--games",
            "9",
            "--seed",
            "1",
        ]
    )
    assert re.search(
        r"rounds: median \d.*1  medium .*% to .*ski-trip", capsys.readouterr().out, re.S
    )


def test_check_says_what_each_file_holds_and_goes_on_after_a_bad_one(capsys):
    files = [
        ROOT / "README.md",
        FINISHED,
        ROOT / "assets/decks/purrfect.toml",
        ROOT / "levels/house.tmx",
    ]
    assert main(["check", *map(str, files)]) == 1
    said = capsys.readouterr()
    assert all(
        fact in said.out for fact in ("115 moves", "75 Essentials", "37 Snapshots", "12 space")
    )
    assert "README.md" in said.err


def test_render_shows_a_seats_own_hand_and_lets_no_mask_work_by_day(tmp_path):
    def render(file, *flags):
        assert (
            main(["render", file, "--out", str(tmp_path / "x.png"), "--size", "480x270", *flags])
            == 0
        )
        return pygame.image.tobytes(pygame.image.load(tmp_path / "x.png"), "RGB")

    assert (
        render(FINISHED, "--at", "30")
        == render(FINISHED, "--at", "30")
        != render(FINISHED, "--at", "30", "--seat", "0")
    )
    assert render(UNFINISHED, "--at", "0") != render(UNFINISHED, "--at", "0", "--masks-on")
    assert render(UNFINISHED, "--at", "2") == render(UNFINISHED, "--at", "2", "--masks-on")


def test_bench_reports_a_scenario_beside_its_yardstick(capsys):
    assert main(["bench", "--size", "320x200", "--only", "deal", "--json", "--mute"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["copy_ms"] > 0 and figures["scenarios"]["deal"]["frames"] > 100


def test_bench_times_the_waking_of_a_table_and_leaves_the_familys_files_alone(
    capsys, tmp_path, monkeypatch
):
    monkeypatch.setattr("game.shell.directors.bench._WAKINGS", 1)
    (tmp_path / "settings.toml").write_text("the game would set this aside")
    flags = "--size", "320x200", "--json", "--mute", "--data-dir", str(tmp_path)
    assert main(["bench", "--only", "wake", *flags]) == 0
    wake = json.loads(capsys.readouterr().out)["scenarios"]["wake"]
    assert wake["frames"] == 2 and wake["median_ms"] > 0
    assert [file.name for file in tmp_path.iterdir()] == ["settings.toml"]


def test_a_failure_to_start_is_said_and_logged(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("game.paths.font_files", lambda: {"gone": tmp_path / "gone.ttf"})
    assert main(["--data-dir", str(tmp_path), "--size", "320x200"]) == 1
    assert "cannot run" in capsys.readouterr().err and list(tmp_path.glob("logs/crash-*.log"))


def test_the_module_runs_and_has_the_projects_version():
    printed = subprocess.run(
        [sys.executable, "-m", "game", "--version"], cwd=ROOT, capture_output=True, text=True
    ).stdout
    assert printed == f"paws-and-masks {__version__}\n"


def test_the_example_in_the_docs_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)[1], names)
    assert names["match"].over
