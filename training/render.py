"""Cells that are made up: drawn at twice the size of a patch, and then spoilt as a camera would."""

import math
from random import Random

import cv2
import numpy as np
from cells import EMPTY, MARGIN, MARKS, SIDE, SYMBOLS, Image, Label
from glyphs import Fonts, glyph
from numpy.typing import NDArray
from pen import written

CANVAS = 2 * SIDE
CELL = CANVAS / (1 + 2 * MARGIN)
Y, X = (np.mgrid[:CANVAS, :CANVAS].astype(np.float32) + 0.5) / CELL - MARGIN
"""Where each pixel is. The cell reaches from 0 to 1."""
DIGITS = "123456789"
Point = tuple[float, float]


class Cell:
    """One cell while it is drawn. `darkness` is 0 on bare paper and 1 under full ink."""

    def __init__(self, random: Random, fonts: Fonts) -> None:
        self.random, self.fonts = random, fonts
        self.darkness: Image = np.zeros((CANVAS, CANVAS), np.float32)
        self.label = Label()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def lay(self, mask: Image, strength: float) -> None:
        self.darkness += (1 - self.darkness) * mask * strength

    def placed(self, mask: Image, centre: Point, height: float, tilt: float = 0.03) -> Image:
        high, wide = mask.shape
        scale = height * CELL / high
        across = min(scale * self.random.uniform(0.85, 1.15), 0.85 * CELL / wide)
        size = (max(2, round(wide * across)), max(2, round(high * scale)))
        small = cv2.resize(mask, size, interpolation=cv2.INTER_AREA)
        middle = (size[0] / 2, size[1] / 2)
        move = cv2.getRotationMatrix2D(middle, math.degrees(self.random.gauss(0, tilt)), 1)
        move[:, 2] += (np.array(centre) + MARGIN) * CELL - middle
        moved: Image = cv2.warpAffine(small, move, (CANVAS, CANVAS))
        return moved

    def near_centre(self, spread: float) -> Point:
        return self.random.gauss(0.5, spread), self.random.gauss(0.5, spread)

    def stroke(self, points: list[Point], width: float, strength: float) -> None:
        mask = np.zeros((CANVAS, CANVAS), np.uint8)
        path = ((np.array(points) + MARGIN) * CELL * 8).astype(np.int32)
        cv2.polylines(mask, [path], False, 255, max(1, round(width * CELL)), cv2.LINE_AA, 3)
        self.lay(mask.astype(np.float32) / 255, strength)

    def disc(self, centre: Point, radius: float) -> Image:
        inside: Image = ((radius - np.hypot(X - centre[0], Y - centre[1])) * CELL).clip(0, 1)
        return inside

    def walls(self) -> None:
        """The lines round the cell, and neighbours of another shade. Clues outside have one."""
        uniform = self.random.uniform
        thin, astray = uniform(0.1, 1), self.random.choice([0.01, 0.02, 0.05])
        sides = [(X, Y), (1 - X, Y), (Y, X), (1 - Y, X)]
        for depth, along in self.random.sample(sides, 1 if self.chance(0.1) else 4):
            depth = depth + self.random.gauss(0, astray) + self.random.gauss(0, astray) * along
            is_thick = self.chance(0.35)
            reach = uniform(0.015, 0.075) if is_thick else uniform(0.003, 0.02)
            if self.chance(0.15):
                self.lay((depth < 0).astype(np.float32), uniform(-0.5, 0.8))
            line = ((reach - abs(depth)) * CELL + 0.5).clip(0, 1)
            self.lay(line, uniform(thin, 1) if is_thick else thin)

    def highlight(self) -> None:
        """What an app puts round the cell that is picked, or a solver round a number."""
        uniform = self.random.uniform
        radius, strength = uniform(0.38, 0.48), uniform(0.1, 0.9)
        if self.chance(0.5):
            depth = np.maximum(abs(X - 0.5), abs(Y - 0.5))
            self.lay(((depth > radius) & (depth < 0.5)).astype(np.float32), strength)
        elif self.chance(0.5):
            self.lay(self.disc((0.5, 0.5), radius), strength / 2.5)
        else:
            self.lay(self.disc((0.5, 0.5), radius) - self.disc((0.5, 0.5), radius - 0.04), strength)

    def printed_number(self) -> None:
        random, tens = self.random, 0
        symbol = random.choice("0ABCDEFG" if self.chance(0.13) else DIGITS)
        height = random.triangular(0.3, 0.85, 0.55)
        if self.chance(0.14):
            tens, symbol = random.choice([1, 1, 1, 2]), random.choice("0" + DIGITS)
            height = random.uniform(0.3, 0.62)
        mask = glyph(self.fonts.pick(random), f"{tens or ''}{symbol}")
        centre = self.near_centre(random.choice([0.025, 0.04, 0.07]))
        self.lay(self.placed(mask, centre, height), random.triangular(0.2, 1, 1))
        self.label = Label(SYMBOLS.index(symbol), tens, by_hand=0, upright=1)

    def by_hand(self, digit: str) -> Image:
        if self.chance(0.1):
            return glyph(self.fonts.pick(self.random, by_hand=True), digit)
        return written(self.random, digit)

    def written_digit(self) -> None:
        digit, height = self.random.choice(DIGITS), self.random.triangular(0.3, 0.92, 0.56)
        mask = self.placed(self.by_hand(digit), self.near_centre(0.07), height, tilt=0.13)
        if self.chance(0.5):
            mask *= (self.waves(0.4) + 0.8).clip(0.2, 1)
        self.lay(mask, self.random.triangular(0.2, 1, 1))
        self.label = Label(int(digit), tens=0, by_hand=1, upright=1)

    def pencil_marks(self, most: int) -> None:
        random, by_hand = self.random, self.chance(0.4)
        font, strength = self.fonts.pick(random), random.uniform(0.25, 1)
        digits = sorted(random.sample(DIGITS, min(most, random.choice([1, 2, 2, 3, 3, 4, 5, 7]))))
        height, pitch = random.uniform(0.14, 0.32 if by_hand else 0.26), random.uniform(0.26, 0.33)
        in_slots, row = self.chance(0.6) and most > 3, random.uniform(0.17, 0.25)
        if most > 3 and len(digits) > 1 and self.chance(0.3):
            row = random.choice([0.5, 0.8])
        for index, digit in enumerate(digits):
            down, right = divmod(int(digit) - 1, 3)
            centre = (0.5 + (right - 1) * pitch, 0.5 + (down - 1) * pitch)
            if not in_slots:
                centre = (0.2 + index % 4 * 0.2, row + index // 4 * 0.3)
            mask = self.by_hand(digit) if by_hand else glyph(font, digit)
            self.lay(self.placed(mask, centre, height), strength)

    def ghost(self) -> None:
        """A digit that shows through from the back of the page, or one that was rubbed out."""
        random, digit = self.random, self.random.choice(DIGITS)
        if self.chance(0.7):
            mask, strength = glyph(self.fonts.pick(random), digit)[:, ::-1], random.uniform(0, 0.16)
        else:
            mask, strength = self.by_hand(digit), random.uniform(0, 0.07)
        mask = self.placed(mask.copy(), self.near_centre(0.17), random.uniform(0.4, 0.8))
        self.lay(cv2.GaussianBlur(mask, (0, 0), random.uniform(0.5, 2)), strength)

    def clutter(self) -> None:
        """Specks, a fold, or words beside the grid."""
        random = self.random
        if self.chance(0.4):
            self.lay(self.disc(self.near_centre(0.3), random.uniform(0.01, 0.06)), random.random())
        elif self.chance(0.5) or self.label.symbol != EMPTY:
            x, y = self.near_centre(0.25)
            ends = [(x, -0.1), (y, 1.1)] if self.chance(0.5) else [(-0.1, x), (1.1, y)]
            self.stroke(ends, random.uniform(0.02, 0.1), random.uniform(-0.12, 0.12))
        else:
            word = random.choice(["udo", "Eas", "ard", "ffic", "zle", "No.", "ku", "ent", "um"])
            mask = glyph(self.fonts.pick(random), word)
            self.lay(self.placed(mask, self.near_centre(0.2), random.uniform(0.2, 0.6)), 1)

    def cage(self) -> None:
        random = self.random
        inset, period = random.uniform(0.07, 0.14), random.uniform(0.07, 0.18)
        sides = [(X, Y), (1 - X, Y), (Y, X), (1 - Y, X)]
        strength = random.uniform(0.4, 1)
        for depth, along in random.sample(sides, random.randint(2, 4)):
            dashes = (along % period < 0.6 * period) & (abs(along - 0.5) < 0.5 - inset)
            self.lay((1 - abs(depth - inset) * CELL).clip(0, 1) * dashes, strength)
        if self.chance(0.4):
            self.corner_sum(str(random.randint(3, 35)))

    def corner_sum(self, text: str) -> None:
        height, mask = self.random.uniform(0.14, 0.24), glyph(self.fonts.pick(self.random), text)
        self.lay(self.placed(mask, (0.1 + 0.35 * height * len(text), 0.2), height), 1)

    def line(self) -> None:
        """A thermometer, an arrow or another line, on its way from cell to cell."""
        random = self.random
        ways = [(0.5 + x, 0.5 + y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        first, last = random.sample(ways, 2)
        path = [first, (0.5, 0.5)] + [last] * self.chance(0.7)
        before = self.darkness.copy()
        width, strength = random.uniform(0.04, 0.33), random.uniform(0.17, 0.55)
        self.stroke(path, width, strength)
        if len(path) == 2 and self.chance(0.6):
            bulb = self.disc((0.5, 0.5), random.uniform(0.3, 0.42))
            self.darkness = np.maximum(self.darkness, np.maximum(before, bulb * strength))

    def between_cells(self) -> None:
        """A dot, or a sign."""
        random = self.random
        for at in random.sample([(0.0, 0.5), (1.0, 0.5), (0.5, 0.0), (0.5, 1.0)], 2):
            radius = random.uniform(0.1, 0.17)
            self.darkness *= 1 - self.disc(at, radius)
            if self.chance(0.7):
                self.lay(self.disc(at, radius) - self.disc(at, radius - 0.03) * self.chance(0.5), 1)
            else:
                sign = glyph(self.fonts.pick(random), random.choice("XV<>"))
                self.lay(self.placed(sign, at, 2 * radius), 1)
            if self.chance(0.6):
                break

    def waves(self, height: float) -> Image:
        knots = [[self.random.gauss(0, height) for _ in range(4)] for _ in range(4)]
        smooth: Image = cv2.resize(np.array(knots, np.float32), (CANVAS, CANVAS))
        return smooth

    def draw(self) -> None:
        random = self.random
        self.walls()
        has_variant = self.chance(0.1)
        if has_variant:
            random.choice([self.cage, self.cage, self.line, self.line, self.between_cells])()
        elif self.chance(0.06):
            self.highlight()
        if self.chance(0.25):
            self.ghost()
        content = random.random() * (2 if has_variant else 1)
        if content < 0.32:
            self.printed_number()
        elif content < 0.77:
            self.written_digit()
        elif content < 0.87:
            self.pencil_marks(most=9)
            self.label = Label(MARKS)
        if content < 0.77 and self.chance(0.06):
            self.pencil_marks(most=2)
        if self.chance(0.15):
            self.clutter()
        self.label.variant = int(has_variant)

    def photographed(self, noise: np.random.Generator) -> NDArray[np.uint8]:
        uniform, is_screen = self.random.uniform, self.chance(0.25)
        ground = uniform(130 if is_screen else 70, 255)
        ink = ground * uniform(0, 0.3 if is_screen else 0.6)
        if self.chance(0.3 if is_screen else 0.02):
            ground, ink = uniform(0, 130), uniform(200, 255)
        grey = (ground + (ink - ground) * self.darkness).astype(np.float32)
        size = round(self.random.triangular(16, 85, 45))
        if not is_screen:
            grey *= 1 + self.waves(uniform(0, 0.04))
            if self.chance(0.1):
                angle, (x, y) = uniform(0, math.tau), self.near_centre(0.3)
                depth = (X - x) * math.cos(angle) + (Y - y) * math.sin(angle)
                grey *= 1 - uniform(0.1, 0.5) * (depth * uniform(1, 8)).clip(0, 1)
            blur = uniform(0.3, 2.6 if self.chance(0.35) else 1.3)
            grey = cv2.GaussianBlur(grey, (0, 0), blur, sigmaY=blur * uniform(0.6, 1.3))
        grey = cv2.resize(grey, (min(size, CANVAS),) * 2, interpolation=cv2.INTER_AREA)
        if not is_screen:
            grey += noise.standard_normal(grey.shape, np.float32) * uniform(0, 2.5) ** 2
            if self.chance(0.3):
                grey += (grey - cv2.GaussianBlur(grey, (0, 0), 1.2)) * uniform(0, 1.2)
        stored = grey.clip(0, 255).astype(np.uint8)
        if self.chance(0.5):
            quality = [cv2.IMWRITE_JPEG_QUALITY, self.random.randint(35, 95)]
            stored = cv2.imdecode(cv2.imencode(".jpg", stored, quality)[1], cv2.IMREAD_GRAYSCALE)
        method = cv2.INTER_AREA if size > SIDE else cv2.INTER_LINEAR
        patch: NDArray[np.uint8] = cv2.resize(stored, (SIDE, SIDE), interpolation=method)
        return patch


def rendered(fonts: Fonts, count: int, seed: int) -> list[tuple[NDArray[np.uint8], Label]]:
    random, noise, made = Random(seed), np.random.default_rng(seed), []
    for _ in range(count):
        cell = Cell(random, fonts)
        cell.draw()
        made.append((cell.photographed(noise), cell.label))
    return made
