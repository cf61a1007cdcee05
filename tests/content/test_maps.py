"""What Tiled lets a person do is read rightly, or named."""

import re

import pytest
from msgspec.structs import replace
from PIL import Image

from game import BadFile, paths
from game.cli import main
from game.content.collection import add_board
from game.content.map_pictures import with_trusted_pictures
from game.core.board import Print, Spot
from game.games.purrfect.rules.commands import PlaceFigure, TakeCard
from scripts.matches import PURRFECT, new_match
from tests.content.maps import PLANS, builtin_board, read_board, read_map

HOUSE = (paths.levels() / "house.tmx").read_text()
SPACE_1 = '<object id="2" name="space-1" type="space" x="53" y="42" width="124" height="156"/>'
SPACES = '<objectgroup id="2" name="spaces">'


@pytest.fixture
def edited(tmp_path):
    def edited(*changes):
        text = HOUSE
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "maps").mkdir(exist_ok=True)
        (tmp_path / "maps" / "house.tmx").write_text(text)
        return tmp_path / "maps" / "house.tmx"

    return edited


def first_space(path):
    spot = read_board(path).one("space")
    return spot.x, spot.y, spot.width, spot.angle


def test_the_links_come_from_the_map(edited):
    match = new_match(
        "purrfect-pick", board=edited("space-1, space-2, space-5, space-6", "space-1, space-12")
    )
    match.play(PlaceFigure(0))
    assert match.legal()[:-1] == [TakeCard(0), TakeCard(11)]


def test_class_in_place_of_type(edited):
    assert read_board(edited(' type="', ' class="')) == builtin_board("house")


def test_the_offsets_of_layers_and_groups_add_up(edited):
    group = (
        '<group offsetx="3"><objectgroup offsetx="4" offsety="-2">'
        + SPACE_1
        + "</objectgroup></group>"
    )
    assert first_space(edited(SPACE_1, "", SPACES, group + SPACES)) == (122, 118, 124, 0)


def test_an_object_made_from_a_template(edited):
    path = edited(SPACE_1, '<object id="2" name="space-1" template="space.tx" x="53" y="42"/>')
    (path.parent / "space.tx").write_text(
        '<template><object type="space" width="124" height="156"/></template>'
    )
    assert read_board(path) == builtin_board("house")


def test_properties_that_pytmx_cannot_read_are_passed_over(edited):
    odd = '<properties><property name="width" value="1"/>'
    odd += '<property name="x" type="class" propertytype="Own"/></properties>'
    assert read_board(edited(SPACE_1, SPACE_1[:-2] + f">{odd}</object>")) == builtin_board("house")


def test_an_infinite_map_with_a_tile_layer(edited):
    chunk = '<chunk x="0" y="0" width="1" height="1">0</chunk>'
    layer = f'<layer name="t"><data encoding="csv">{chunk}</data></layer>'
    assert read_board(
        edited('infinite="0"', 'infinite="1"', SPACES, layer + SPACES)
    ) == builtin_board("house")


def test_a_rotated_object_turns_about_its_corner(edited):
    assert first_space(edited('x="53" y="42"', 'x="200" y="42" rotation="90"')) == (
        122,
        104,
        124,
        90,
    )


def test_a_tile_objects_origin_is_its_bottom_left(edited):
    tileset = '<tileset firstgid="1" tilewidth="8" tileheight="8"/>'
    assert first_space(
        edited('x="53" y="42"', 'gid="1" x="53" y="198"', SPACES, tileset + SPACES)
    ) == (115, 120, 124, 0)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map '), "entities"),
        (('value="boards/house"', 'value="../secret.png"'), "outside the map's folder"),
        ((SPACE_1, '<object id="2" name="s" template="../t.tx"/>'), "object 's'.*outside"),
        ((HOUSE, '{"type": "map"}'), "JSON"),
        (('orientation="orthogonal"', 'orientation="isometric"'), "Map Properties"),
        (('y="42" width="124" height="156"', 'y="42"'), "'space-1'.*draw it as a rectangle"),
        (('x="53" y="42"', 'x="243" y="42"'), "'space-1'.*hidden by the space 'space-2'"),
        (('type="deck"', 'type="deck" visible="0"', 'type="done"', ""), "hidden in Tiled"),
        (('x="53" y="42"', 'x="5300" y="42"'), "space 'space-1'.*outside the map"),
        (("space-1, space-2", "space-2"), "space 'space-1'.*no paw print touches it"),
        (('name="deck" type="deck"', 'name="note"'), "'deck'.*needs 1 and has 0"),
        (('name="space-2"', 'name="space-1"'), "another space has this name"),
    ],
)
def test_a_map_that_cannot_be_played_names_what_is_at_fault(edited, changes, message):
    with pytest.raises(BadFile, match=f"house.tmx.*{message}"):
        read_board(edited(*changes))


def test_a_map_for_the_other_game_is_refused():
    with pytest.raises(BadFile, match="a map for night-sight"):
        new_match("purrfect-pick", board=paths.levels() / "street.tmx")


def test_a_board_is_copied_with_its_picture_and_never_over_another(edited, tmp_path):
    path = edited('value="boards/house"', 'value="lawn.png"')
    Image.new("L", (8, 7), 1).save(path.parent / "lawn.png")
    first = add_board(path, tmp_path / "boards", PLANS)
    assert add_board(path, tmp_path / "boards", PLANS) == first
    Image.new("L", (8, 7), 2).save(path.parent / "lawn.png")
    second = add_board(path, tmp_path / "boards", PLANS)
    copies = [Image.open(each.parent / "lawn.png") for each in (first, second)]
    assert [copy.getpixel((0, 0)) for copy in copies] == [1, 2]


def test_a_journal_cannot_make_the_game_read_other_files(tmp_path):
    Image.new("L", (8, 7)).save(tmp_path / "private.png")
    house = builtin_board("house")
    stray = Spot("../../private", "scenery", 9, 9, 9, 9)
    board = replace(house, picture=str(tmp_path / "private.png"), spots=(*house.spots, stray))
    assert with_trusted_pictures(board, PLANS[PURRFECT], [tmp_path / "boards"]) == house
    assert with_trusted_pictures(board, PLANS[PURRFECT], [tmp_path]).picture == board.picture
    printed = replace(house, prints=(Print(board.picture, 9, 9, 9, 9),))
    assert with_trusted_pictures(printed, PLANS[PURRFECT], [tmp_path / "boards"]) == house


SPARE = '<object id="90" name="deck" type="deck" x="9" y="9" width="90" height="90"{}/>'
SPARE_SNAIL = '<object id="91" name="snail" type="scenery" x="9" y="9" width="9" height="9"/>'


@pytest.mark.parametrize(
    "hidden",
    [
        f'<objectgroup visible="0">{SPARE.format("")}</objectgroup>',
        f'<objectgroup opacity="0">{SPARE.format("")}</objectgroup>',
        f'<group visible="0"><objectgroup>{SPARE.format("")}</objectgroup></group>',
        "<objectgroup>{}</objectgroup>".format(SPARE.format(' visible="0"')),
        "<objectgroup>{}</objectgroup>".format(SPARE.format(' template="hidden.tx"')),
        f'<objectgroup visible="0">{SPARE_SNAIL}</objectgroup>',
        '<imagelayer visible="0"><image source="gone.png"/></imagelayer>',
    ],
    ids=["layer", "clear layer", "group", "object", "template", "scenery", "picture"],
)
def test_what_tiled_hides_is_left_out(edited, hidden):
    path = edited(SPACES, hidden + SPACES)
    (path.parent / "hidden.tx").write_text('<template><object visible="0"/></template>')
    board, _, remarks = read_map(path)
    assert (board, remarks) == (builtin_board("house"), [])


def test_a_map_that_needs_its_hidden_objects_still_opens(edited):
    hidden = f'<objectgroup visible="0">{SPARE_SNAIL}</objectgroup>' + SPACES[:-1] + ' visible="0">'
    board, _, (remark,) = read_map(edited(SPACES, hidden))
    assert board == builtin_board("house") and "hidden objects are used" in remark


@pytest.mark.parametrize("name", ["house", "street"])
@pytest.mark.parametrize("offset", [0, -5000, 20_000])
def test_an_infinite_maps_edge_goes_round_what_is_drawn(name, offset, tmp_path):
    text = (paths.levels() / f"{name}.tmx").read_text().replace('infinite="0"', 'infinite="1"')
    text = text.replace('tilewidth="20"', 'tilewidth="2"')
    text = text.replace("<objectgroup ", f'<objectgroup offsetx="{offset}" offsety="{offset}" ')
    (tmp_path / "far.tmx").write_text(text)
    (board, _, remarks), ours = read_map(tmp_path / "far.tmx"), builtin_board(name)
    shifts = {
        (round(a.x - b.x), round(a.y - b.y)) for a, b in zip(board.spots, ours.spots, strict=True)
    }
    assert len(shifts) == 1 and max(map(abs, shifts.pop())) < 30 and remarks == []
    assert (board.width, board.height) == pytest.approx((ours.width, ours.height), abs=30)


@pytest.mark.parametrize(
    "touches",
    [
        'type="list">' + "".join(f'<item value="space-{n}"/>' for n in (1, 2, 5, 6)),
        'type="list">' + "".join(f'<item type="object" value="{n}"/>' for n in (2, 3, 6, 7, 0)),
        'type="class"><properties><property name="a" value="space-1, space-2, space-5"/>'
        '<property name="b" type="object" value="7"/></properties>',
        ">space-1\nspace-2\nspace-5\nspace-6",
    ],
    ids=["list", "references", "class", "lines"],
)
def test_touches_in_each_type_of_property(edited, touches):
    path = edited('value="space-1, space-2, space-5, space-6"/>', f"{touches}</property>")
    assert read_board(path) == builtin_board("house")


def test_a_tile_object_takes_its_pictures_size_and_its_tilesets_offset(edited):
    tileset = '<tileset firstgid="1" tilewidth="500" tileheight="500"><tileoffset x="7" y="-3"/>'
    tileset += '<tile id="0"><image source="a.png" width="124" height="156"/></tile></tileset>'
    tile = '<object id="2" name="space-1" type="space" gid="1" x="53" y="198"/>'
    assert first_space(edited(SPACE_1, tile, SPACES, tileset + SPACES)) == (122, 117, 124, 0)


@pytest.mark.parametrize(("order", "names"), [("topdown", "bird snail"), ("index", "snail bird")])
def test_scenery_is_stacked_in_its_layers_drawing_order(edited, order, names):
    bird = SPARE_SNAIL.replace("snail", "bird").replace('y="9"', 'y="5"')
    layer = f'<objectgroup draworder="{order}">{SPARE_SNAIL}{bird}</objectgroup>'
    scenery = read_board(edited(SPACES, layer + SPACES)).all("scenery")
    assert [spot.name for spot in scenery[:2]] == names.split()


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        (SPACES, f'<layer name="floor"><data>0,1</data></layer>{SPACES}', "'floor'.*Export As"),
        (SPACES, SPACES[:-1] + ' tintcolor="#ff0000">', "'spaces': its tint"),
        (SPACES, SPACES[:-1] + ' parallaxx="2">', "'spaces': its parallax.*factor to 1"),
        (SPACES, SPACES + '<object name="title"><text>Hi</text></object>', "'title'.*not drawn"),
        ('type="deck"', 'type="deck" rotation="5"', "deck 'deck': it is drawn upright"),
        ('y="42" width="124" height="156"', 'y="42" width="9" height="9"', "drawn 48 by 60"),
    ],
)
def test_check_names_what_will_not_look_as_in_tiled(edited, old, new, note, capsys):
    assert main(["check", str(edited(old, new))]) == 0
    assert re.search(f"note: .*{note}", capsys.readouterr().out)


@pytest.mark.parametrize("name", ["house", "garden", "street", "street-tall"])
def test_our_own_maps_are_drawn_as_they_are(name):
    assert read_map(paths.levels() / f"{name}.tmx").remarks == []


@pytest.mark.parametrize("name", ["board.json", "board.tmj", "board.jsonl"])
def test_a_map_saved_as_json_is_told_how_to_be_saved(name, tmp_path, capsys):
    (tmp_path / name).write_text('{ "compressionlevel":-1,\n "height":49,\n "layers":[]}')
    assert main(["check", str(tmp_path / name)]) == 1
    assert re.search(r"Tiled map saved as JSON.*Save As.*\.tmx", capsys.readouterr().err)
