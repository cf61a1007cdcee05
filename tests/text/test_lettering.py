"""Direction, fonts, shaping and line breaks."""

import numpy as np
import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import given
from hypothesis import strategies as some
from pygame import Rect, Surface

from game import paths
from game.text.lettering import Lettering, write
from game.text.plain import undirected
from game.text.runs import left_to_right
from game.text.shaping import shaped
from game.text.words import load_words
from tests.text.fonts import EVERY_NAME, NAMES, needs_fonts

LETTERING = Lettering([*paths.font_files().values()])


def fit(text, width=3000, lines=1, lettering=LETTERING):
    return lettering.fit(text, Rect(0, 0, width, 130 * lines), 60, True, lines, "left")


def rows(text, width):
    return [undirected("".join(run.text for run in row)) for row in fit(text, width, 9).rows]


def glyphs(text):
    """As the eye meets them from the left, without the blank ones."""
    (row,) = fit(text).rows
    every = [(run.font, glyph.number) for run in left_to_right(row) for glyph in shaped(run)]
    assert all(number for _, number in every), "a box"
    return [(font, number) for font, number in every if font.get_glyph_extents(number).width]


def drawn(text, lettering=LETTERING):
    surface = Surface((900, 200), pygame.SRCALPHA)
    write(
        surface,
        fit(text, lettering=lettering),
        surface.get_rect().inflate(-80, 0),
        (0, 0, 0),
        "left",
    )
    return surface.subsurface(surface.get_bounding_rect(128))


def likeness(*surfaces):
    inks = (each.subsurface(each.get_bounding_rect(128)) for each in surfaces)
    small = (
        pygame.surfarray.array_alpha(pygame.transform.smoothscale(ink, (48, 16))) for ink in inks
    )
    return np.corrcoef(*(each.ravel() for each in small))[0, 1]


@pytest.fixture
def only(monkeypatch):
    def only(*files):
        monkeypatch.setattr("game.text.fonts.system_fonts", lambda bold: list(map(str, files)))
        return Lettering([*paths.font_files().values()][:1])

    return only


@needs_fonts
@pytest.mark.parametrize("name", NAMES)
def test_a_name_looks_as_sdls_own_text_library_draws_it(name, only):
    pygame.font.init()
    family, script = NAMES[name]
    file = pygame.font.match_font(family, bold=True)
    font = pygame.font.Font(file, 60)
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if script in ("Hebr", "Arab") else pygame.DIRECTION_LTR)
    theirs, lettering = font.render(name, True, "black"), only(file)
    assert (
        likeness(drawn(name, lettering), theirs)
        > 0.93
        > likeness(drawn(name[::-1], lettering), theirs)
    )


@needs_fonts
@pytest.mark.parametrize("name", EVERY_NAME)
def test_a_name_is_right_in_every_sentence_that_holds_it(name):
    words, slots = load_words(), {"sentence": "Go!", "card": "Picnic", "number": 2}
    keys = [key for key, message in words.messages.items() if "{player" in message.forms[0]]
    assert len(keys) > 10
    for key in keys:
        before, after = words(key, 1, player="@", players="@", **slots).split("@")
        sentence = words(key, 1, player=name, players=name, **slots)
        assert glyphs(sentence) == glyphs(before) + glyphs(name) + glyphs(after), key


@needs_fonts
def test_names_that_run_leftward_keep_their_order_in_a_list():
    parts = ["נועה", ",", "ليلى", "and", "דנה"]
    assert glyphs(load_words().listed(parts[::2])) == [
        each for part in parts for each in glyphs(part)
    ]


@needs_fonts
def test_in_a_name_that_runs_leftward_words_are_reversed_and_numbers_are_not():
    assert glyphs("דנה לוי (12)") == glyphs("(12)") + glyphs("לוי") + glyphs("דנה")


@needs_fonts
def test_runs_are_painted_in_the_order_in_which_the_eye_meets_them():
    leftward, digit = drawn("דנה 8"), drawn("8")
    assert likeness(leftward.subsurface(0, 0, digit.width, leftward.height), digit) > 0.93


def test_no_control_in_a_name_turns_the_sentence_round():
    sentence = load_words()("results.wins", 1, players="\u2069\u202eAnn")
    assert glyphs(sentence) == glyphs("Ann wins!")


@needs_fonts
@pytest.mark.parametrize(
    ("text", "width", "wanted"),
    [
        ("小明小明。小明", 250, ["小明小", "明。小明"]),
        ("Go far\u00a0away", 300, ["Go", "far\u00a0away"]),
        ("C:\\Users\\Ann/Pets", 290, ["C:\\Users\\", "Ann/Pets"]),
        (load_words()("curtain.pass", player="さくら"), 660, ["Pass the screen to", "さくら."]),
    ],
)
def test_lines_end_where_unicode_allows_and_never_inside_a_name(text, width, wanted):
    assert rows(text, width) == wanted


@needs_fonts
def test_text_is_cut_between_whole_letters_and_at_its_own_end():
    assert rows("प्रि" * 40, 200)[0].removesuffix("…").replace("प्रि", "") == ""
    assert left_to_right(fit("נועה" * 20, 200).rows[0])[0].text == "…"


def test_a_letter_that_no_font_has_is_a_question_mark(only):
    assert "".join(run.text for run in fit("A 猫 sat.", lettering=only()).rows[0]) == "A ? sat."


@needs_fonts
def test_a_damaged_font_is_passed_over_and_an_emoji_has_its_colours(only, tmp_path):
    (tmp_path / "damaged.ttf").write_bytes(b"no font")
    files = (
        tmp_path / "damaged.ttf",
        tmp_path / "gone.ttf",
        pygame.font.match_font("notocoloremoji"),
    )
    red, _, blue, _ = pygame.transform.average_color(drawn("🐱", only(*files)), consider_alpha=True)
    assert red > 180 > 90 > blue


def test_an_emoji_of_layers_as_windows_has_them_is_upright_and_coloured(only, tmp_path):
    def bar(bottom, top):
        pen = TTGlyphPen(None)
        pen.moveTo((0, bottom))
        for corner in ((0, top), (800, top), (800, bottom)):
            pen.lineTo(corner)
        pen.closePath()
        return pen.glyph()

    shapes = {".notdef": bar(0, 1), "cat": bar(0, 800), "top": bar(400, 800), "foot": bar(0, 400)}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({ord("🐱"): "cat"})
    builder.setupGlyf(shapes)
    builder.setupHorizontalMetrics(dict.fromkeys(shapes, (900, 0)))
    builder.setupHorizontalHeader()
    builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    builder.setupCOLR({"cat": [("top", 0), ("foot", 1)]})
    builder.save(tmp_path / "layers.ttf")
    cat = drawn("🐱", only(tmp_path / "layers.ttf"))
    assert (cat.get_size(), cat.get_at((9, 9)), cat.get_at((9, 40))) == (
        (48, 48),
        (255, 0, 0),
        (0, 0, 255),
    )


@given(
    text=some.text(
        some.characters() | some.sampled_from("aא ل\u2068\u2069\u202e\u200d\u0301\ud800")
    ),
    width=some.integers(1, 400),
)
def test_any_text_is_drawn_in_a_box_of_any_width(text, width):
    writing, surface = fit(text, width, 3), Surface((width, 390), pygame.SRCALPHA)
    write(surface, writing, surface.get_rect(), (0, 0, 0), "centre")
    assert len(writing.rows) <= 3
    assert all(glyph.number for row in writing.rows for run in row for glyph in shaped(run))
