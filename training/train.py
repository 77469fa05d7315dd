"""Trains the network that reads cells, and writes its weights. See README.md beside this."""

import argparse
from collections.abc import Iterable
from dataclasses import astuple
from pathlib import Path

import numpy as np
import photos
import torch
from cells import CLASSES, UNKNOWN, Label, ink
from glyphs import Fonts
from numpy.typing import NDArray
from render import rendered
from torch import nn

# The same as LAYERS in `scan/network.rs`: kernel, stride, padding, outputs, and whether it pools.
LAYERS = [
    (5, 2, 2, 16, False),
    (3, 1, 1, 32, True),
    (3, 1, 1, 64, True),
    (3, 1, 1, 64, False),
    (4, 1, 0, 96, False),
]
OUTPUTS = 32
"""The classes of a label, and some to spare, so that they fill whole vectors."""
BATCH = 128
TURNED = 12
"""This many cells of a batch are turned, to teach what upright is."""
UPRIGHT = 3
"""Its place in a label."""

Cells = tuple[NDArray[np.uint8], NDArray[np.int64]]


def stacked(cells: Iterable[tuple[NDArray[np.uint8], Label]]) -> Cells:
    patches, labels = zip(*cells, strict=True)
    return np.stack(patches), np.array([astuple(label) for label in labels])


def network() -> nn.Sequential:
    layers, inputs = [], 1
    for kernel, stride, padding, outputs, pools in LAYERS:
        layers.append(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False))
        layers += [nn.MaxPool2d(2)] * pools + [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return nn.Sequential(*layers, nn.Conv2d(inputs, OUTPUTS, 1)).to(
        memory_format=torch.channels_last
    )


def answers(model: nn.Sequential, patches: NDArray[np.uint8]) -> list[torch.Tensor]:
    inputs = torch.from_numpy(ink(patches))[:, None].contiguous(memory_format=torch.channels_last)
    return list(model(inputs).flatten(1)[:, : sum(CLASSES)].split(CLASSES, dim=1))


def train(cells: Cells, passes: float) -> nn.Sequential:
    torch.manual_seed(0)
    random, model = np.random.default_rng(0), network()
    count = len(cells[0])
    steps = int(passes * count) // BATCH
    order = np.concatenate([random.permutation(count) for _ in range(int(passes) + 1)])
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.15)
    for step in range(steps):
        patches, labels = (it[order[step * BATCH :][:BATCH]] for it in cells)
        for index in np.flatnonzero(labels[:, UPRIGHT] == 1)[:TURNED]:
            patches[index] = np.rot90(patches[index], int(random.integers(1, 4))).copy()
            labels[index], labels[index, UPRIGHT] = UNKNOWN, 0
        losses = [
            nn.functional.cross_entropy(said, wanted, ignore_index=UNKNOWN)
            for said, wanted in zip(
                answers(model, patches), torch.from_numpy(labels).T, strict=True
            )
        ]
        optimiser.zero_grad()
        (losses[0] + 0.4 * sum(losses[1:])).backward()
        optimiser.step()
        schedule.step()
        if step % 500 == 0:
            print(f"step {step} of {steps}:", *(f"{it.item():.3f}" for it in losses), flush=True)
    return model.eval()


def report(name: str, model: nn.Sequential, cells: Cells) -> None:
    with torch.no_grad():
        heads = answers(model, cells[0])
    for field, said, wanted in zip(Label.__annotations__, heads, cells[1].T, strict=True):
        right = (said.argmax(1).numpy() == wanted)[wanted != UNKNOWN]
        print(f"{name}, {field}: {right.sum()} of {len(right)}")


def weights(model: nn.Sequential) -> bytes:
    """The file that `scan/network.rs` describes."""
    norms = [it for it in model if isinstance(it, nn.BatchNorm2d)]
    file = b""
    for index, layer in enumerate(it for it in model if isinstance(it, nn.Conv2d)):
        kernel = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        scale = abs(kernel).max(axis=(0, 1, 2)) / 127
        whole = np.round(kernel / scale).astype(np.int8)
        if index < len(norms):
            norm = norms[index]
            gain = (norm.weight / (norm.running_var + norm.eps).sqrt()).detach().numpy()
            # Only then does it not matter that pooling came before the norm.
            assert (gain > 0).all()
            scale, bias = (
                scale * gain,
                norm.bias.detach().numpy() - norm.running_mean.numpy() * gain,
            )
        else:
            bias = layer.bias.detach().numpy()
        file += scale.astype("<f4").tobytes() + bias.astype("<f4").tobytes() + whole.tobytes()
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder of unpacked font packages")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--photos", type=Path, help="the folder that holds labels.jsonl")
    parser.add_argument("--command", default="pencilmark", help="finds the grids in the photos")
    parser.add_argument("--rendered", type=int, default=400_000, help="how many cells to make up")
    parser.add_argument("--passes", type=float, default=4, help="how often each cell is shown")
    options = parser.parse_args()

    fonts = Fonts(options.fonts)
    cells = rendered(fonts, options.rendered, seed=1)
    if options.photos:
        cells += photos.cut(options.photos, options.command, held_back=False)
    model = train(stacked(cells), options.passes)
    options.weights.write_bytes(weights(model))
    report("rendered", model, stacked(rendered(fonts, 5000, seed=2)))
    if options.photos:
        report("held back", model, stacked(photos.cut(options.photos, options.command, True)))


if __name__ == "__main__":
    main()
