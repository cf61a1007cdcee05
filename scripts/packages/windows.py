"""The portable zip and the installer, and a Windows Python under Wine to build them on Linux."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from game import __version__
from scripts.packages.contents import NAME, ROOT

# pip leaves out what PyInstaller needs only on Windows, when it runs elsewhere.
_BUILD_TOOLS = ("pyinstaller>=6,<7", "pefile", "pywin32-ctypes")


def archive(folder: Path, dist: Path) -> Path:
    return Path(
        shutil.make_archive(
            str(dist / f"{NAME}-{__version__}-windows"), "zip", folder.parent, folder.name
        )
    )


def installer(folder: Path, scratch: Path, dist: Path) -> Path:
    path = dist / f"{NAME}-{__version__}-setup.exe"
    values = {
        "VERSION": __version__,
        "FOLDER": folder,
        "ICON": scratch / "icon.ico",
        "OUTPUT": path,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    # Debian's NSIS can make a 64-bit installer, which is all that 64-bit Wine can run.
    defines += [] if sys.platform == "win32" else ["-DAMD64"]
    subprocess.run(["makensis", "-V2", *defines, ROOT / "build/windows/installer.nsi"], check=True)
    return path


def wine_environment(scratch: Path) -> dict[str, str]:
    python = scratch / "python"
    return os.environ | {
        "WINEPREFIX": str(scratch / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b",
        "WINEPATH": f"Z:{python};Z:{python / 'Library' / 'bin'}".replace("/", "\\"),
    }


def freeze_under_wine(scratch: Path, dist: Path) -> None:
    """Runs scripts/package.py again, in a Windows Python. Needs micromamba and 64-bit Wine."""
    python = scratch / "python"
    if not (scratch / "ready").exists():
        _install_windows_python(python)
        _wine(scratch, "winecfg", "-v", "win10")
        # NumPy needs functions that Wine's own C runtime lacks.
        shutil.copy(python / "ucrtbase.dll", scratch / "wine/drive_c/windows/system32")
        (scratch / "ready").touch()
    _wine(
        scratch,
        python / "python.exe",
        f"Z:{ROOT}/scripts/package.py",
        "--folder-only",
        "--dist",
        f"Z:{dist}",
    )


def _install_windows_python(python: Path) -> None:
    conda = [
        "micromamba",
        "create",
        "-qy",
        "--platform",
        "win-64",
        "-c",
        "conda-forge",
        "python=3.11",
    ]
    subprocess.run([*conda, "-p", str(python)], check=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pip = [sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--only-binary=:all:"]
    pip += [
        "--platform",
        "win_amd64",
        "--python-version",
        "3.11",
        "--target",
        str(python / "Lib/site-packages"),
    ]
    subprocess.run([*pip, *project["dependencies"], *_BUILD_TOOLS], check=True)


def _wine(scratch: Path, *command: str | Path) -> None:
    # Under Wine, Python starts only if its standard streams are pipes.
    done = subprocess.run(
        ["wine", *command], env=wine_environment(scratch), input=b"", capture_output=True
    )
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")
        sys.exit(f"wine {command[0]} failed:\n{said[-4000:]}")
