"""Whatever `check` passes can be played by hand and drawn, saved and opened again."""

import os
from random import Random
from xml.etree import ElementTree

import pytest
import tomli_w

from game import paths
from game.cli import main
from game.games.night.rules import commands as night
from game.games.night.scene.keys import ToyTile
from game.games.purrfect.rules.cards import ACTION_EFFECTS, GENERAL_NEEDS, EffectKind
from game.games.purrfect.rules.commands import DrawCard, PlaceFigure
from game.shell.playing.moments import LONGEST_MOVE_SECONDS
from scripts.matches import NIGHT, PURRFECT, load_match, new_match, played_until
from tests.inside import last_command, state_of

# More are tried with, for example, OWN_FILES=500.
SEEDS = range(int(os.environ.get("OWN_FILES", "8")))
SIZES = [(480, 270), (270, 480), (400, 300)]
NAMES = ["", "Yak", "{cat} {0}", "猫", "\u200b", "W" * 100, "a\nb"]


def random_deck(random, path):
    def cards(label, count, **each):
        return [
            {
                "id": f"{label}-{index}",
                "name": random.choice(NAMES),
                "count": random.choice([1, 1, 2, 5, 30]),
                **{key: value for key, make in each.items() if (value := make()) is not None},
            }
            for index in range(count)
        ]

    def effect(kinds):
        return {"kind": str(random.choice(sorted(kinds))), "amount": random.choice([1, 2, 12])}

    def few():
        return random.choice([0, 1, 1, 3, 6, 40])

    kept = cards("friend", few(), kind=lambda: "friend")
    kept += cards("item", few(), kind=lambda: "item", wild=lambda: random.random() < 0.2)
    actions = cards("action", few(), kind=lambda: "action", effect=lambda: effect(ACTION_EFFECTS))
    needs = [card["id"] for card in kept[:4]] + list(GENERAL_NEEDS)
    snapshots = cards(
        "snapshot",
        few(),
        stars=lambda: random.choice([0, 1, 2, 20]),
        needs=lambda: random.choices(needs, k=random.choice([1, 1, 2, 8])),
        effect=lambda: effect(EffectKind) if random.random() < 0.7 else None,
    )
    text = tomli_w.dumps({"essential": kept + actions, "snapshot": snapshots})
    path.write_text(text, encoding="utf-8")


def random_map(random, path, ours):
    tree = ElementTree.parse(paths.levels() / f"{ours}.tmx")
    root, things = tree.getroot(), list(tree.iter("object"))
    kinds = sorted({thing.get("type") for thing in things})
    for kind in random.sample(kinds, random.randint(1, 5)):
        like = [thing for thing in things if thing.get("type") == kind]
        for thing in like if random.random() < 0.3 else [random.choice(like)]:
            x, y, width, height = (float(thing.get(key)) for key in ("x", "y", "width", "height"))
            x, y = x + width / 2, y + height / 2
            if random.random() < 0.5:
                other = random.choice(things)
                x, y = (float(other.get(axis)) + random.choice([0, 60]) for axis in "xy")
            width, height = (
                random.choice([8, 8, 30, side, side, 3 * side, 9000]) for side in (width, height)
            )
            changes = {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}
            changes["rotation"] = random.choice([0, 0, 0, 10, 90, 180])
            thing.attrib |= {key: str(value) for key, value in changes.items()}
    root.set("infinite", random.choice("001"))
    root.set(random.choice(["tilewidth", "tileheight"]), random.choice(["20", "20", "20", "100"]))
    tree.write(path)


def passed_by_check(write, random, path, *more):
    for _ in range(200):
        write(random, path, *more)
        if main(["check", str(path)]) == 0:
            return path
    raise LookupError("check passes nothing")


def a_choice(game, match, random):
    """Any glowing tile of the pile will do, and at night the button settles the rest."""
    legal = match.legal()
    if isinstance(legal[0], night.DrawTile):
        return random.choice([each for each in legal if game.piece(ToyTile(each.tile)).place.glow])
    return legal[-1] if isinstance(legal[-1], night.SettleRest) else random.choice(legal)


def play_and_draw(game, match, random, moves):
    scene = game.start(match, dealt=True)
    game.stage.change(animation_speed=3.0)
    while match.moves < moves and not match.over:
        game.until(lambda: scene.moments.caught_up, LONGEST_MOVE_SECONDS / 3 + 2)
        game.app.draw()
        game.rest()
        game.app.draw()
        if match.game.name == NIGHT and game.has("tour"):
            game.mouse.tap("tour")
            game.app.draw()
            game.stack.remove(game.top)
            game.rest()
        command = a_choice(game, match, random)
        game.mouse.play(command)
        assert last_command(match) == command or isinstance(command, night.DrawTile)
        game.app.draw()
    resumed = game.start(load_match(scene.host.journal))
    game.app.draw()
    assert state_of(resumed.match) == state_of(match)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_deck_that_check_passes_can_be_played_and_drawn(launch, seed, tmp_path):
    random = Random(seed)
    deck = passed_by_check(random_deck, random, tmp_path / "deck.toml")
    match = new_match(PURRFECT, random.randint(2, 5), seed, deck=deck, kind=seed % 4 == 3)
    play_and_draw(launch(size=random.choice(SIZES)), match, random, 20)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("name", "ours"), [(PURRFECT, "house"), (NIGHT, "street")])
def test_any_map_that_check_passes_can_be_played_and_drawn(launch, name, ours, seed, tmp_path):
    random = Random(seed)
    board = passed_by_check(random_map, random, tmp_path / "map.tmx", ours)
    options = {"exact_shelf": seed % 2 == 1} if name == NIGHT else {}
    game = launch(size=random.choice(SIZES))
    game.stage.go.set_up(name, {"board": board})
    game.frame()
    game.app.draw()
    play_and_draw(game, new_match(name, 3, seed, board=board, **options), random, 14)


def test_a_card_that_can_be_played_comes_out_from_under_the_cat(game, tmp_path):
    tree = ElementTree.parse(paths.levels() / "house.tmx")
    action, paw = (tree.find(f".//object[@type='{kind}']") for kind in ("action", "paw"))
    action.attrib |= {"x": paw.get("x"), "y": paw.get("y"), "width": "48", "height": "60"}
    tree.write(tmp_path / "map.tmx")

    def asking(view):
        return view.phase == "ask" and view.figure == 0 and view.chain

    match = played_until(PURRFECT, asking, seats=3, board=tmp_path / "map.tmx")
    table, ask = game.start(match).table, match.legal()[0]
    game.rest()
    card = table.piece_for(ask)
    assert game.piece("figure").covers(card.position) and table.pieces.at(card.position) is card


def test_a_tray_too_thin_for_its_tiles_is_played_and_resumed(game, tmp_path):
    street = (paths.levels() / "street.tmx").read_text()
    (tmp_path / "thin.tmx").write_text(street.replace('"380" height="124"', '"8" height="8"'))
    match = new_match(NIGHT, 2, 1, board=tmp_path / "thin.tmx")
    assert match.board.one("tray").width == 8
    play_and_draw(game, match, Random(1), 5)


@pytest.mark.parametrize(
    ("name", "ours", "cover", "covered"),
    [(PURRFECT, "house", "snapshot", "space"), (NIGHT, "street", "mask", "tray")],
)
def test_what_can_be_played_lies_over_what_cannot(game, name, ours, cover, covered, tmp_path):
    tree = ElementTree.parse(paths.levels() / f"{ours}.tmx")
    over, under = (tree.find(f".//object[@type='{kind}']") for kind in (cover, covered))
    over.attrib |= {axis: str(float(under.get(axis)) - 40) for axis in "xy"}
    over.attrib |= {"width": "400" if name == NIGHT else "200", "height": "280"}
    tree.write(tmp_path / "map.tmx")
    match = game.start(new_match(name, 2, 1, board=tmp_path / "map.tmx")).match
    while match.moves < 7:
        game.rest()
        command = match.legal()[-1 if match.view(0).phase == "draw" else 0]
        game.mouse.play(command)
        assert last_command(match) == command


def test_one_draw_that_sets_off_a_hundred_is_shown_in_seconds(game, tmp_path):
    dip = {"id": "dip", "kind": "action", "count": 100, "effect": {"kind": "draw", "amount": 12}}
    deck = {"essential": [dip], "snapshot": [{"id": "party", "needs": ["pair"]}]}
    (tmp_path / "deck.toml").write_text(tomli_w.dumps(deck))
    scene = game.start(new_match(PURRFECT, 2, 1, deck=tmp_path / "deck.toml"))
    scene.play(PlaceFigure(0))
    scene.play(DrawCard())
    game.until(lambda: scene.moments.caught_up, LONGEST_MOVE_SECONDS)
    assert len(scene.presenter.view.discard) == 88
