"""Lists the family's players and their albums."""

import json
import sys
import unicodedata
from argparse import Namespace

from game.games import GAMES
from game.host.albums import gather
from game.paths import APP_NAME, UserFolders
from game.storage.family import Family
from game.storage.settings import SettingsStore
from game.text.words import load_words


def run(arguments: Namespace) -> int:
    folders = UserFolders(arguments.data_dir)
    family, store = Family(folders.family), SettingsStore(folders.settings, GAMES)
    gather(family, GAMES, folders.matches, store.current)
    for damage in filter(None, (store.damage, *family.damage)):
        print(f"{APP_NAME}: set aside: {damage}", file=sys.stderr)
    kinds = {name: game.keepsakes.kind for name, game in GAMES.items() if game.keepsakes}
    players, lines = [], []
    for member in family.members:
        album, name = family.album(member), member.name or load_words().name(member.portrait)
        finds = {kind: sorted(album.of(game)) for game, kind in kinds.items()}
        players.append({"name": name, "matches": album.matches, **finds})
        lines.append(
            f"{_printable(name)}: {album.matches} {'match' if album.matches == 1 else 'matches'}"
        )
        lines += [f"  {kind}: {_printable(', '.join(ids))}" for kind, ids in finds.items() if ids]
    text = "\n".join(lines) or "There are no players yet."
    print(json.dumps({"players": players}) if arguments.json else text)
    return 0


def _printable(text: str) -> str:
    """A name must not move the terminal's cursor."""
    return "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)
