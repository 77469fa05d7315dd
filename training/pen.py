"""Digits as a pen would write them."""

from itertools import pairwise
from random import Random

import cv2
import numpy as np
from cells import Image

# The usual ways to write each digit. A point is its x and y from 0 to 9, with y downward. The pen
# curves through the points, turns sharply at a semicolon, and is lifted at a bar.
WAYS = {
    "0": ["50 12 06 39 77 92 60 30", "60 22 07 39 86 81 40 22", "40 14 18 59 95 71 51"],
    "1": [
        "50 59", "50 54 59", "60 55 49", "23 60;60 59", "06 43 70;70 65 69", "14 60;60 69",
        "22 50;50 59|19 99",
    ],
    "2": [
        "12 40 71 73 46 09;09 99", "12 40 71 74 48 19 07 26 58 99", "11 50 81 55 18 49 98",
        "23 21 50 82 56 08;08 48 97", "10 80;80 19;19 99", "21 50 72 67 29 08 16 56 97",
        "20 50 63 37 19;19 58 98", "32 60 82 66 29 08 26 57 89", "21 50 63 47 19 08 37 77 96",
    ],
    "3": [
        "11 40 71 63 34;34 75 87 59 18", "10 80;80 34;34 74 87 59 08", "20 60 72 44;44 85 77 39 07",
        "21 50 71 54 44 75 77 49 19", "12 40 61 43 24;24 64 96 78 39 18",
        "30 70 72 44;44 65 57 29 08", "11 50 82 54 35;35 65 77 59 29",
    ],
    "4": [
        "30 15;15 95|70 69", "60 06;06 96|60 69", "20 13 15 45 84|80 75 69", "50 16;16 96|64 59",
        "10 14 35 74;74 70;70 79", "40 23 06 46 95|81 75 69", "11 05;05 54 94|80 79",
        "41 14 15 45 74|90 64 39", "21 13 25 55 73;73 80;80 75 69", "50 23 05 35 84|81 55 49",
    ],
    "5": [
        "80 20;20 14;14 53 85 78 49 08", "30 24;24 64 87 59 18|30 90", "90 41 23 55 77 49 08",
        "31 24 55 67 39 07|31 60 90", "40 24 44 66 58 29 07|42 91", "90 31;31 25;25 55 67 49 18",
        "90 61 32;32 24 45 57 39 07", "41 23 34 56 48 19 08|41 70 90", "80 30 13 34 75 88 49 17",
    ],
    "6": [
        "70 32 16 39 78 76 45 17", "50 23 17 49 87 75 46 49", "81 50 14 18 59 87 64 25",
        "60 24 18 49 77 56 28", "30 13 17 49 88 95 65 47 59", "60 32 15 18 49 88 86 56 38",
        "40 13 07 39 78 95 74 56 58",
    ],
    "7": [
        "00 90;90 39", "00 90;90 49|25 85", "13 10;10 80;80 65 49", "01 41 80;80 64 59|35 95",
        "12 21 60 81 65 49", "01 40 80;80 74 59", "04 11;11 50 81;81 75 69",
    ],
    "8": [
        "71 40 12 44 77 49 17 44 81", "81 50 21 33 66 68 39 17 45 91",
        "50 22 54 82 50|54 17 59 87 54", "60 21 34 67 49 27 54 82 60",
        "50 11 24 56 68 49 28 45 72 90", "70 31 33 55 58 29 17 45 82 70",
        "82 50 21 34 56 48 29 27 55 82", "61 30 12 45 87 69 38 45 71 60",
        "40 22 44 56 39 18 35 63 80",
    ],
    "9": [
        "81 50 12 24 64 81;81 75 69", "81 40 12 35 74 81;81 86 69 18", "71 40 13 25 54 71;71 59",
        "74 35 12 40 81 85 58 29", "70 31 13 44 81;81 55 29", "60 21 04 35 73 71;71 76 89",
        "71 40 12 34 72;72 76 59 28", "80 41 14 35 73 81;81 65 49", "72 50 21 13 44 73;73 76 79",
    ],
}  # fmt: skip
HEIGHT = 48


def _curve(points: Image) -> Image:
    """A Catmull-Rom spline through the points."""
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    t = np.linspace(0, 1, 6)[:, None]
    pieces = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for (a, b), (c, d) in zip(pairwise(padded), pairwise(padded[2:]), strict=False)
    ]
    return np.vstack(pieces)


def written(random: Random, digit: str) -> Image:
    """A new hand's version of the digit, as a mask that is cut to its ink."""
    shake, width = random.uniform(0.15, 0.65), random.uniform(0.35, 1.1)
    slant, waist = random.gauss(0.14, 0.23), random.gauss(0, 0.3)
    taper, bow = random.gauss(0, 0.25), random.gauss(0, 0.25)
    curves = []
    for stroke in random.choice(WAYS[digit]).split("|"):
        places = {
            word: [int(number) + random.gauss(0, shake) for number in word]
            for word in stroke.replace(";", " ").split()
        }
        for part in stroke.split(";"):
            x, y = _curve(np.array([places[word] for word in part.split()], np.float32) / 9 - 0.5).T
            x = x * width * (1 + taper * y) - slant * y + bow * y * y
            curves.append((np.stack([x, y + waist * (0.25 - y * y)], 1) + 1) * HEIGHT * 8)
    mask = np.zeros((2 * HEIGHT, 2 * HEIGHT), np.uint8)
    nib = random.choice([2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10])
    cv2.polylines(mask, [it.astype(np.int32) for it in curves], False, 255, nib, cv2.LINE_AA, 3)
    left, top, wide, high = cv2.boundingRect(mask)
    return mask[top : top + high, left : left + wide].astype(np.float32) / 255
