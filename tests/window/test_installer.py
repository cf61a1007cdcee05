"""The Windows installer's recipe, under Wine, round a stand-in for the game."""

import os
import shutil
import subprocess

import pytest

from scripts.packages import windows
from scripts.packages.contents import write_icon
from scripts.smoke import expect, virtual_display

HAS_TOOLS = all(map(shutil.which, ("wine", "makensis", "Xvfb", "xdotool")))
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not HAS_TOOLS and "CI" not in os.environ, reason="needs Wine and NSIS"),
]
STAND_IN = r"""
Target amd64-unicode
OutFile "{folder}/paws-and-masks.exe"
SilentInstall silent
RequestExecutionLevel user
Section
  FileOpen $0 "C:\running" w
  FileClose $0
  wait:
  Sleep 100
  IfFileExists "C:\running" wait
SectionEnd
"""


def installer_of(version, scratch):
    folder = scratch / version / "game"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal" / f"{version}.dll").touch()
    recipe = STAND_IN.format(folder=folder)
    subprocess.run(["makensis", "-V1", "-"], input=recipe, text=True, check=True)
    write_icon(scratch / "icon.ico", 32)
    return windows.installer(folder, scratch, scratch / version)


def test_the_installer_deletes_nothing_while_the_game_is_open(tmp_path):
    old, new = (installer_of(version, tmp_path) for version in ("old", "new"))
    drive = tmp_path / "wine" / "drive_c"

    def installed():
        return sorted(file.name for file in (drive / "game").rglob("*"))

    with virtual_display() as display:
        environment = windows.wine_environment(tmp_path) | {"DISPLAY": display}
        environment["WINEDLLOVERRIDES"] = "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d"

        def wine(*command):
            return subprocess.Popen(["wine", *command], env=environment)

        def xdotool(*steps):
            return subprocess.run(["xdotool", *steps], env=environment, capture_output=True).stdout

        def windows_named(name):
            return len(xdotool("search", "--onlyvisible", "--name", name).split())

        try:
            assert wine(old, "/S", r"/D=C:\game").wait(240) == 0
            before = installed()
            game = wine(r"C:\game\paws-and-masks.exe")
            expect((drive / "running").exists, "the stand-in to run")
            assert wine(new, "/S", r"/D=C:\game").wait(60) == 2
            assert wine(r"C:\game\uninstall.exe", "/S", r"_?=C:\game").wait(60) == 2
            assert installed() == before and "old.dll" in before

            wine(new, r"/D=C:\game")
            expect(lambda: windows_named("Setup"), "the installer")
            xdotool("sleep", "1", "mousemove", "640", "360", "key", "Return")
            expect(lambda: windows_named("Setup") == 2, "the request to close the game")
            assert set(before) <= set(installed())
            (drive / "running").unlink()
            game.wait(60)
            xdotool("sleep", "1", "key", "Return")
            after = sorted(name.replace("old", "new") for name in before)
            expect(lambda: installed() == after, "the new version alone")
        finally:
            subprocess.run(["wine", "wineboot", "--kill"], env=environment)
