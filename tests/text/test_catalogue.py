"""The catalogue holds exactly the keys that the source can ask for, those in f-strings too."""

# ruff: noqa: SLF001

import ast
from itertools import product
from pathlib import Path
from typing import get_args

import pytest

from game import paths
from game.core.seats import COLOURS, PORTRAITS
from game.games import GAMES
from game.games.night.rules import moves as night_moves
from game.games.night.rules.toys import HEROES, TOYS
from game.games.night.scene import gestures as night_gestures
from game.games.night.scene.asking import Masks
from game.games.night.scene.ladder import LADDER
from game.games.purrfect.bots.hint import Purpose
from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.rules import moves as purrfect_moves
from game.games.purrfect.rules.cards import GENERAL_NEEDS, EffectKind, Kind
from game.games.purrfect.rules.setup import Hands
from game.games.purrfect.rules.view import Ending, Phase
from game.games.purrfect.scene import story
from game.games.purrfect.scene.awards import AWARDS
from game.shell.comforts import Comfort
from game.shell.menus import preferences
from game.shell.menus.pause import LEVELS
from game.storage.opening_days import DAYS
from game.text.proofing import original_key
from game.text.words import NAME_SETS, load_words

SOURCE = Path(paths.__file__).parent
# For each function or record that takes a key: which argument it is, and the keys that it makes.
TAKERS = {
    "words": (0, "{}"),
    "_words": (0, "{}"),
    "_joined": (0, "{}"),
    "Control": (0, "button.{}"),
    "token": (0, "button.{}"),
    "Asking": (0, "prompt.{}"),
    "Page": (0, "book.{}"),
    "IllegalMove": (0, "refusal.{}"),
    "refuse": (0, "refusal.{}"),
    "carry": (2, "refusal.{}"),
    "_grip": (1, "refusal.{}"),
    "_reseated": (0, "set-up.{}"),
    "changed": (0, "set-up.{}"),
    "change_player": (1, "set-up.{}"),
    "lay_out_dial": (2, "setting.{}", "less.{}", "more.{}"),
    "told": (1, "told.{}"),
    "_say": (0, "thing.{}"),
}
NAMESAKES = ("file.words", "bench.carry")


def returned_by(module, function):
    tree = ast.parse((SOURCE / module).read_text("utf-8"))
    found = next(node for node in ast.walk(tree) if getattr(node, "name", "") == function)
    returns = (node for node in ast.walk(found) if isinstance(node, ast.Return))
    return [each.value for node in returns for each in ast.walk(node) if is_text(each)]


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


# What is only handed on from one of the takers above adds no key.
HANDED_ON = ()
RUNGS = [rung.name for rung in LADDER]
VERBS = story._VERBS.values()
DIALS, SWITCHES = preferences._DIALS, preferences._SWITCHES
HATS = [series.hat for game in GAMES.values() for series in game.scenes().chapter.series]
MISSED = night_gestures._MISSED.values()
# All that a name can hold where it goes into a key, by the end of its file's path.
VALUES = {
    "core/dispatch.py": {
        "self._wrong_time[phase]": [
            *night_moves.WRONG_TIME.values(),
            *purrfect_moves.WRONG_TIME.values(),
        ]
    },
    "text/words.py": {"key": HANDED_ON},
    "shell/bar.py": {"control.name": HANDED_ON},
    "album/book.py": {"name": ("previous", "next"), "page.hat": HATS},
    "album/close_up.py": {"self._hint": ("close-up", "hung")},
    "shell/side_table.py": {"self.way_back": ("close", "previous")},
    "shell/sheet.py": {"name": HANDED_ON},
    "shell/set_up.py": {"self.hint": ["family"], "hint": HANDED_ON},
    "family/seats.py": {"hint": HANDED_ON, "level": LEVELS},
    "show/act.py": {"self.caption": ("board", "deal", "snapshot", "over", "look", "thief")},
    "show/plaything.py": {"self.caption": ("wool", "peek")},
    "staff/page.py": {"name": HANDED_ON},
    "staff/pin_pad.py": {"digit": range(10)},
    "text/dates.py": {"day.month": range(1, 13), "_WEEKDAYS[day.weekday()]": DAYS},
    "directors/tutorial.py": {"each": HANDED_ON},
    "menus/about.py": {"name": ("unofficial", "ours", "translations", "credits", "folder")},
    "menus/comfort_tokens.py": {"comfort": Comfort, "control.name": HANDED_ON},
    "menus/gate.py": {"digit": range(10)},
    "menus/grown_ups.py": {"name": HANDED_ON},
    "menus/keyboard.py": {"name": ("shift", "space", "backspace")},
    "menus/pause.py": {"each": LEVELS, "name": HANDED_ON},
    "menus/player_card.py": {"kind": ("photos", "toys")},
    "menus/players.py": {"name": HANDED_ON},
    "menus/rulebook.py": {
        "name": ("previous", "next"),
        "self._pages[self.page].key": HANDED_ON,
    },
    "menus/preferences.py": {"name": HANDED_ON, "dial": DIALS, "switch": SWITCHES},
    "playing/match_scene.py": {"reason": HANDED_ON, "refusal.reason": HANDED_ON},
    "playing/prompter.py": {"asking.key": HANDED_ON, "person.portrait": PORTRAITS},
    "playing/results.py": {"way.name": HANDED_ON, "first.name": HANDED_ON},
    "night/scene/asking.py": {"masks": get_args(Masks), "count": ("tiles", "two", "one")},
    "night/scene/slider.py": {"name": ("on", "off"), "WRONG_TIME[view.phase]": HANDED_ON},
    "night/scene/gestures.py": {
        "WRONG_TIME[view.phase]": HANDED_ON,
        "reason": ["pick-a-shelf", *MISSED],
    },
    "night/scene/presenter.py": {"name": ("lift-masks", "wear-masks")},
    "night/scene/set_up.py": {"hero": HEROES, "HEROES[wanted]": HEROES, "rung.name": RUNGS},
    "night/scene/story.py": {"verb": ("guessed", "saved"), "hero": HEROES},
    "purrfect/rules/moves.py": {
        "refusal": returned_by("games/purrfect/rules/payment.py", "refusal")
    },
    "purrfect/scene/faces.py": {
        "effect.kind": EffectKind,
        "printed.kind": set(Kind) - {Kind.ACTION},
        "need": GENERAL_NEEDS,
    },
    "purrfect/scene/gestures.py": {
        "usual": HANDED_ON,
        "reason": ["onto-your-mat"],
        "thing": HANDED_ON,
        "name": ("done", "no-photo", "no-thanks", "not-now"),
    },
    "purrfect/scene/pages.py": {"effect.kind": EffectKind, "need": GENERAL_NEEDS},
    "purrfect/scene/presenter.py": {"view.phase": Phase},
    "purrfect/scene/advice.py": {"advice.purpose": get_args(Purpose)},
    "purrfect/scene/celebration.py": {
        "view.ending": set(Ending) - {Ending.STARS},
        "award": AWARDS,
        "name": HANDED_ON,
        "way.name": HANDED_ON,
    },
    "purrfect/scene/set_up.py": {
        "hands": Hands,
        "self.hands": Hands,
        "hint": ("head-start", "no-head-start"),
    },
    "purrfect/scene/story.py": {"verb": HANDED_ON, "_VERBS[type(event)]": VERBS},
}


def strings(node, values):
    match node:
        case ast.Constant():
            return {node.value}
        case ast.IfExp():
            return strings(node.body, values) | strings(node.orelse, values)
        case ast.BoolOp():
            return {each for part in node.values for each in strings(part, values)}
        case ast.JoinedStr():
            return set(map("".join, product(*(strings(part, values) for part in node.values))))
        case ast.FormattedValue():
            return strings(node.value, values)
    name = ast.unparse(node)
    assert name in values, f"line {node.lineno}: say in VALUES what {name} can hold"
    return set(map(str, values[name]))


def keys_in(source, values):
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        function, *arguments = (
            call.args if ast.unparse(call.func) == "partial" else (call.func, *call.args)
        )
        name = ast.unparse(function)
        if name in NAMESAKES or name.rpartition(".")[2] not in TAKERS:
            continue
        index, *patterns = TAKERS[name.rpartition(".")[2]]
        for key in filter(None, strings(arguments[index], values)) if arguments[index:] else ():
            yield from (pattern.format(key) for pattern in patterns)


def keys_in_the_source():
    for file in SOURCE.rglob("*.py"):
        values = next((each for end, each in VALUES.items() if file.as_posix().endswith(end)), {})
        yield from keys_in(file.read_text("utf-8"), values)


@pytest.mark.parametrize("names", NAME_SETS)
def test_the_catalogue_holds_exactly_the_keys_that_the_source_can_ask_for(names):
    deck, catalogue = default_deck(), load_words(names).messages.keys()
    things = [*deck.essentials_by_id, *deck.snapshots_by_id, *TOYS, *PORTRAITS, *GAMES]
    things += [f"colour-{colour}" for colour in COLOURS]
    things += [*(f"bot-{level}" for level in LEVELS), "mask", "shelf", "tile", "thief"]
    asked = {*keys_in_the_source(), *(f"name.{thing}" for thing in things), "join.last-item"}
    asked |= {"language.name"}
    asked -= {"hint-aloud.luck", "hint-aloud.good"}  # these name no card
    asked -= {"prompt.doing-deal", "prompt.doing-over"}  # nobody decides these
    # A lesson is optional, and stands in for a prompt.
    lessons = {
        key.replace("prompt.", "lesson.") + time for key in asked for time in ("", "-2", "-3")
    }
    assert sorted(asked - catalogue) == [], "these are missing"
    assert sorted({original_key(key) for key in catalogue} - asked - lessons) == [], (
        "these are never used"
    )


def test_a_key_in_an_f_string_is_never_passed_over():
    source = 'stage.words(f"told.{verb}" if seen else "told.nothing")'
    assert set(keys_in(source, {"verb": ["sang"]})) == {"told.sang", "told.nothing"}
    with pytest.raises(AssertionError, match="what verb can hold"):
        set(keys_in(source, {}))
