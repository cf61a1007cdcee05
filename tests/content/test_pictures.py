"""A board's picture is shown as a picture viewer shows it, where Tiled shows it, or is named."""

import os
import struct
import zlib
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageCms, ImageFile

from game import BadFile
from game.files.pictures import picture_size, read_picture
from game.games.purrfect.scene.board_face import BoardFace
from game.table import theme
from scripts.matches import PURRFECT, load_match, new_match
from tests.content.maps import read_board, read_map

NINE_ROOMS = (Path(__file__).parents[2] / "docs/examples/nine-rooms.tmx").read_text()
RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 200, 30), (30, 30, 220), (230, 230, 30)
CORNERS = [(60, 120), (750, 120), (60, 560), (750, 560)]
TURNS = Image.Transpose
# What a camera stores, for each orientation that it notes.
STORED = {
    2: TURNS.FLIP_LEFT_RIGHT, 3: TURNS.ROTATE_180, 4: TURNS.FLIP_TOP_BOTTOM, 5: TURNS.TRANSPOSE,
    6: TURNS.ROTATE_90, 7: TURNS.TRANSVERSE, 8: TURNS.ROTATE_270,
}  # fmt: skip


def quarters(size=(800, 680)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize(size, Image.Resampling.NEAREST)


@pytest.fixture
def map_of(tmp_path):
    def map_of(picture="boards/house", layers="", board='x="0" y="0"'):
        text = NINE_ROOMS.replace("boards/house", picture).replace('x="0" y="0"', board)
        (tmp_path / "map.tmx").write_text(text.replace("<objectgroup", layers + "<objectgroup"))
        return tmp_path / "map.tmx"

    return map_of


@pytest.fixture
def colours(game, tmp_path):
    """At points of the board, in a match that was saved and opened again."""
    game.stage.picture_folders.append(tmp_path)

    def colours(path, points=CORNERS, before_opening=tuple):
        new_match(PURRFECT, board=path).save(tmp_path / "match.jsonl")
        before_opening()
        scene = game.start(load_match(tmp_path / "match.jsonl"))
        face = game.app.kit.sprites.paint(BoardFace(scene.board), (800, 680)).surface
        return [pytest.approx(tuple(face.get_at(point))[:3], abs=12) for point in points]

    return colours


def layer(source, attributes=""):
    return f'<imagelayer name="art" {attributes}><image source="{source}"/></imagelayer>'


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
@pytest.mark.parametrize("orientation", STORED)
def test_a_photo_is_upright_however_the_camera_was_held(
    map_of, colours, orientation, suffix, tmp_path
):
    exif = Image.Exif()
    exif[0x0112] = orientation
    quarters().transpose(STORED[orientation]).save(tmp_path / f"photo.{suffix}", exif=exif)
    path = map_of(layers=layer(f"photo.{suffix}"))
    assert colours(path) == [RED, GREEN, BLUE, YELLOW]
    assert read_board(path).prints == ()


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("print.jpg", "CMYK", {}),
        ("IMG_1.JPG", "RGB", {"progressive": True}),
        ("stereo.jpg", "RGB", {"format": "MPO", "save_all": True, "append_images": [quarters()]}),
        ("really-a-jpeg.png", "RGB", {"format": "JPEG"}),
        ("bad-profile.jpg", "RGB", {"icc_profile": b"nonsense"}),
        ("palette.png", "P", {}),
        ("paint.bmp", "RGB", {}),
    ],
)
def test_each_kind_of_picture_keeps_its_colours(map_of, colours, name, mode, options, tmp_path):
    image = quarters().quantize(4) if mode == "P" else quarters().convert(mode)
    image.save(tmp_path / name, **options)
    assert colours(map_of(name)) == [RED, GREEN, BLUE, YELLOW]


def test_a_tag_of_the_wrong_type_does_not_keep_a_photo_from_turning(map_of, colours, tmp_path):
    exif, file = Image.Exif(), tmp_path / "photo.jpg"
    exif.update({0x0112: 3, 0x010F: "Camera"})
    quarters().transpose(STORED[3]).save(file, exif=exif)
    # The maker's name, under the tag of a number.
    file.write_bytes(file.read_bytes().replace(b"\x01\x0f\x00\x02", b"\x01\x28\x00\x02", 1))
    assert colours(map_of("photo.jpg")) == [RED, GREEN, BLUE, YELLOW]


def test_sixteen_bits_of_grey_are_not_white(map_of, colours, tmp_path):
    Image.new("I;16", (80, 68), 100 * 257).save(tmp_path / "scan.png")
    assert colours(map_of("scan.png"))[0] == (100, 100, 100)


def test_a_colour_profile_is_obeyed(map_of, colours, tmp_path):
    usual = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = usual.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    quarters().save(tmp_path / "phone.jpg", icc_profile=swapped)
    assert colours(map_of("phone.jpg"))[::2] == [BLUE, RED]


def test_a_tall_photo_is_whole_and_not_squashed(map_of, colours, tmp_path):
    photo = Image.new("RGB", (1500, 3000), RED)
    photo.paste(BLUE, (0, 0, 40, 3000))
    photo.save(tmp_path / "tall.png")
    # It is 340 wide on the board, so its left edge is at 230.
    assert colours(map_of("tall.png"), [(234, 340), (245, 340), (700, 20)]) == [BLUE, RED, RED]


def test_visible_image_layers_lie_at_their_offsets_and_sizes(map_of, colours, tmp_path):
    quarters((600, 520)).save(tmp_path / "final.png")
    Image.new("RGB", (60, 60)).save(tmp_path / "shade.png")
    layers = layer("sketch.png", 'visible="0"')
    layers += '<group offsetx="70">' + layer("final.png", 'offsetx="30" offsety="80"') + "</group>"
    layers += layer("shade.png", 'offsetx="500" offsety="80" opacity="0.5"')
    points = [(90, 230), (110, 230), (690, 450), (710, 450), (530, 100), (530, 70)]
    bare, shaded = theme.CARDBOARD, tuple(part / 2 for part in GREEN)
    assert colours(map_of(layers=layers), points) == [bare, RED, YELLOW, bare, shaded, bare]


def test_a_picture_stays_put_when_the_board_is_turned(map_of, colours, tmp_path):
    quarters().save(tmp_path / "art.png")
    path = map_of(layers=layer("art.png"), board='x="800" y="680" rotation="180"')
    assert colours(path) == [YELLOW, BLUE, GREEN, RED], "the table turns it back"


def test_a_photo_far_larger_than_the_map_is_fitted_to_the_board(map_of, colours, tmp_path):
    quarters((4000, 3000)).save(tmp_path / "photo.jpg")
    path = map_of(layers=layer("photo.jpg"))
    assert colours(path) == [RED, GREEN, BLUE, YELLOW]
    assert "fitted to the board" in read_map(path).remarks[0]


def test_a_sketch_that_is_kept_elsewhere_is_named_and_left_out(map_of, tmp_path):
    quarters().save(tmp_path / "art.png")
    (remark,) = read_map(map_of(layers=layer("art.png") + layer("../sketch.png"))).remarks
    assert "sketch.png" in remark and "left out" in remark


def png_of(width, height):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")


@pytest.mark.parametrize("size", [(5001, 5000), (23_000, 23_000), (20_001, 1)])
def test_too_many_pixels_are_refused_before_any_is_decoded(map_of, size, tmp_path, monkeypatch):
    (tmp_path / "vast.png").write_bytes(png_of(*size))
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("it was decoded"))
    with pytest.raises(BadFile, match=r"vast\.png.*25 million.*smaller copy"):
        read_board(map_of("vast.png"))


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp", "a.heic"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_picture_that_cannot_be_shown_is_named(map_of, name, kept, tmp_path):
    file = tmp_path / name
    Image.effect_noise((99, 99), 60).save(file, "PNG" if "heic" in name else None)
    file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    with pytest.raises(BadFile, match=f"{name}.*(damaged|save it as a PNG or JPEG)"):
        read_board(map_of(name))


@pytest.mark.parametrize("later", [b"", png_of(23_000, 23_000)], ids=["damaged", "vast"])
def test_a_match_whose_picture_goes_bad_later_shows_the_house(map_of, colours, later, tmp_path):
    quarters().save(tmp_path / "art.png")
    house = [each.expected for each in colours(map_of())]
    assert (
        colours(map_of("art.png"), CORNERS, lambda: (tmp_path / "art.png").write_bytes(later))
        == house
    )


def test_a_picture_that_runs_past_the_board_is_cut_and_noted(map_of, colours, tmp_path):
    quarters((1000, 900)).save(tmp_path / "art.png")
    path = map_of(layers=layer("art.png"))
    assert colours(path, [(490, 120), (510, 120)]) == [RED, GREEN]
    assert "make the board larger" in read_map(path).remarks[0]


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif", "gif", "bmp"])
def test_a_picture_with_any_bytes_changed_is_shown_or_named(suffix, tmp_path):
    exif, file, random = Image.Exif(), tmp_path / f"photo.{suffix}", Random(1)
    exif.update({0x0112: 6, 0x010F: "Camera", 0x011A: 72.0, 0x0128: 2})
    quarters((16, 12)).save(file, exif=exif)
    clean, shown = file.read_bytes(), 0
    for number in range(int(os.environ.get("OWN_FILES", "300"))):
        data = bytearray(clean)
        for _ in range(2):
            data[random.randrange(min(200, len(data)))] = random.choice([0, 1, 2, 5, 7, 11, 255])
        changed = file.with_stem(str(number))
        changed.write_bytes(data)
        with suppress(BadFile):
            assert picture_size(changed) and read_picture(changed)
            shown += 1
    assert suffix == "png" or shown
