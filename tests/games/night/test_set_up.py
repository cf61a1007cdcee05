"""The night's length, the ladder, real masks and their test card."""

import shutil
from pathlib import Path

import pygame
import pytest

from game import BadFile, Match
from game.app import App
from game.cli import main
from game.core.errors import BadSetup
from game.games import GAMES
from game.games.night.scene.mask_card import MaskCard
from game.games.night.scene.real_masks import real_depth
from game.games.night.scene.shelf_tile import ShelfTile
from game.host.opening import load_match
from game.shell.directors.home import DEMO_AFTER_SECONDS
from game.shell.directors.kiosk import Kiosk
from game.storage.kiosk_config import KioskConfig
from game.storage.settings import read_settings
from game.table.drawing.foil import REAL_DEPTHS
from scripts.matches import NIGHT, PURRFECT
from tests.shell.test_layout import SIZES, faults

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"


def tap(game, *keys, by="mouse"):
    for key in keys:
        game.rest()
        getattr(game, by).tap(key)
    game.rest()


def set_up(game, **given):
    game.stage.change(tutorials_done=(NIGHT,))
    game.stage.go.set_up(NIGHT, given)
    game.until(lambda: game.has("play"))
    return game


def played(game):
    tap(game, "play")
    setup = game.scene.match.setup
    return setup.short, len(setup.face_up), setup.exact_shelf


def test_a_newcomer_gets_the_short_night_with_two_of_its_shelves_up(game):
    tap(game, ("box", NIGHT), "play", "just-play")
    setup = game.scene.match.setup
    assert (setup.short, setup.face_up) == (True, ((0, 1), (1, 1)))


@pytest.mark.parametrize(
    ("level", "up", "up_when_long"), [(0, 2, 6), (1, 1, 3), (2, 0, 0), (3, 0, 0)]
)
def test_the_ladder_scales_to_the_night_and_keeps_its_step(game, level, up, up_when_long):
    tap(set_up(game), ("rung", level))
    for night, shelves, shown in (("long-night", 9, up_when_long), ("short-night", 3, up)):
        tap(game, night)
        look = game.piece(("rung", level)).place.look
        assert (look.shelves, look.face_up, look.chosen) == (shelves, shown, True)
    assert played(game) == (True, up, level == 3)


def test_the_night_is_remembered_and_the_same_players_get_it_again(launch):
    game = set_up(launch())
    tap(game, "long-night")
    assert played(game) == (False, 6, False)
    game = launch()
    tap(game, ("again", NIGHT))
    game.until(lambda: hasattr(game.scene, "match"))
    assert not game.scene.match.setup.short


@pytest.mark.parametrize(
    ("given", "setup"),
    [({"face_up": 5}, (False, 5, False)), ({"face_up": 1, "short": True}, (True, 1, False))],
)
def test_a_count_of_face_up_tiles_from_the_command_line_is_kept(game, given, setup):
    assert played(set_up(game, **given)) == setup


def test_old_settings_keep_the_long_night_only_for_those_who_have_played(tmp_path):
    old = read_settings(FIXTURES / "settings.toml", GAMES)
    assert (old.short_night, old.real_masks, old.mask_depth) == (False, False, REAL_DEPTHS[0])
    (tmp_path / "new.toml").write_text('tutorials-done = ["purrfect-pick"]')
    assert read_settings(tmp_path / "new.toml", GAMES).short_night


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("mask-depth = 0", "mask-depth.*whole number from 45 to 80"),
        ("mask-depth = 300", "mask-depth.*whole number from 45 to 80"),
        ('real-masks = "yes"', "real-masks.*true or false"),
        ("short-night = 9", "short-night.*true or false"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, line, message):
    (tmp_path / "settings.toml").write_text(line)
    with pytest.raises(BadFile, match=message):
        read_settings(tmp_path / "settings.toml", GAMES)


@pytest.mark.parametrize("device", ["mouse", "finger", "keys", "pad"])
def test_real_masks_and_their_depth_are_chosen_and_remembered(launch, device):
    game = set_up(launch())
    assert real_depth(game.stage) == 0 and not game.has("test-card")
    tap(game, "long-night", "real-masks", by=device)
    assert real_depth(game.stage) == 45
    tap(game, "test-card", ("depth", 80), "done", by=device)
    assert game.has("play") and real_depth(launch().stage) == 80


def test_a_tap_on_a_shelf_of_the_test_card_chooses_it(game):
    tap(set_up(game), "real-masks", "test-card")
    game.mouse.click(game.piece(("shelf", 60)).position)
    assert real_depth(game.stage) == 60


def test_the_flag_is_not_saved_and_gives_way_to_a_choice_at_set_up(launch):
    game = set_up(launch(real_masks=True))
    tap(game, "test-card", ("depth", 60), "done")
    assert real_depth(game.stage) == 60
    assert not read_settings(game.stage.folders.settings, GAMES).real_masks
    tap(game, "screen-masks")
    assert real_depth(game.stage) == 0


@pytest.mark.parametrize("size", [(1024, 600), (1080, 1920)], ids=str)
def test_nothing_falls_on_the_shelves_of_the_test_card(launch, size):
    game = set_up(launch(size=size))
    tap(game, "real-masks", "test-card")
    tap(game, ("depth", 80), by="keys")
    game.mouse.move(game.piece(("shelf", 60)).position)
    game.rest()
    screen, sprites = game.picture(), game.app.kit.sprites
    for depth in REAL_DEPTHS:
        piece = game.piece(("shelf", depth))
        look, bounds = piece.place.look, pygame.Rect(piece.items[-1].bounds)
        assert look.real_depth == depth and look.pattern and look.toys
        printed = sprites.paint(look, sprites.size_of(piece.place.box)).surface
        inside = printed.get_rect().inflate(-16, -16)
        seen = screen.subsurface(inside.move(bounds.topleft))
        assert pygame.image.tobytes(seen, "RGB") == pygame.image.tobytes(
            printed.subsurface(inside), "RGB"
        )


def test_the_test_cards_controls_are_plain_in_red_alone(game):
    tap(set_up(game), "real-masks", "test-card")
    screen = game.picture()

    def dark(key):
        face = pygame.Rect(game.piece(key).items[-1].bounds).scale_by(0.6)
        return (pygame.surfarray.array_red(screen.subsurface(face)) < 130).mean()

    chosen, *others = (dark(("depth", depth)) for depth in REAL_DEPTHS)
    assert chosen > 0.6 and all(0.05 < each < 0.35 for each in others)
    assert dark("done") > 0.05


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_is_clipped_cut_or_too_small(launch, size):
    game, painted = set_up(launch(size=size)), set()
    game.stage.change(larger_text=size == SIZES[0])
    for keys in ((), ("add", "long-night", "real-masks"), ("test-card",)):
        tap(game, *keys)
        assert not list(faults(game, painted))
    assert isinstance(game.top, MaskCard)


def test_a_kiosk_never_takes_real_masks_from_the_settings(launch):
    launch().stage.change(real_masks=True)
    game = launch(routes=lambda stage: Kiosk(stage, KioskConfig((NIGHT,))))
    game.stage.go.home()
    assert game.stage.settings.real_masks and real_depth(game.stage) == 0


def test_the_demo_at_home_never_takes_real_masks(game, monkeypatch):
    game.stage.change(real_masks=True)
    monkeypatch.setattr(game.stage, "games", {NIGHT: GAMES[NIGHT]})
    game.stage.go.update(DEMO_AFTER_SECONDS)

    def depths():
        looks = [piece.place.look for piece in game.scene.table.pieces.placed.values()]
        return {look.real_depth for look in looks if isinstance(look, ShelfTile)}

    game.until(depths, frame=0.1)
    assert depths() == {0}
    game.mouse.click((500, 500))
    assert depths() == {0} and real_depth(game.stage) == 45


@pytest.fixture
def depths(monkeypatch):
    """The depth at each frame that a command draws. A window closes after its first."""
    seen, draw = [], App.draw
    monkeypatch.setattr(App, "run", lambda app: app.frame(0.02))
    monkeypatch.setattr(App, "draw", lambda app: (seen.append(real_depth(app.stage)), draw(app)))
    return seen


def test_the_flag_lasts_one_run_and_changes_no_match(depths, tmp_path):
    play = f"play {NIGHT} --seats Ann --seed 1 --size 640x400 --mute".split()
    for flags in (["--real-masks"], []):
        assert main([*play, *flags, "--data-dir", str(tmp_path)]) == 0
    first, second = (file.read_text() for file in tmp_path.glob("matches/*.jsonl"))
    assert depths == [45, 0] and first == second
    assert not any(load_match(GAMES, file).setup.short for file in tmp_path.glob("matches/*.jsonl"))
    with pytest.raises(BadSetup, match="no option 'real_masks'"):
        Match.new(NIGHT, ["Ann"], real_masks=True)


def test_render_takes_real_masks_from_its_flag_alone(depths, tmp_path):
    (tmp_path / "settings.toml").write_text("real-masks = true\nmask-depth = 80")
    render = ["render", str(FIXTURES / f"{NIGHT}.jsonl"), "--out", str(tmp_path / "x.png")]
    for flags in (["--real-masks"], []):
        assert main([*render, *flags, "--size", "640x400", "--data-dir", str(tmp_path)]) == 0
    assert depths == [45, 0]


@pytest.mark.parametrize("line", [f"play {PURRFECT}", f"render {PURRFECT}.jsonl --out x.png"])
def test_the_other_game_has_no_masks(depths, line, tmp_path, monkeypatch, capsys):
    shutil.copy(FIXTURES / f"{PURRFECT}.jsonl", tmp_path)
    monkeypatch.chdir(tmp_path)
    assert main([*line.split(), "--real-masks", "--data-dir", "."]) == 2
    assert "--real-masks is only for night-sight" in capsys.readouterr().err
