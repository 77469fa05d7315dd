"""Symbols from fonts. A glyph is a mask from 0 to 1, cut to its ink."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from cells import Image
from PIL import Image as Picture
from PIL import ImageDraw, ImageFont

# Debian's packages, without `fonts-`. Those that are named twice look like newspapers and apps.
PRINTED = """b612 cabin cantarell clear-sans comfortaa crosextra-caladea crosextra-carlito
    dejavu-core firacode inter karla lato league-spartan liberation2 liberation2 liberation2 manrope
    open-sans open-sans oxygen paratype play quicksand roboto-slab roboto-unhinted roboto-unhinted
    sil-andika sil-charis texgyre texgyre texgyre texgyre vollkorn comic-neue"""
HAND_LIKE = "breip bwht dancingscript humor-sans kaushanscript klee kristi yusei-magic"
UNLIKE_PUZZLES = ("italic", "oblique", "hairline", "thin", "extralight", "chorus")


class Fonts:
    """The fonts in a folder that holds each package, unpacked under its own name."""

    def __init__(self, folder: Path) -> None:
        def files(package: str) -> list[Path]:
            found = sorted((folder / f"fonts-{package}").rglob("*.[ot]tf"))
            upright = [it for it in found if not any(w in it.name.lower() for w in UNLIKE_PUZZLES)]
            assert upright, f"fonts-{package} is not in {folder}"
            return upright

        self.printed = [files(package) for package in PRINTED.split()]
        self.hand_like = [files(package) for package in HAND_LIKE.split()]

    def pick(self, random: Random, by_hand: bool = False) -> Path:
        return random.choice(random.choice(self.hand_like if by_hand else self.printed))


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, 56)


@cache
def glyph(path: Path, text: str) -> Image:
    picture = Picture.new("L", (64 * len(text) + 32, 128))
    ImageDraw.Draw(picture).text((16, 16), text, 255, _font(path))
    mask: Image = np.asarray(picture.crop(picture.getbbox()), np.float32) / 255
    return mask
