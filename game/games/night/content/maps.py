"""What a map of Night Sight holds."""

from game.content.map_plan import BUTTON, ONE, MapPlan, Room

MAPS = MapPlan(
    game="night-sight",
    counts={
        "ground": ONE,
        "store": (3, 3),
        "shelf": (9, 9),
        "ledge": (9, 9),
        "hero": (3, 3),
        "mask": (3, 3),
        "doorstep": (3, 3),
        "pile": ONE,
        "tray": ONE,
        "button": ONE,
        "thief": ONE,
        "rack": ONE,
    },
    room=Room(
        size=(1920, 1080),
        headroom=96,
        least=dict.fromkeys(("shelf", "doorstep", "tray", "rack"), (156.0, 50.0))
        | {"store": (156, 156), "pile": (200, 100), "mask": (90, 50), "ledge": (50, 50)}
        | {"button": BUTTON},
        rivals=(
            ("shelf", "button"),
            ("tray", "button"),
            ("pile", "button"),
            ("store",),
            ("ledge",),
        ),
        rows=("shelf", "tray", "pile"),
    ),
    ours=("street",),
)
