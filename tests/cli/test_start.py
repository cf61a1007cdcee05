import subprocess
import sys

SHOW_THE_SHELF = """
import sys
from game.app import App, Options
from game.cli.shelf import GAMES, Home

options = Options(size=(640, 360), mute=True, data_dir=sys.argv[1], paints_in_background=False)
app = App(GAMES, options, Home)
app.stage.go.home()
app.frame(0)
print(*sys.modules)
"""


def test_the_shelf_is_drawn_before_numpy_or_any_games_scenes_are_loaded(tmp_path):
    command = [sys.executable, "-c", SHOW_THE_SHELF, tmp_path]
    loaded = subprocess.run(command, capture_output=True, check=True, text=True).stdout.split()
    assert "game.shell.menus.shelf" in loaded
    assert [name for name in loaded if name == "numpy" or ".scene." in name] == []
