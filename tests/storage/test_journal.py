import json
import os
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from game import BadFile, IllegalMove
from game.core.seats import Seat
from game.games import GAMES
from game.host.host import Host
from game.storage import journal, library
from game.storage.journal_file import InUse, _LockedFile
from game.storage.settings import read_settings
from scripts.matches import NIGHT, PURRFECT, load_match, new_match
from scripts.power_cuts import cut_the_power
from tests.inside import state_of

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"


def played(game, moves=10**6, seats=("Zoë 猫", "Bo")):
    match, random = new_match(game, seats, 3), Random(3)
    while not match.over and match.moves < moves:
        match.play(random.choice(match.legal()))
    return match


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


@pytest.mark.parametrize("game", GAMES)
def test_a_journal_cut_at_any_byte_has_every_whole_move(game, path):
    match = played(game, 8)
    data = match.journal()
    ends = [index for index, byte in enumerate(data) if byte == 10]
    for cut in range(len(data) + 1):
        path.write_bytes(data[:cut])
        whole_lines = sum(end <= cut for end in ends)
        if whole_lines:
            moves = max(0, whole_lines - 2)
            assert state_of(load_match(path)) == state_of(match.at(moves))
        else:
            with pytest.raises(BadFile):
                load_match(path)


@pytest.mark.parametrize("tail", [b'{"type":"mo', b"\0" * 50, "é".encode()[:1]])
def test_a_torn_line_is_cut_off_before_the_next_move(path, tail):
    path.write_bytes(played(PURRFECT, 5).journal() + tail)
    host = Host(load_match(path))
    host.keep_journal(path, GAMES)
    host.play(host.match.legal()[0])
    host.close()
    assert path.read_bytes() == host.match.journal()


def test_a_journal_saved_by_notepad_can_be_played_on(path):
    path.write_bytes(played(NIGHT, 5).journal().decode().replace("\n", "\r\n").encode("utf-16"))
    host = Host(load_match(path))
    host.keep_journal(path, GAMES)
    host.play(host.match.legal()[0])
    host.close()
    assert load_match(path).moves == 6


@pytest.mark.parametrize(
    ("line", "old", "new", "cause"),
    [
        (4, '"type":"move"', '"type" "move"', "not JSON"),
        (4, '"seat":0,"command"', '"seat":1,"command"', "not the turn of seat 1"),
        (3, '"paw":', '"paw":9', "do not allow"),
        (3, '"command"', '"comand"', "did you mean 'command'"),
        (2, '"order":["', '"order":["gift","', "shuffle"),
        (2, '"space":0', '"space":1', "do not follow"),
        (1, '"format":1', '"format":2', "its format is 2"),
        (1, '"target":10', '"target":0', "target"),
    ],
)
def test_damage_is_named_with_its_line_and_the_file_is_kept(path, line, old, new, cause):
    lines = played(PURRFECT, 8).journal().decode().splitlines(keepends=True)
    assert old in lines[line - 1]
    lines[line - 1] = lines[line - 1].replace(old, new, 1)
    path.write_bytes("".join(lines).encode())
    with pytest.raises(BadFile, match=f"match.jsonl: line {line}: .*{cause}"):
        load_match(path)
    assert path.read_bytes() == "".join(lines).encode()


def test_an_undo_across_a_reveal_is_refused_in_a_file_too(path):
    path.write_bytes(played(NIGHT, 2).journal() + b'{"type":"undo"}\n')
    with pytest.raises(BadFile, match=r"line 5.*undone"):
        load_match(path)


@pytest.mark.parametrize(
    "data",
    [b" " * (journal.MAX_BYTES + 1), b"{}\n" * (journal.MAX_LINES + 1), b"[" * 100_000 + b"\n"],
    ids=len,
)
def test_a_file_past_a_limit_is_refused(path, data):
    path.write_bytes(data)
    with pytest.raises(BadFile):
        load_match(path)


def test_two_copies_of_the_game_cannot_play_one_match(path):
    first, second = Host(played(NIGHT, 2)), Host(played(NIGHT, 2))
    first.keep_journal(path, GAMES)
    with pytest.raises(InUse):
        second.keep_journal(path, GAMES)
    first.play(first.match.legal()[0])
    first.close()
    with pytest.raises(InUse):
        second.keep_journal(path, GAMES)
    assert load_match(path).moves == 3


def test_two_matches_begun_in_one_second_get_two_files(tmp_path):
    assert len({library.new_journal(tmp_path, NIGHT) for _ in range(5)}) == 5


def test_on_a_full_disk_play_goes_on_and_the_journal_catches_up_later(path, monkeypatch):
    def half_written(file, data):
        os.write(file.fileno(), data[:7])
        raise OSError(28, "No space left on device")

    host = Host(played(PURRFECT, 2))
    file = host.keep_journal(path, GAMES)
    with monkeypatch.context() as full:
        full.setattr(_LockedFile, "write", half_written)
        host.play(host.match.legal()[0])
        assert file.failing
        assert load_match(path).moves == 2
    host.play(host.match.legal()[0])
    host.close()
    assert load_match(path).moves == 4


def test_only_the_oldest_finished_matches_are_pruned(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "FINISHED_KEPT", 2)
    for age, name in enumerate(["new", "middle", "old", "unfinished"]):
        played(NIGHT, 3 if name == "unfinished" else 999).save(tmp_path / f"{name}.jsonl")
        os.utime(tmp_path / f"{name}.jsonl", (0, 10_000 - age))
    (tmp_path / "torn.jsonl").write_bytes(played(NIGHT).journal()[:-9])
    library.prune(tmp_path)
    assert {file.stem for file in tmp_path.iterdir()} == {"new", "middle", "unfinished", "torn"}


@pytest.mark.parametrize(
    "name", ["{0} {cat}", 'a"b\\c/../d', "<b>x</b>", "محمد", "line\nbreak\u2028", "\ud800"]
)
def test_any_name_stays_text(path, name):
    new_match(NIGHT, [Seat(name)]).save(path)
    assert load_match(path).seats[0].name == name.encode(errors="replace").decode()


def test_every_line_is_plain_json():
    header, deal, *moves = map(json.loads, played(NIGHT).journal().splitlines())
    assert (header["format"], header["game"], deal["type"]) == (1, NIGHT, "deal")
    assert {move["type"] for move in moves} == {"move"}


def test_the_files_of_format_1_open_whole():
    cards, toys = (load_match(FIXTURES / f"{game}.jsonl") for game in (PURRFECT, NIGHT))
    assert (cards.moves, cards.winners, [each.stars for each in cards.view(0).players]) == (
        115,
        (2,),
        [6, 8, 10],
    )
    assert [seat.name for seat in cards.seats] == ["Zoë", "Bo", ""]
    assert (toys.moves, toys.over, len(toys.view(0).saved), len(toys.view(0).rack)) == (
        19,
        False,
        1,
        2,
    )
    settings = read_settings(FIXTURES / "settings.toml", GAMES)
    assert (settings.music, settings.clear_foil, settings.tutorials_done) == (0.3, True, (NIGHT,))
    assert settings.last_players[PURRFECT][0].head_start == 5


def test_a_night_that_was_settled_in_the_order_of_drawing_opens_as_it_was_played():
    match = load_match(FIXTURES / "night-sight-settled-in-turn.jsonl")
    view = match.view(0)
    assert (match.moves, match.over, len(view.saved), len(view.drawn)) == (27, True, 5, 1)


@pytest.mark.parametrize("saving", ["utf-8", "utf-16"])
@pytest.mark.parametrize("changes", [1, 60])
def test_a_seat_changed_after_the_last_move_leaves_a_match_finished(path, changes, saving):
    host = Host(played(NIGHT))
    for _ in range(changes):
        host.reseat(0, Seat("Ann", bot="easy"))
    path.write_bytes(host.match.journal().decode().encode(saving))
    assert [entry.finished for entry in library.entries(path.parent)] == [True]


def test_no_name_makes_a_match_look_finished(path):
    host = Host(played(NIGHT, 3))
    host.reseat(0, Seat('"type":"game-ended"}]}'))
    host.match.save(path)
    assert [entry.finished for entry in library.entries(path.parent)] == [False]


def test_a_folder_that_denies_writes_is_tried_once(path, monkeypatch):
    """On Windows `tempfile` takes a denial for a name that is in use, and tries the next."""
    tries = []

    def deny(file, *_, **__):
        tries.append(file)
        assert len(tries) < 5
        raise PermissionError(13, "Access is denied")

    match = played(NIGHT, 2)
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt", "open": deny}))
    monkeypatch.setattr(Path, "open", deny)
    with pytest.raises(PermissionError):
        match.save(path)
    assert len(tries) == 1


@pytest.fixture
def small_limits(monkeypatch):
    limits = {"MAX_LINES": 200, "EVENTS_BETWEEN_WEIGHINGS": 40, "_SPARE_LINES": 50}
    for name, value in limits.items():
        monkeypatch.setattr(journal, name, value)


def placing():
    match = played(NIGHT, 4)
    return match, match.legal()[0]


def test_however_much_is_undone_the_save_opens(path, small_limits):
    match, place = placing()
    host = Host(match)
    host.keep_journal(path, GAMES)
    host.reseat(1, Seat("Cy"))
    for _ in range(150):
        host.play(place)
        host.undo()
    host.play(place)
    host.close()
    loaded = load_match(path)
    assert (state_of(loaded), loaded.seats) == (state_of(match), match.seats)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("limit", ["lines", "bytes"])
def test_a_move_that_the_save_has_no_room_for_is_refused(path, small_limits, limit, monkeypatch):
    if limit == "bytes":
        monkeypatch.setattr(journal, "MAX_BYTES", 20_000)
        monkeypatch.setattr(journal, "_SPARE_BYTES", 8000)
    match, place = placing()
    with pytest.raises(IllegalMove, match="too-long"):
        for _ in range(250):
            match.play(place)
    match.save(path)
    assert load_match(path).moves == match.moves > 40


def test_a_killed_game_starts_again_with_every_move_and_its_settings(tmp_path):
    assert cut_the_power(tmp_path, 6) >= 6
