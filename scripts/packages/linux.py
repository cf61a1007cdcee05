"""The archive and the .deb."""

import gzip
import platform
import re
import shutil
import subprocess
import tarfile
from email.utils import formatdate
from pathlib import Path

from game import __version__
from scripts.packages.contents import NAME, filled_in, write_icon

_ICON_SIDES = (48, 128, 256, 512)
_RECIPES = {
    f"usr/share/applications/{NAME}.desktop": f"{NAME}.desktop",
    f"usr/lib/systemd/user/{NAME}-kiosk.service": f"{NAME}-kiosk.service",
    f"usr/share/lintian/overrides/{NAME}": "lintian-overrides",
    f"usr/share/doc/{NAME}/copyright": "copyright",
    f"usr/share/doc/{NAME}/changelog.gz": "changelog",
    f"usr/share/man/man6/{NAME}.6.gz": f"{NAME}.6",
    "DEBIAN/control": "control",
}


def strip_python(folder: Path) -> None:
    """Only Python's own files: stripping can break the patched libraries of a wheel."""
    patterns = ("libpython*.so*", "lib-dynload/*.so")
    if files := [file for pattern in patterns for file in folder.rglob(pattern)]:
        _output("strip", "--strip-unneeded", *files)


def archive(folder: Path) -> Path:
    path = folder.with_name(f"{NAME}-{__version__}-linux-{platform.machine()}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=_ownerless)
    return path


def deb(folder: Path, scratch: Path) -> Path:
    root = scratch / "deb"
    shutil.rmtree(root, ignore_errors=True)
    program = shutil.copytree(folder, root / "usr" / "lib" / NAME, symlinks=True) / NAME
    (root / "usr" / "games").mkdir()
    (root / "usr" / "games" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    for side in _ICON_SIDES:
        write_icon(root / f"usr/share/icons/hicolor/{side}x{side}/apps/{NAME}.png", side)
    architecture = _output("dpkg", "--print-architecture").strip()
    kilobytes = sum(file.lstat().st_size for file in root.rglob("*")) // 1024
    values = {"architecture": architecture, "glibc": oldest_glibc(folder), "kilobytes": kilobytes}
    for name, recipe in _RECIPES.items():
        text = filled_in(f"linux/{recipe}", date=formatdate(localtime=True), **values).encode()
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(gzip.compress(text, mtime=0) if name.endswith(".gz") else text)
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)
    path = folder.with_name(f"{NAME}_{__version__}_{architecture}.deb")
    # The quickest level, since the pictures and the speech are compressed already.
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "-z0", "--build", root, path)
    return path


def oldest_glibc(folder: Path) -> str:
    """The newest version that any of the package's symbols asks for."""
    named = (file for pattern in ("*.so", "*.so.*") for file in folder.rglob(pattern))
    libraries = [file for file in named if not file.is_symlink()]
    symbols = _output("objdump", "-p", folder / NAME, *libraries)
    versions = {tuple(map(int, found)) for found in re.findall(r"GLIBC_(\d+)\.(\d+)", symbols)}
    return ".".join(map(str, max(versions)))


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
