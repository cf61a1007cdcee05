# PyInstaller's recipe for all three systems. Run it through scripts/package.py, which first
# writes the icons, the licences and the list of files into the folder named by PACKAGE_SCRATCH.
import os
import re
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from game import __version__
from scripts.packages.contents import shipped_files, shipped_fonts

NAME = "paws-and-masks"
SCRATCH = Path(os.environ["PACKAGE_SCRATCH"])
UNUSED_MODULES = """
    _hashlib _pydecimal _ssl asyncio bz2 curses doctest email.mime ftplib http lzma
    numpy.f2py numpy.fft numpy.ma numpy.polynomial numpy.random numpy.testing
    PIL._avif PIL._imagingft PIL._imagingtk PIL.AvifImagePlugin PIL.ImageQt PIL.ImageTk
    pdb pkg_resources pydoc pygame.camera pygame.docs pygame.examples pygame.midi
    pygame.tests readline setuptools sqlite3 ssl tkinter unittest xmlrpc yaml
""".split()
# tomli's compiled code is in a module whose name changes with each release.
TOMLI_CORE = [each.name.partition(".")[0] for each in metadata.files("tomli") if "__mypyc" in each.name]
# Every Linux desktop has these, and its own must be the ones that meet its drivers.
SYSTEM_LIBRARIES = re.compile(r"^lib(stdc\+\+|gcc_s|X\w*|xcb|z)\.so")

datas = [(str(file), str(Path("game", name).parent)) for name, file in shipped_files().items()]
datas += [
    (str(SCRATCH / "licences.txt"), "game/assets"),
    (str(SCRATCH / "files.txt"), "game"),
    *((str(file), str(Path(name).parent)) for name, file in shipped_fonts(SCRATCH).items()),
]
analysis = Analysis(
    [str(ROOT / "build" / "launch.py")],
    pathex=[str(ROOT)],
    datas=datas,
    hiddenimports=collect_submodules("game") + TOMLI_CORE,
    excludes=UNUSED_MODULES,
)
analysis.binaries = [each for each in analysis.binaries if not SYSTEM_LIBRARIES.match(each[0])]
analysis.datas = [each for each in analysis.datas if not each[0].endswith("freesansbold.ttf")]
archive = PYZ(analysis.pure)


def program(name, console):
    windows = {
        "icon": str(SCRATCH / "icon.ico"),
        "version": str(SCRATCH / "version.txt"),
        "manifest": str(ROOT / "build" / "windows" / "manifest.xml"),
    }
    extras = windows if sys.platform == "win32" else {}
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, **extras)


programs = [program(NAME, console=sys.platform == "linux")]
if sys.platform == "win32":
    # A windowed program has no standard output.
    programs.append(program(f"{NAME}-console", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Paws & Masks.app",
        icon=str(SCRATCH / "icon.icns"),
        version=__version__,
        bundle_identifier="games.paws-and-masks",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.kids-games",
        },
    )
