"""Players and albums on the disk: under other copies of the game, sync tools and full disks."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli import main
from game.core.seats import Seat
from game.games import GAMES
from game.games.night.rules.events import ToyProtected
from game.games.purrfect.content.likenesses import UNKNOWN_PHOTO, drawable_photo
from game.games.purrfect.rules.commands import TakeSnapshot
from game.games.purrfect.rules.events import SnapshotTaken
from game.host import albums
from game.host.albums import gather, keep_match
from game.storage import records
from game.storage.family import Family
from game.storage.settings import Settings
from scripts.matches import NIGHT, PURRFECT, finished, new_match

FIXTURES = Path(__file__).parents[1] / "fixtures"


def played(seats=("Ann", "Bo"), seed=1):
    return finished(PURRFECT, seats, seed, target=4)


def taken_by(match, seat):
    events = match.history(None)
    return {each.card for each in events if isinstance(each, SnapshotTaken) and each.seat == seat}


def albums_in(family):
    every = {member.name: family.album(member) for member in family.members}
    return {name: (album.matches, set(album.of(PURRFECT))) for name, album in every.items()}


def listed(folder, capsys):
    assert main(["album", "--data-dir", str(folder), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["players"]


def finish(match):
    while not match.over:
        match.play(match.legal()[0])
    return match


def test_each_player_keeps_the_photos_that_they_took_won_or_lost(tmp_path):
    match = played(["Ann", "bot:easy", "", "Bo"])
    keep_match(Family(tmp_path), match)
    assert taken_by(match, 0) != taken_by(match, 3) and match.winners != (0, 3)
    assert albums_in(Family(tmp_path)) == {
        "Ann": (1, taken_by(match, 0)),
        "Bo": (1, taken_by(match, 3)),
    }


def test_the_whole_team_keeps_the_toys_that_were_saved_on_a_lost_night(tmp_path):
    match, family = finished(NIGHT, ["Ann", "Bo"], 2), Family(tmp_path)
    keep_match(family, match)
    saved = {each.toy for each in match.history(None) if isinstance(each, ToyProtected)}
    assert saved and not match.winners
    assert [set(family.album(member).of(NIGHT)) for member in family.members] == [saved, saved]


def test_a_photo_that_was_undone_or_taken_by_a_stand_in_is_not_kept():
    match, family = new_match(PURRFECT, ["Ann", "Bo"], 1, target=4), Family(None)
    while not (isinstance(match.legal()[0], TakeSnapshot) and match.actor == 0):
        match.play(match.legal()[0])
    match.play(match.legal()[0])
    match.undo()
    match.reseat(0, replace(match.seats[0], bot="hard"))
    keep_match(family, finish(match))
    assert taken_by(match, 0) and albums_in(family)["Ann"] == (1, set())


def test_copies_and_playing_on_count_nothing_twice_but_the_same_deal_again_counts(tmp_path):
    match, family, folder = played(), Family(tmp_path / "family"), tmp_path / "matches"
    branch = finish(match.branch(match.moves // 2))
    for name, each in (("match", match), ("copy", match), ("branch", branch)):
        each.save(folder / f"{name}.jsonl")
        keep_match(family, each)
    gather(family, GAMES, folder, Settings())
    assert albums_in(family)["Ann"] == (1, taken_by(match, 0) | taken_by(branch, 0))
    keep_match(family, finish(new_match(PURRFECT, ["Ann", "Bo"], 1, target=4)))
    assert albums_in(family)["Ann"][0] == 2


def test_a_journal_is_read_for_the_albums_only_once(tmp_path, monkeypatch):
    played().save(tmp_path / "a.jsonl")
    shutil.copy(tmp_path / "a.jsonl", tmp_path / "b.jsonl")
    gather(Family(tmp_path / "family"), GAMES, tmp_path, Settings())
    monkeypatch.setattr(albums, "load_match", lambda *_: pytest.fail("read again"))
    gather(family := Family(tmp_path / "family"), GAMES, tmp_path, Settings())
    assert albums_in(family)["Ann"][0] == 1


def test_the_released_matches_and_players_fill_the_albums_by_name(tmp_path, capsys):
    shutil.copytree(FIXTURES / "format-1", tmp_path / "matches")
    shutil.move(tmp_path / "matches" / "settings.toml", tmp_path)
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    players = listed(tmp_path, capsys)
    toys = ["doll", "guitar", "rubber-duck", "spinning-top", "xylophone"]
    assert sorted(players, key=str) == [
        {"name": "Ann", "matches": 1, "photos": [], "toys": toys},
        {"name": "Bo", "matches": 1, "photos": ["leaf-pile"], "toys": []},
        {"name": "Zoë", "matches": 1, "photos": ["camping", "painting", "star-gazing"], "toys": []},
    ]
    assert before == {file: file.read_bytes() for file in before}
    zoe = Family(tmp_path / "family").named("ZOE\u0308 ")
    assert (zoe.portrait, zoe.head_start, zoe.step, zoe.lessons) == ("fox", 5, 1, (NIGHT,))
    shutil.rmtree(tmp_path / "matches")
    assert listed(tmp_path, capsys) == players


def test_the_album_command_writes_nothing_for_nobody_and_keeps_names_as_text(tmp_path, capsys):
    assert listed(tmp_path / "none", capsys) == [] and not (tmp_path / "none").exists()
    keep_match(Family(tmp_path / "family"), played(["A\x1b[2J\nnn", "Bo"]))
    main(["album", "--data-dir", str(tmp_path)])
    assert capsys.readouterr().out.startswith("A [2J nn: 1 match\n  photos: ")


def test_two_copies_of_the_game_lose_nothing_of_each_others(tmp_path):
    first, second, matches = Family(tmp_path), Family(tmp_path), [played(), played(seed=2)]
    keep_match(first, matches[0])
    keep_match(second, matches[1])
    first.change(first.named("Ann"), hat="party")
    second.change(second.named("Ann"), step=2)
    first.catch_up()
    for family in (first, Family(tmp_path)):
        assert (family.named("Ann").hat, family.named("Ann").step) == ("party", 2)
        assert albums_in(family)["Ann"] == (2, taken_by(matches[0], 0) | taken_by(matches[1], 0))


def test_two_copies_that_merge_two_players_each_way_leave_one(tmp_path):
    keep_match(Family(tmp_path), match := played())
    first, second = Family(tmp_path), Family(tmp_path)
    first.merge(*first.members)
    second.change(second.members[1], merged_into=second.members[0].key)
    both = taken_by(match, 0) | taken_by(match, 1)
    assert list(albums_in(Family(tmp_path)).values()) == [(1, both)]


def test_a_full_disk_is_caught_up_with(tmp_path, monkeypatch):
    def refuse(path, data):
        raise OSError(28, "No space left on device")

    family = Family(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(records, "replace_file", refuse)
        keep_match(family, played())
        family.change(family.named("Bo"), hat="top")
        family.catch_up()
        assert family.failing and not Family(tmp_path).members
    family.catch_up()
    assert not family.failing and albums_in(Family(tmp_path)) == albums_in(family) != {}
    assert Family(tmp_path).named("Bo").hat == "top"


@pytest.mark.parametrize(
    "meddle",
    [shutil.rmtree, lambda folder: [file.unlink() or file.touch() for file in folder.glob("*/*")]],
    ids=["deleted", "emptied"],
)
def test_what_a_sync_tool_takes_from_a_running_game_is_written_back(tmp_path, meddle):
    family = Family(tmp_path / "family")
    keep_match(family, played())
    family.catch_up()
    meddle(tmp_path / "family")
    family.catch_up()
    assert albums_in(Family(tmp_path / "family")) == albums_in(family) != {}


def test_a_damaged_player_is_named_and_set_aside_and_their_album_is_not_lost(tmp_path):
    keep_match(family := Family(tmp_path), match := played())
    file = tmp_path / "players" / f"{family.named('Ann').key}.json"
    file.write_text(file.read_text().replace('"step":0', '"step":"two"'))
    gather(family := Family(tmp_path), GAMES, tmp_path / "none", Settings())
    assert file.name in str(family.damage[0]) and "step" in str(family.damage[0])
    assert "two" in file.with_stem(f"{file.stem}-damaged").read_text()
    assert albums_in(family)[""] == (1, taken_by(match, 0))


@pytest.mark.parametrize("made", [(), ("Ann", "Bo", "Anni")], ids=["met in a match", "made"])
def test_old_matches_follow_a_rename_and_a_merge_and_bring_nobody_back(tmp_path, made):
    family, matches = (
        Family(tmp_path / "family"),
        [played(["Ann", "Bo", "Anni"], n) for n in (1, 2)],
    )
    for name in made:
        family.make(name, "fox", "pink")
    keep_match(family, matches[0])
    family.merge(family.named("Anni"), family.named("Ann"))
    family.rename(family.named("Ann"), "Annabel")
    family.remove(family.named("Bo"))
    matches[1].save(tmp_path / "late.jsonl")
    gather(family := Family(tmp_path / "family"), GAMES, tmp_path, Settings())
    photos = set().union(*(taken_by(match, seat) for match in matches for seat in (0, 2)))
    assert albums_in(family) == {"Annabel": (2, photos)}
    assert not any("Bo" in file.read_text() for file in (tmp_path / "family").glob("*/*"))


def test_a_journal_cannot_name_the_file_of_a_player(tmp_path):
    played([Seat(member="../../escaped"), Seat("Bo", member="../x")]).save(tmp_path / "a.jsonl")
    gather(family := Family(tmp_path / "in" / "family"), GAMES, tmp_path, Settings())
    assert [member.name for member in family.members] == ["Bo"]
    assert all(records.KEY.fullmatch(file.stem) for file in tmp_path.rglob("*.json"))


def test_a_family_of_format_1_opens_whole(tmp_path):
    shutil.copytree(FIXTURES / "family-1", tmp_path / "family")
    family = Family(tmp_path / "family")
    zoe, bo = family.members
    assert (zoe.name, zoe.portrait, zoe.colour, zoe.hat) == ("Zoë", "lion", "mint", "party")
    assert (zoe.head_start, zoe.step, zoe.lessons) == (4, 2, (NIGHT,))
    assert albums_in(family)["Zoë"] == (
        2,
        {"tea-party", "dance-party", "snow-day", "picnic", "puddle-jump"},
    )
    assert list(family.album(zoe).of(NIGHT)) == ["car", "helicopter", "castle"]
    assert family.frames()[1][1].id == "tea-party" and not family.damage
    assert family.seated(Seat("Zoe")) == zoe and family.welcome(Seat("Cy"), 0) is None
    own = family.album(bo).of(PURRFECT)["sandcastle"]
    assert drawable_photo(own.picture, ()) != UNKNOWN_PHOTO


def test_a_childs_picture_is_moved_aside_by_anothers_and_not_taken_down():
    family = Family(None)
    mia, leo = (family.make(name, "fox", "pink") for name in ("Mia", "Leo"))
    family.hang(mia, 0, PURRFECT, "kite")
    for number in range(9):
        family.hang(leo, number % 3, PURRFECT, f"photo-{number % 4}")
        wall = {frame: hung.id for frame, (_, hung) in family.frames().items()}
        assert wall[number % 3] == f"photo-{number % 4}" and "kite" in wall.values()
        assert len(set(wall.values())) == len(wall)
