"""The files of one map: the map itself, and whatever it names inside its own folder."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.own_folder import OwnFolder
from game.core.errors import BadFile
from game.files.disk import KB, read_text

MAX_BYTES = 1024 * KB
MAX_ELEMENTS = 20_000
MAX_NESTING = 32
MAX_FILES = 32
_AS_XML = {"map": ".tmx", "tileset": ".tsx", "template": ".tx"}


def is_json_map(text: str) -> bool:
    keys = r'"(compressionlevel|layers|orientation|tiledversion|tilewidth)"\s*:|"type"\s*:\s*"map"'
    return text.startswith("{") and bool(re.search(keys, text))


class MapFolder(OwnFolder):
    def __init__(self, map_file: Path) -> None:
        super().__init__(map_file, "map")
        self.named: list[Path] = []
        self._parsed: dict[Path, Element] = {}
        self._bytes = 0
        self._elements = 0

    def find(self, source: str, place: str, named_by: Path | None = None) -> Path:
        """The file that the map, or one of its templates or tilesets, calls `source`."""
        file = super().find(source, place, named_by)
        if file not in self.named:
            if len(self.named) == MAX_FILES:
                raise BadFile(self.file, place, f"a map names at most {MAX_FILES} files")
            self.named.append(file)
        return file

    def xml(self, file: Path, root_tag: str) -> Element:
        if file not in self._parsed:
            self._parsed[file] = self._parse(file, root_tag)
        if self._parsed[file].tag != root_tag:
            raise BadFile(file, "", f"this is not a Tiled {root_tag}")
        return self._parsed[file]

    def _parse(self, file: Path, root_tag: str) -> Element:
        text = read_text(file, MAX_BYTES)
        self._bytes += len(text)
        if self._bytes > MAX_BYTES:
            cause = f"with its templates and tilesets it is over {MAX_BYTES // KB} KB"
            raise BadFile(self.file, "", cause)
        body = text.lstrip()
        if body.startswith("{"):
            way_out = f"in Tiled, use File > Save As and choose {_AS_XML[root_tag]}"
            if root_tag == "map" and not is_json_map(body):
                raise BadFile(file, "", "this is JSON, and no Tiled map")
            raise BadFile(file, "", f"this is a Tiled {root_tag} saved as JSON; {way_out}")
        blank_lines = text[: len(text) - len(body)].count("\n")
        builder, parser, depth = TreeBuilder(), expat.ParserCreate("utf-8"), 0

        def fault(cause: str) -> BadFile:
            return BadFile(file, f"line {parser.CurrentLineNumber + blank_lines}", cause)

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            self._elements += 1
            if depth > MAX_NESTING:
                raise fault(f"elements nest more than {MAX_NESTING} deep")
            if self._elements > MAX_ELEMENTS:
                raise fault(f"there are more than {MAX_ELEMENTS} elements")
            builder.start(tag.lower(), {key.lower(): value for key, value in attributes.items()})

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(tag.lower())

        def doctype(name: str, system: str | None, public: str | None, declares: int) -> None:
            if declares:
                raise fault("a map cannot declare XML entities")

        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = builder.data
        parser.StartDoctypeDeclHandler = doctype
        try:
            parser.Parse(body.encode(), True)
        except expat.ExpatError as error:
            raise fault(f"this is not valid XML ({expat.ErrorString(error.code)})") from None
        return builder.close()
