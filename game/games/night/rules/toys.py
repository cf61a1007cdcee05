"""What is printed on the tiles."""

Toys = tuple[str, ...]
Position = tuple[int, int]  # a store and one of its shelves

HEROES = ("cat", "owl", "lizard")  # by store
STORES = range(3)
SHELVES = range(3)
TILES_A_DAY = 3

SHELF_TILES: tuple[Toys, ...] = (
    ("football", "teddy-bear", "train"),
    ("elephant", "rocket", "drum"),
    ("piggy-bank", "kite", "robot"),
    ("car", "doll", "trumpet"),
    ("aeroplane", "dinosaur", "bucket"),
    ("sailboat", "crown", "blocks"),
    ("guitar", "rubber-duck", "helicopter"),
    ("rocking-horse", "castle", "skateboard"),
    ("bicycle", "spinning-top", "xylophone"),
)
TOYS: Toys = tuple(toy for tile in SHELF_TILES for toy in tile)
