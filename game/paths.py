"""Where the game's own files are, and where a player's are kept."""

from pathlib import Path

import fontpkg_nunito
import platformdirs

APP_NAME = "paws-and-masks"
_FONTS = (
    "fontpkg_nunito/files/Nunito[wght].ttf",
    "fontpkg_baloo_2/files/Baloo2[wght].ttf",
    "noto_cjk_sans_jp_bold/NotoSansCJKjp-Bold.otf",
)
_PACKAGE = Path(__file__).resolve().parent


def assets() -> Path:
    return _shipped("assets")


def levels() -> Path:
    return _shipped("levels")


def languages() -> Path:
    return assets() / "languages"


def font_files() -> dict[str, Path]:
    """For Latin and Cyrillic, Devanagari and Chinese, by their places among the libraries."""
    # Not fontpkg.path(): it looks for entry points, which a frozen program lacks.
    libraries = Path(fontpkg_nunito.__file__).parent.parent
    return {name: libraries / name for name in _FONTS}


def missing_files() -> list[str]:
    """What a package lists and lacks. A checkout or an install by pip has no list."""
    listed = _PACKAGE / "files.txt"
    names = listed.read_text(encoding="utf-8").splitlines() if listed.exists() else []
    return [name for name in names if not (_PACKAGE / name).exists()]


def _shipped(folder: str) -> Path:
    """Inside the package when it is installed or frozen, beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


class UserFolders:
    """The platform's places for a player's files, or places under `data_dir`.

    Those that end in `.toml` or `.csv` are files. Whoever writes there creates them.
    """

    def __init__(self, data_dir: Path | str | None = None) -> None:
        if data_dir is None:
            platform = platformdirs.PlatformDirs(APP_NAME, appauthor=False)
            data, config = platform.user_data_path, platform.user_config_path
            logs = platform.user_log_path
        else:
            data = config = Path(data_dir).absolute()
            logs = data / "logs"
        self.data = data
        self.settings = config / "settings.toml"
        self.window = config / "window.toml"
        self.matches = data / "matches"
        self.family = data / "family"
        self.prints = data / "prints"
        self.boards = data / "boards"
        self.languages = data / "languages"
        self.plays = data / "plays"
        self.plays_csv = data / "plays.csv"
        self.old_plays = data / "plays.toml"
        self.logs = logs

    def own(self, kind: str) -> Path:
        """Where a family's own files of a kind, such as `deck`, are kept."""
        return self.data / f"{kind}s"
