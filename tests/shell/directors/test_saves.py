"""No move is lost to another program, or to a full disk."""

import os
import shutil

import pygame
import pytest

from game.games import GAMES
from game.host.host import Host
from game.shell.menus.shelf import ShelfScene
from game.shell.sheet import Question
from game.storage import journal_file
from game.storage.journal_file import _locked, _LockedFile, is_in_use
from game.storage.settings import read_settings
from scripts.driver import post
from scripts.matches import NIGHT, PURRFECT, load_match, new_match, played_until
from tests.inside import state_of


def play(game, moves):
    for _ in range(moves):
        game.rest()
        game.mouse.play(game.scene.match.legal()[0])


def tap(game, *keys):
    for key in keys:
        game.rest()
        game.mouse.tap(key)


def swap(path, data):
    path.with_suffix(".part").write_bytes(data)
    os.replace(path.with_suffix(".part"), path)


def swap_the_folder(path, earlier):
    path.parent.rename(path.parent.with_name("old"))
    path.parent.mkdir()
    path.write_bytes(earlier)


MEDDLINGS = {
    "replaced": lambda path, earlier: swap(path, path.read_bytes()),
    "rolled-back": swap,
    "rolled-back-in-place": lambda path, earlier: path.write_bytes(earlier),
    "emptied": lambda path, earlier: path.write_bytes(b""),
    "re-encoded": lambda path, earlier: swap(path, earlier.replace(b"\n", b"\r\n")),
    "deleted": lambda path, earlier: path.unlink(),
    "folder-deleted": lambda path, earlier: shutil.rmtree(path.parent.parent),
    "folder-swapped": swap_the_folder,
}


def moves_on_disk(folder):
    return sorted(load_match(file).moves for file in folder.glob("*.jsonl"))


@pytest.mark.parametrize("then", ["plays on", "pauses", "quits"])
@pytest.mark.parametrize("meddling", MEDDLINGS)
def test_every_move_outlives_a_sync_tool(launch, meddling, then):
    game = launch()
    scene = game.start(new_match(PURRFECT, 2, 1))
    path = scene.host.journal
    earlier = path.read_bytes()
    play(game, 2)
    if then == "pauses":
        tap(game, "pause")
    MEDDLINGS[meddling](path, earlier)
    if then == "plays on":
        scene.play(scene.match.legal()[0])
    else:
        game.wait(0.3) if then == "pauses" else launch()
    assert list(path.parent.iterdir()) == [path]
    assert state_of(load_match(path)) == state_of(scene.match)
    assert is_in_use(path) == (then != "quits")
    assert game.stage.notices.text == ""


def test_moves_made_elsewhere_become_a_match_of_their_own(game):
    path = game.start(new_match(PURRFECT, 2, 1)).host.journal
    elsewhere = load_match(path)
    for _ in range(5):
        elsewhere.play(elsewhere.legal()[-1])
    play(game, 2)
    elsewhere.save(path)
    play(game, 1)
    assert moves_on_disk(path.parent) == [3, 5] and load_match(path).moves == 3


def test_a_stranger_in_the_journals_place_is_kept_as_a_backup(game):
    path = game.start(new_match(PURRFECT, 2, 1)).host.journal
    swap(path, b"a shopping list")
    play(game, 1)
    assert moves_on_disk(path.parent) == [1]
    assert path.with_suffix(".bak").read_bytes() == b"a shopping list"


def test_if_a_second_copy_gets_there_first_neither_loses_a_move(game):
    path = game.start(new_match(PURRFECT, 2, 1)).host.journal
    swap(path, path.read_bytes())
    second = Host(load_match(path))
    second.keep_journal(path, GAMES)
    second.play(second.match.legal()[-1])
    play(game, 2)
    second.close()
    assert moves_on_disk(path.parent) == [1, 2]


def test_beside_a_read_only_copy_the_match_goes_on_in_another_file(game, monkeypatch):
    def locked(file, locked=_locked):
        if file == path:
            raise PermissionError(13, "Permission denied")
        return locked(file)

    path = game.start(new_match(PURRFECT, 2, 1)).host.journal
    swap(path, path.read_bytes())
    monkeypatch.setattr(journal_file, "_locked", locked)
    play(game, 2)
    assert moves_on_disk(path.parent) == [0, 2]


@pytest.fixture
def disk(monkeypatch):
    class Disk:
        full = False

    def unless_full(write):
        def guarded(*arguments):
            if Disk.full:
                raise OSError(28, "No space left on device")
            return write(*arguments)

        return guarded

    monkeypatch.setattr(_LockedFile, "write", unless_full(_LockedFile.write))
    monkeypatch.setattr(os, "replace", unless_full(os.replace))
    return Disk


@pytest.mark.parametrize("leaving", ["home", "close", "terminate", "power cut"])
def test_moves_made_on_a_full_disk_are_kept_once_it_is_freed(launch, disk, leaving):
    game = launch()
    path = game.start(new_match(PURRFECT, 2, 1)).host.journal
    play(game, 2)
    disk.full = True
    play(game, 10)
    game.stage.change(music=0.15)
    tap(game, "pause")
    game.rest()
    assert load_match(path).moves == 2
    disk.full = False
    if leaving == "home":
        game.mouse.tap("home")
        assert isinstance(game.top, ShelfScene)
    elif leaving == "close":
        post(pygame.QUIT)
        game.frame()
        assert game.stage.wants_to_quit
    else:
        launch() if leaving == "terminate" else game.wait(1.1)
    assert load_match(path).moves == 12
    assert read_settings(game.stage.folders.settings, GAMES).music == 0.15


def test_while_saving_fails_leaving_asks_first_in_every_match(game, disk):
    disk.full = True
    for name in (PURRFECT, NIGHT):
        scene = game.start(new_match(name, 2, 1))
        play(game, 1)
        tap(game, "pause", "home")
        assert "not saved" in game.top.title
        tap(game, "stay")
        assert game.scene is scene
        tap(game, "home", "leave")
        assert isinstance(game.top, ShelfScene)
    disk.full = False
    game.wait(1.1)
    assert moves_on_disk(game.stage.folders.matches) == [1, 1]
    assert not any(map(is_in_use, game.stage.folders.matches.iterdir()))


@pytest.mark.parametrize("way", ["rematch", "watch", "home", "dropped file", "window"])
def test_on_a_full_disk_every_way_out_of_a_match_asks_first(game, disk, way, tmp_path):
    new_match(NIGHT).save(tmp_path / "other.jsonl")
    disk.full = True
    scene = game.start(played_until(NIGHT, lambda view: view.phase == "over", seats=2))
    game.until(lambda: game.has("rematch"))
    if way == "dropped file":
        post(pygame.DROPFILE, file=str(tmp_path / "other.jsonl"))
    elif way == "window":
        post(pygame.WINDOWCLOSE)
        post(pygame.QUIT)
    else:
        tap(game, way)
    game.rest()
    assert isinstance(game.top, Question) and game.scene is scene and not game.stage.wants_to_quit
    tap(game, "leave")
    assert game.stage.wants_to_quit if way == "window" else game.scene is not scene


@pytest.mark.parametrize("size", [(960, 540), (540, 960)])
@pytest.mark.parametrize("name", [PURRFECT, NIGHT])
def test_the_notice_covers_nothing_that_can_be_played(launch, disk, name, size):
    game, disk.full = launch(size=size), True
    scene = game.start(new_match(name, 2, 1))
    game.rest()
    (notice,) = game.stage.notices.table.pieces.placed.values()
    under = [each for each in scene.table.pieces.touchable() if each.box.overlaps(notice.box)]
    assert [piece.place.key for piece in under] == ["prompt"]


def test_each_spell_of_a_full_disk_gets_one_notice(game, disk):
    game.start(new_match(PURRFECT, 2, 1))
    for _ in range(2):
        disk.full = True
        play(game, 1)
        assert "save" in game.stage.notices.text
        game.wait(8)
        play(game, 1)
        assert game.stage.notices.text == ""
        disk.full = False
        game.wait(1.1)
