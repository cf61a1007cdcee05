"""The game as people get it, in a real window: installed by pip, and as a package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
HAS_X = shutil.which("Xvfb") and shutil.which("xdotool")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not HAS_X and "CI" not in os.environ, reason="needs Xvfb and xdotool"),
]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def smoke(program, *flags):
    return sys.executable, ROOT / "scripts" / "smoke.py", program, *flags


def install(source, folder):
    succeed(sys.executable, "-m", "venv", "--without-pip", folder)
    succeed(sys.executable, "-m", "pip", "--python", folder, "install", "--no-compile", source)
    return folder / "bin" / "paws-and-masks"


def test_installed_from_a_wheel_it_plays_under_xvfb(tmp_path):
    succeed(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
    program = install(next(tmp_path.glob("*.whl")), tmp_path / "venv")
    assert "passed" in succeed(*smoke(program, "--only-play", "--moves", "3"))


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_installed_from_a_git_url_it_finds_its_assets_and_levels(tmp_path):
    program = install(f"git+{ROOT.as_uri()}", tmp_path / "venv")
    assert "passed" in succeed(*smoke(program, "--no-window"))


def test_the_package_plays_from_a_strange_place_and_fails_without_an_asset(tmp_path):
    succeed(sys.executable, ROOT / "scripts" / "package.py", "--dist", tmp_path / "dist")
    assert all(file.stat().st_size < 100e6 for file in (tmp_path / "dist").glob("paws*.*"))
    shutil.unpack_archive(next((tmp_path / "dist").glob("*.tar.gz")), tmp_path / "Игры и 猫")
    folder = tmp_path / "Игры и 猫" / "paws-and-masks"
    succeed("chmod", "-R", "a-w", folder)
    before = {file: file.lstat().st_mtime_ns for file in folder.rglob("*")}
    assert "passed" in succeed(*smoke(folder / "paws-and-masks"))
    assert {file: file.lstat().st_mtime_ns for file in folder.rglob("*")} == before
    succeed("chmod", "-R", "u+w", folder)
    next(folder.rglob("toys/kite.webp")).unlink()
    broken = run(*smoke(folder / "paws-and-masks"))
    assert broken.returncode == 1 and "toys/kite.webp is missing" in broken.stderr
