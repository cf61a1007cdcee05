"""A game that is only added to the list gets all that shared code offers.

The playouts and the tests of secrecy take it in too.
"""

import json
import re
from pathlib import Path
from random import Random

import pygame
import pytest

from game import Match, paths
from game.cli import main
from game.games import GAMES
from game.shell.directors.kiosk import Kiosk
from game.shell.playing.results import ResultsSheet
from game.storage.kiosk_config import read_kiosk_config
from scripts.matches import load_match
from tests import pebbles
from tests.pebbles.rules import Draw

pytestmark = pytest.mark.usefixtures("third_game")


def tap(game, *keys):
    for key in keys:
        game.rest()
        game.finger.tap(key)


@pytest.fixture
def saved(tmp_path):
    match = Match.new("pebbles", ["Ann", "Bo"], 1)
    while not match.over:
        match.play(Draw())
    match.save(tmp_path / "pebbles.jsonl")
    return str(tmp_path / "pebbles.jsonl")


def test_simulate_plays_its_bots_in_other_processes_and_saves(capsys, tmp_path):
    line = "simulate pebbles --seats bot:random,bot:hard --games 200 --seed 1 --json --save-dir"
    assert main([*line.split(), str(tmp_path)]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["shares"][1] > 0.6 and figures["rounds"]["most"] == 2
    assert sum(1 in Match.load(file).winners for file in tmp_path.iterdir()) == figures["wins"][1]


@pytest.mark.parametrize(("name", "status"), [("pebbles", 0), ("purrfect-pick", 2)])
def test_a_flag_that_two_games_have_means_what_the_chosen_one_says(name, status):
    line = f"simulate --target 150 {name} --seats bot:easy,bot:easy --games 1"
    assert main(line.split()) == status


def test_check_reads_its_matches_and_its_maps(saved, capsys):
    assert main(["check", saved, str(pebbles.HERE / "beach.tmx")]) == 0
    said = capsys.readouterr().out
    assert "a pebbles match for 2 ('Ann', 'Bo'), 4 moves, finished" in said
    assert "a pebbles map, 1000 by 600: 1 bag, 1 pass, 3 place" in said


def test_render_draws_each_move_as_each_seat_saw_it(saved, tmp_path):
    def render(flags):
        out = str(tmp_path / "moment.png")
        assert main(["render", saved, "--out", out, "--size", "480x270", *flags.split()]) == 0
        return pygame.image.tobytes(pygame.image.load(out), "RGB")

    assert len({render(flags) for flags in ("--at 0", "--at 2", "--at 2 --seat 0")}) == 3


def test_it_is_set_up_saved_resumed_finished_and_replayed(launch):
    game = launch()
    tap(game, ("box", "pebbles"), ("kind", 1), "play", "just-play", "bag")
    journal = game.scene.host.journal
    game = launch()
    game.watch = game.app.draw
    tap(game, ("match", journal))
    assert game.scene.match.view(0).hand
    game.play_to_the_results(game.keys, lambda match: Draw())
    assert isinstance(game.top, ResultsSheet) and load_match(journal).over
    game.finger.tap("watch")
    game.until(lambda: not game.scene.policy.playing)
    assert game.scene.presenter.view == load_match(journal).view(0)


def test_a_kiosk_shows_it_off_and_lets_a_visitor_play_it(launch, tmp_path):
    (tmp_path / "kiosk.toml").write_text('games = ["pebbles"]')
    config = read_kiosk_config(tmp_path / "kiosk.toml", GAMES)
    game = launch(routes=lambda stage: Kiosk(stage, config, random=Random(1)))
    game.until(lambda: game.has("lid"), frame=0.1)
    game.app.draw()
    assert game.piece("lid").place.look.game == "pebbles"
    game.finger.click((100, 900))
    game.wait(5)
    tap(game, ("box", "pebbles"), ("people", 1))
    game.rest()
    game.play_to_the_results(game.finger, lambda match: Draw())
    assert isinstance(game.top, ResultsSheet) and game.scene.match.game.name == "pebbles"


def test_outside_the_games_only_the_settings_name_one():
    source, named = (
        Path(paths.__file__).parent,
        re.compile(r"(?i:purrfect|night.?(sight|level))|\bNIGHT"),
    )
    shared = (file for file in source.rglob("*.py") if source / "games" not in file.parents)
    assert [file.name for file in shared if named.search(file.read_text("utf-8"))] == [
        "settings.py"
    ]
