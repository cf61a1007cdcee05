"""Try a built program as a family would meet it: far from any checkout, Python or font.

    python scripts/smoke.py PROGRAM [--no-window | --only-play] [--wine PREFIX]

With a window it needs Xvfb and xdotool. The pointer is aimed by asking this checkout where
things lie; whether a move was made is read from the journal that the program writes.
"""

import argparse
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np
import pygame
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageGrab, ImageStat

from game.cli import main as run_here
from game.core.events import Command
from game.games import GAMES
from game.games.night.rules.commands import MasksOff
from game.games.purrfect.rules.commands import TakeSnapshot
from game.games.purrfect.scene.choosing import Give
from game.host.albums import finds_of, keep_match
from game.shell.comforts import Comfort
from game.shell.directors.kiosk import Kiosk
from game.storage.family import Family
from game.storage.kiosk_config import KioskConfig
from game.table import theme
from game.table.geometry import Box, Point
from scripts.driver import Driver
from scripts.matches import NIGHT, PURRFECT, finished, load_match, new_match

SIZE = (1280, 720)
_NO_DISPLAY = {"SDL_VIDEODRIVER": "dummy"}
EXAMPLES = Path(__file__).resolve().parent.parent / "docs" / "examples"
# The upper right and lower left of the nine rooms' board, at 640 by 360.
_ON_THE_PHOTO = ((384, 60, 400, 120), (98, 220, 116, 290))


class Failure(Exception):
    pass


def expect(happened: Callable[[], object], what: str, seconds: float = 40) -> None:
    deadline = time.monotonic() + seconds
    while not happened():
        if time.monotonic() > deadline:
            raise Failure(f"expected {what}")
        time.sleep(0.1)


class Program:
    """`command` starts it. It gets an empty home, no PATH and no fonts."""

    def __init__(self, command: list[str], home: Path, environment: dict[str, str]) -> None:
        self.command, self.home, self.data = command, home, home / "data"
        (home / "fonts.conf").write_text("<fontconfig/>")
        needed = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
        bare = {"HOME": str(home), "PATH": "", "FONTCONFIG_FILE": str(home / "fonts.conf")}
        self.environment = needed | bare | {"SDL_AUDIODRIVER": "dummy"} | environment

    def run(self, *arguments: str | Path, fonts: bool = False) -> str:
        environment = dict(self.environment)
        if fonts:
            del environment["FONTCONFIG_FILE"]
            environment |= {
                name: os.environ[name] for name in ("HOME", "PATH") if name in os.environ
            }
        done = subprocess.run(
            [*self.command, *arguments],
            env=environment,
            cwd=self.home,
            input=b"",
            capture_output=True,
            timeout=180,
        )
        if done.returncode:
            raise Failure(f"{arguments[0]} failed: {done.stderr.decode(errors='replace').strip()}")
        return done.stdout.decode(errors="replace")

    @contextmanager
    def window(self, *arguments: str | Path) -> Iterator[subprocess.Popen[bytes]]:
        flags = ["--size", "{}x{}".format(*SIZE), "--data-dir", "data"]
        with subprocess.Popen(
            [*self.command, *arguments, *flags],
            env=self.environment,
            cwd=self.home,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            try:
                yield process
            finally:
                process.kill()
        if logs := list(self.data.glob("logs/crash-*.log")):
            raise Failure(logs[0].read_text())

    def journal(self, game: str) -> Path | None:
        found = (path for path in self.data.glob(f"matches/*{game}*") if path.stat().st_size)
        return max(found, default=None)

    def moves(self, game: str) -> int:
        journal = self.journal(game)
        return load_match(journal).moves if journal else -1


class Screen:
    """A real X display, beside a copy of the game in this process that shows what to expect."""

    def __init__(self, display: str, twin: Driver) -> None:
        self.display, self.twin = display, twin

    def shows_the_twins_picture(self) -> bool:
        self.twin.rest()
        wanted = Image.frombytes("RGB", SIZE, pygame.image.tobytes(self.twin.picture(), "RGB"))
        difference = ImageChops.difference(ImageGrab.grab(xdisplay=self.display), wanted)
        return max(ImageStat.Stat(difference).mean) < 2.5

    def grab(self, box: Box) -> Image.Image:
        unit = self.twin.app.kit.sprites.unit
        left, top, right, bottom = (
            round(e * unit) for e in (box.left, box.top, box.right, box.bottom)
        )
        return ImageGrab.grab((left, top, right, bottom), xdisplay=self.display)

    def count(self, colour: theme.Colour) -> int:
        """How many pixels on the screen are of just this colour."""
        return int((np.asarray(self.grab(self.twin.top.area)) == colour).all(axis=2).sum())

    def click(self, key: object) -> None:
        self.twin.rest()
        self.drag(self.twin.spot(key), None)

    def both_click(self, key: object) -> None:
        self.click(key)
        self.twin.mouse.tap(key)
        expect(self.shows_the_twins_picture, f"the screen that follows {key}")

    def drag(self, start: Point, end: Point | None) -> None:
        unit = self.twin.app.kit.sprites.unit
        steps = [
            "sleep",
            "1",
            "mousemove",
            *(str(round(part * unit)) for part in start),
            "sleep",
            "0.1",
            "mousedown",
            "1",
        ]
        if end:
            steps += [
                "sleep",
                "0.1",
                "mousemove",
                *(str(round(part * unit)) for part in end),
                "sleep",
                "0.2",
            ]
        self.xdotool(*steps, "mouseup", "1")

    def xdotool(self, *steps: str) -> None:
        subprocess.run(["xdotool", *steps], env=os.environ | {"DISPLAY": self.display}, check=True)


@contextmanager
def virtual_display(*server_and_flags: str | Path) -> Iterator[str]:
    usual = "Xvfb", "-screen", "0", "{}x{}x24".format(*SIZE)
    command = [*(server_and_flags or usual), "-displayfd", "1", "-noreset"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def try_commands(program: Program) -> None:
    # Two matches with a searching bot go to two other processes.
    hard = ("--seats", "bot:hard,bot:easy", "--target", "1", "--games", "2", "--seed", "1")
    figures = json.loads(program.run("simulate", PURRFECT, *hard, "--json", "--save-dir", "saves"))
    alone = ("--seats", "bot:hard", "--games", "1", "--seed", "1")
    program.run("simulate", NIGHT, *alone, "--save-dir", "saves")
    saves = sorted(f"saves/{file.name}" for file in (program.home / "saves").iterdir())
    program.run("simulate", PURRFECT, "--seats", "bot:easy,bot:easy", "--games", "1", "--little")
    expect(lambda: figures["games"] == 2 and len(saves) == 3, "three simulated matches", 0)
    examples = [shutil.copy(file, program.home) and file.name for file in EXAMPLES.iterdir()]
    expect(lambda: program.run("check", *saves, *examples).count(": a ") == 6, "six good files", 0)
    for save in saves[:2]:
        program.run(
            "render", save, "--at", "3", "--out", "moment.png", "--size", "640x360", "--masks-on"
        )
        expect(
            lambda: min(ImageStat.Stat(Image.open(program.home / "moment.png")).stddev[:3]) > 15,
            "a picture",
            0,
        )


def try_the_benchmark(program: Program) -> None:
    usual, program.environment = program.environment, program.environment | _NO_DISPLAY
    figures = json.loads(program.run("bench", "--only", "wake", "--size", "320x200", "--json"))
    program.environment = usual
    expect(lambda: figures["scenarios"]["wake"]["median_ms"] > 0, "a table that wakes", 0)


def try_a_photo_as_a_board(program: Program) -> None:
    """Stored on its side and with a colour profile, as a phone saves it."""
    photo, exif = Image.new("RGB", (340, 400), (0, 0, 255)), Image.Exif()
    photo.paste((255, 0, 0), (0, 0, 170, 400))
    exif[ExifTags.Base.Orientation] = 6
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo.save(program.home / "photo.jpg", exif=exif, icc_profile=profile)
    rooms = (EXAMPLES / "nine-rooms.tmx").read_text(encoding="utf-8")
    (program.home / "photo.tmx").write_text(rooms.replace("boards/house", "photo.jpg"), "utf-8")
    bots = ("--seats", "bot:easy,bot:easy", "--games", "1", "--seed", "1", "--target", "1")
    program.run("simulate", PURRFECT, *bots, "--board", "photo.tmx", "--save-dir", ".")
    save = next(program.home.glob("*.jsonl")).name
    program.run("render", save, "--at", "0", "--out", "board.png", "--size", "640x360")
    picture = Image.open(program.home / "board.png").convert("RGB")
    (red, _, _), (_, _, blue) = (ImageStat.Stat(picture.crop(box)).median for box in _ON_THE_PHOTO)
    expect(lambda: min(red, blue) > 210, "the photo, upright, on the board", 0)


def try_pictures_on_cards(program: Program) -> None:
    pets = program.home / "pets"
    pets.mkdir()
    Image.new("RGB", (80, 60), (255, 0, 255)).save(pets / "tom.jpg")
    Image.new("RGBA", (80, 60), (0, 0, 255, 250)).save(pets / "sun.png")
    (pets / "pets.toml").write_text(
        'essential = [{id="tom", kind="friend", count=30, picture="tom.jpg"},'
        ' {id="yak", kind="friend", count=9}]\n'
        'snapshot = [{id="noon", needs=["tom"], count=9, picture="sun.png"}]\n'
    )
    bots = ("--seats", "bot:easy,bot:easy", "--games", "1", "--seed", "1", "--target", "1")
    program.run("simulate", PURRFECT, *bots, "--deck", "pets/pets.toml", "--save-dir", "pets")
    save = next(pets.glob("*.jsonl")).relative_to(program.home)
    program.run("render", save, "--at", "0", "--out", "pets.png", "--size", "640x360")
    red, green, blue = np.asarray(Image.open(program.home / "pets.png").convert("RGB")).T
    theirs = (blue > 180) & (green < 70)
    seen = min((theirs & (red > 128)).sum(), (theirs & (red <= 128)).sum())
    expect(lambda: seen > 3000, "a deck's own pictures", 0)


def try_names_in_other_scripts(program: Program, under_wine: bool) -> None:
    """With this machine's fonts they look as this checkout draws them."""
    save, ours, theirs = (program.home / name for name in ("names.jsonl", "ours.png", "names.png"))
    new_match(PURRFECT, ["דנה", "प्रिया", "さくら 🐱"], 1).save(save)
    size = "{}x{}".format(*SIZE)
    render = "render", save.name, "--size", size, "--out", theirs.name
    program.run(*render)
    program.run(*render, fonts=True)
    if not under_wine:
        run_here(["render", str(save), "--size", size, "--out", str(ours)])
        expect(partial(_are_alike, ours, theirs), "names in the system's fonts", 0)


def try_the_languages(program: Program) -> None:
    """With no font on the machine, each looks as this checkout draws it."""
    save, ours, theirs = (program.home / name for name in ("names.jsonl", "ours.png", "names.png"))
    new_match(PURRFECT, 2, 1).save(save)
    for code in ("zh", "hi"):
        flags = "--size", "{}x{}".format(*SIZE), "--language", code
        program.run("render", save.name, *flags, "--out", theirs.name)
        run_here(["render", str(save), *flags, "--out", str(ours)])
        expect(partial(_are_alike, ours, theirs), f"the table in {code}", 0)


def _are_alike(*files: Path) -> bool:
    pictures = (Image.open(file).convert("RGB") for file in files)
    return not sum(ImageChops.difference(*pictures).convert("L").histogram()[40:])


def try_the_voice(program: Program, screen: Screen) -> None:
    """A language is picked with the mouse, and its name reaches the sound device."""
    device, usual, twin = program.home / "sound.raw", program.environment, screen.twin
    settings = program.data / "settings.toml"
    kept = settings.read_bytes()
    settings.write_text("music = 0\neffects = 0\n")
    program.environment = usual | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": device.name}
    twin.stage.go.home()
    with program.window():
        expect(lambda: device.exists() and np.fromfile(device, np.int16).any(), "the voice")
        screen.both_click("language")
        expect(screen.shows_the_twins_picture, "the languages")
        expect(lambda: not np.fromfile(device, np.int16)[-88_200:].any(), "a silence")
        screen.both_click(("language", "hi"))
        expect(lambda: np.fromfile(device, np.int16)[-88_200:].any(), "Hindi's own name")
        expect(lambda: '"hi"' in settings.read_text(), "the choice to be kept")
    program.environment = usual
    settings.write_bytes(kept)
    twin.stage.choose_language("en")


def make_move(screen: Screen, command: Command) -> None:
    twin = screen.twin
    meaning: Hashable = command
    moves = twin.scene.match.moves
    while meaning:
        twin.rest()
        screen.drag(*twin.scene.table.gesture_for(meaning))
        twin.mouse.gesture(meaning)
        payment = isinstance(command, TakeSnapshot) and twin.scene.presenter.payment
        meaning = payment and Give(next(iter(payment.open)))
        if command == MasksOff() and twin.scene.match.moves == moves:
            meaning = command  # the sun has asked once more


def make_moves(program: Program, screen: Screen, game: str, moves: int) -> None:
    expect(lambda: program.moves(game) >= 0, f"a journal of {game}")
    while (match := load_match(program.journal(game) or "")).moves < moves and not match.over:
        scene, before = screen.twin.start(match), match.moves
        if scene.a_person_decides and not scene.presenter.is_waiting():
            expect(screen.shows_the_twins_picture, f"the table of {game} at move {before}")
            make_move(screen, match.legal()[0])
        expect(lambda before=before: program.moves(game) > before, f"move {before + 1} of {game}")  # type: ignore[misc]


def turn_the_board_over(screen: Screen) -> None:
    board = screen.twin.piece("board").place.box
    ends = (board.right - 30, board.y), (board.left + 60, board.y)
    screen.drag(*ends)
    screen.twin.mouse.drag(*ends)
    expect(screen.shows_the_twins_picture, "the board's other side")


def try_the_living_table(program: Program, screen: Screen) -> None:
    """The last move of a match: puppets, the trails of a hint, the book, and the celebration."""
    match = new_match(PURRFECT, 2, 1, target=3)
    while not match.over:
        match.play(ending := match.legal()[0])
    match = match.at(match.moves - 1)
    match.save(program.home / "ending.jsonl")
    scene = screen.twin.start(match)
    with program.window("ending.jsonl"):
        expect(screen.shows_the_twins_picture, "the table before the last move")
        rug = scene.presenter.spread.mats[1 - scene.match.actor].rug
        before = screen.grab(rug)
        expect(lambda: screen.grab(rug) != before, "a live puppet")
        screen.click("hint")
        expect(lambda: screen.count(theme.POINTER) > 200, "the hint's pointers")
        screen.click("rules")
        expect(lambda: screen.count(theme.PARCHMENT) > 20_000, "the rulebook")
        screen.xdotool("key", "Escape")
        make_move(screen, ending)
        screen.twin.until(lambda: screen.twin.has("chart"))
        expect(screen.shows_the_twins_picture, "the celebration")
        screen.both_click("chart")


def try_the_theatre(program: Program, screen: Screen) -> None:
    """A match's last toy, settled by a look and a held breath; the ending; and real masks."""
    match = new_match(NIGHT, 2, 1, short=True)
    while not match.over:
        match.play(match.legal()[0])
    match = match.at(match.moves - 1)
    match.save(program.home / "night.jsonl")
    scene = screen.twin.start(match)
    with program.window("night.jsonl"):
        expect(screen.shows_the_twins_picture, "the thief at the store")
        shelf = ("shelf", *scene.presenter.hunt.to_search()[0])
        screen.click(shelf)
        screen.twin.mouse.tap(shelf)
        screen.twin.until(lambda: screen.twin.top is not scene)
        expect(screen.shows_the_twins_picture, "the ending")
    screen.twin.stage.go.home()
    screen.twin.stage.real_masks_for_now = True
    screen.twin.start(new_match(NIGHT, ["Ann"], 1))
    with program.window("play", NIGHT, "--seats", "Ann", "--seed", "1", "--real-masks"):
        expect(screen.shows_the_twins_picture, "shelves printed for real masks")
    screen.twin.stage.real_masks_for_now = False


def try_the_albums(program: Program, screen: Screen) -> None:
    """A released match fills an album, whose photo is printed and hung."""
    twin, match = screen.twin, finished(PURRFECT, ["Zoë", "bot:easy"], 3, little=True)
    photo = min(find.id for find in finds_of(match, 0))
    shutil.rmtree(program.data)
    match.save(program.data / "matches" / "old.jsonl")
    (zoe,) = json.loads(program.run("album", "--data-dir", "data", "--json"))["players"]
    expect(lambda: zoe["name"] == "Zoë" and photo in zoe["photos"], "Zoë's album", 0)
    twin.stage.go.home()
    shutil.rmtree(twin.stage.folders.matches)
    twin.stage.change(last_players={})
    twin.stage.keeper.family = Family(None)
    keep_match(twin.stage.family, match)
    twin.stage.go.home()
    with program.window():
        expect(screen.shows_the_twins_picture, "the shelf")
        screen.both_click("album")
        screen.both_click(("album", twin.stage.family.members[0].key))
        while not twin.has((PURRFECT, photo)):
            screen.both_click("next")
        side = int(twin.spot((PURRFECT, photo))[0] > twin.top.area.x)
        screen.click(("print", side))
        expect(lambda: list(program.data.glob("prints/*.png")), "a page for printing")
        screen.click((PURRFECT, photo))
        twin.mouse.tap((PURRFECT, photo))
        screen.click(("frame", 0))
        expect(lambda: Family(program.data / "family").frames(), "a photo in a frame")
        twin.mouse.tap(("frame", 0))
        while len(twin.stack.scenes) > 1:
            screen.xdotool("key", "Escape")
            twin.keys.push(pygame.K_ESCAPE)
            expect(screen.shows_the_twins_picture, "the way back to the shelf")
        try_the_gate(program, screen)


def try_the_gate(program: Program, screen: Screen) -> None:
    """Each word is read by comparing it with the twin's picture of every digit."""
    twin = screen.twin

    def unlikeness(place: int, digit: str) -> float:
        twin.stage.gatekeeper.question = digit * 4
        twin.stack.finish_changing()
        box, unit = twin.piece(("word", place)).place.box, twin.app.kit.sprites.unit
        drawn = Image.frombytes("RGB", SIZE, pygame.image.tobytes(twin.picture(), "RGB"))
        left, top, right, bottom = (e * unit for e in (box.left, box.top, box.right, box.bottom))
        word = drawn.crop((left, top, right, bottom))
        return sum(ImageStat.Stat(ImageChops.difference(screen.grab(box), word)).mean)

    for key in ("settings", "grown-ups"):
        screen.both_click(key)
    time.sleep(1)
    digits = [min("0123456789", key=partial(unlikeness, place)) for place in range(4)]
    screen.xdotool("type", "".join(digits))
    for digit in twin.stage.gatekeeper.question:
        twin.mouse.tap(digit)
    expect(screen.shows_the_twins_picture, "the grown-ups' sheet")
    screen.click("last-game")
    kept = program.data / "settings.toml"
    expect(lambda: kept.exists() and '"called"' in kept.read_text(), "the last game, kept")


def try_the_window(program: Program, screen: Screen, moves: int) -> None:
    with program.window() as process:
        expect(screen.shows_the_twins_picture, "the shelf")
        for key in ("about", "licences"):
            screen.click(key)
            screen.twin.mouse.tap(key)
        for key in ("close", "close"):
            screen.click(key)
            screen.twin.mouse.tap(key)
        for game in GAMES:
            screen.twin.stage.go.home()
            screen.both_click(("box", game))
            if game == PURRFECT:
                turn_the_board_over(screen)
            screen.both_click("play")
            screen.click("just-play")
            make_moves(program, screen, game, moves)
            screen.twin.start(load_match(program.journal(game) or ""))
            screen.twin.wait(3)
            if screen.twin.has("pause"):
                screen.both_click("pause")
            screen.click("home")
            time.sleep(1)
        screen.twin.stage.go.home()
        screen.click("quit")
        screen.twin.mouse.tap("quit")
        screen.click("quit")
        expect(lambda: process.poll() == 0, "the game to quit")


def try_bots_resuming_and_replay(program: Program, screen: Screen) -> None:
    shutil.rmtree(program.data / "matches")
    with program.window("play", PURRFECT, "--seats", "bot:hard,Ann", "--seed", "1"):
        expect(lambda: program.moves(PURRFECT) >= 1, "the hard bot's move")
    journal, before = program.journal(PURRFECT), program.moves(PURRFECT)
    assert journal
    with program.window(journal.relative_to(program.home)):
        make_moves(program, screen, PURRFECT, before + 3)
    ended = next((program.home / "saves").glob(f"{NIGHT}*"))
    screen.twin.stage.go.replay(load_match(ended))
    screen.twin.scene.policy.playing = False
    with program.window("replay", ended.relative_to(program.home)):
        expect(screen.shows_the_twins_picture, "the replay")


def try_the_kiosk(program: Program, screen: Screen) -> None:
    """From the show, through an edit of its file and a visit, to the staff's page."""
    twin, file, counts = screen.twin, program.home / "kiosk.toml", program.data / "plays.csv"
    shutil.rmtree(program.data)
    program.data.mkdir()
    (program.data / "plays.toml").write_text("2026-01-05 = 3")
    file.write_text('[hours]\nmonday-sunday = "closed"')
    twin.stage.go = Kiosk(twin.stage, KioskConfig(tuple(GAMES), pin="0451"))
    twin.stage.go.home()
    expect(lambda: not screen.count(theme.BUTTER), "an empty screen")
    with program.window("kiosk", "--config", file.name, "--names", "rulebook") as process:
        expect(counts.exists, "a closed kiosk")
        file.write_text('pin = "0451"\nvolume = "60%"')
        expect(lambda: screen.count(theme.BUTTER) > 9000, "the demo, once the file is edited")
        screen.drag((960, 1070), None)
        expect(screen.shows_the_twins_picture, "a plaything, and then the boxes")
        for key in (Comfort.LARGER_TEXT, ("box", NIGHT)):
            screen.both_click(key)
        screen.click(("people", 3))
        expect(lambda: f",{NIGHT},1,0," in counts.read_text(), "the game to be counted")
        expect(lambda: "2026-01-05,unknown,3" in counts.read_text(), "the old counts", 0)
        screen.xdotool("keydown", "Escape", "sleep", "6", "keyup", "Escape", "type", "0451")
        expect(lambda: screen.count(theme.MINT) > 20_000, "the staff's page")
        process.send_signal(signal.SIGTERM)
        expect(lambda: process.poll() == 0, "SIGTERM to end the kiosk with exit 0", 5)
    # With nobody to read its errors, the program would otherwise wait in a message box.
    failing = [*program.command, "kiosk", "--config", "none.toml", "--data-dir", "failed"]
    with subprocess.Popen(
        failing, env=program.environment, cwd=program.home, stderr=subprocess.DEVNULL
    ) as process:
        try:
            expect(lambda: process.poll() == 1, "a kiosk that cannot run to exit")
        finally:
            process.kill()


def try_the_kiosk_without_a_display(program: Program) -> None:
    with program.window("kiosk") as process:
        expect(lambda: process.poll() == 1, "a kiosk with no display to fail")
        assert process.stdout
        said = process.stdout.read()
        shutil.rmtree(program.data / "logs")
    expect(lambda: b"no display" in said, "a kiosk with no display to say so", 0)


def smoke(
    command: list[str], window: bool, only_play: bool, moves: int, wine: dict[str, str] | None
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "Zoë's 家")
        home.mkdir()
        program = Program(command, home, wine or {"LC_ALL": "C.UTF-8"})
        if not only_play:
            try_commands(program)
            try_the_benchmark(program)
            try_a_photo_as_a_board(program)
            try_pictures_on_cards(program)
            try_names_in_other_scripts(program, bool(wine))
            try_the_languages(program)
        if window and not wine:
            try_the_kiosk_without_a_display(program)
        if window:
            with virtual_display() as display, closing(Driver(Path(scratch, "twin"), SIZE)) as twin:
                program.environment["DISPLAY"], screen = display, Screen(display, twin)
                try_the_window(program, screen, moves)
                if only_play:
                    return
                try_the_living_table(program, screen)
                try_the_voice(program, screen)
                try_the_theatre(program, screen)
                try_bots_resuming_and_replay(program, screen)
                try_the_albums(program, screen)
                if not wine:
                    try_the_kiosk(program, screen)


def main() -> None:
    parser = argparse.ArgumentParser(description="Smoke-test a built or installed program.")
    parser.add_argument("program", type=Path)
    part = parser.add_mutually_exclusive_group()
    part.add_argument(
        "--no-window", action="store_true", help="only the commands that need no display"
    )
    part.add_argument(
        "--only-play", action="store_true", help="only from the shelf into each game and back"
    )
    parser.add_argument("--moves", type=int, default=8, help="how many to make in each game")
    parser.add_argument("--wine", type=Path, metavar="PREFIX", help="run it under Wine")
    arguments = parser.parse_args()
    command, wine = [str(arguments.program.absolute())], None
    if arguments.wine:
        command.insert(0, shutil.which("wine") or "wine")
        wine = {
            "WINEPREFIX": str(arguments.wine.absolute()),
            "WINEDEBUG": "-all",
            "PATH": "/usr/bin",
            "LC_ALL": "C.UTF-8",
        }
        wine["WINEDLLOVERRIDES"] = "mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b"
    try:
        smoke(command, not arguments.no_window, arguments.only_play, arguments.moves, wine)
    except Failure as failure:
        sys.exit(f"The smoke test failed: {failure}")
    print("The smoke test passed.")


if __name__ == "__main__":
    main()
