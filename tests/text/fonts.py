"""Names in many scripts, with the fonts that .ci/run installs for them."""

import os

import pygame
import pytest

# Each with a font's family, and its script as HarfBuzz calls it.
NAMES = {
    "נועה": ("notosanshebrew", "Hebr"),
    "דנה": ("notosanshebrew", "Hebr"),
    "ليلى": ("notosansarabic", "Arab"),
    "小明": ("notosanscjkjp", "Hani"),
    "さくら": ("notosanscjkjp", "Hira"),
    "प्रिया": ("notosansdevanagari", "Deva"),
    "น้ำฝน": ("notosansthai", "Thai"),
    "அருண்": ("notosanstamil", "Taml"),
    "민준": ("notosanscjkjp", "Hang"),
}
EVERY_NAME = [*NAMES, "Zoë", "Nguyễn", "Ann 🐱", "Яна {0} <b>", "محمد علي 2", "דנה (7)", "Ɓala"]
FAMILIES = {family for family, _ in NAMES.values()} | {"notocoloremoji"}
needs_fonts = pytest.mark.skipif(
    not set(pygame.font.get_fonts()) >= FAMILIES and "CI" not in os.environ,
    reason="needs the fonts in .ci/run",
)
