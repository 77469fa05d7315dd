//! The convolutional network that reads a patch. `training/` makes its weights.
//!
//! Sums run in a fixed order and are never fused, so every machine gives the same answer.

use std::sync::LazyLock;

use crate::Simd;
use crate::ground::simd::dispatch;

/// A patch is this many pixels wide and high.
pub(super) const SIDE: usize = 32;
pub(super) const OUTPUTS: usize = 32;

/// For each layer in turn:
///
/// ```text
///   a scale for    a bias for     a weight for each row of the kernel,
///   each output    each output    column, input and output, in that order
///   f32 f32 ...    f32 f32 ...    i8 i8 ...
/// ```
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// Kernel, stride, padding, outputs, and whether it keeps only the largest of each 2x2.
const LAYERS: [(usize, usize, usize, usize, bool); 6] = [
    (5, 2, 2, 16, false),
    (3, 1, 1, 32, true),
    (3, 1, 1, 64, true),
    (3, 1, 1, 64, false),
    (4, 1, 0, 96, false),
    (1, 1, 0, OUTPUTS, false),
];

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    pools: bool,
    biases: Vec<f32>,
    weights: Vec<f32>,
}

static NETWORK: LazyLock<[Layer; 6]> = LazyLock::new(|| {
    let (mut file, mut inputs) = (WEIGHTS, 1);
    let mut take = |count| file.split_off(..count).expect("the file has every layer");
    LAYERS.map(|(kernel, stride, padding, outputs, pools)| {
        let [scales, biases] = [(); 2].map(|()| {
            Vec::from_iter(take(4 * outputs).as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)))
        });
        let whole = take(kernel * kernel * inputs * outputs).iter().map(|it| it.cast_signed());
        let weights = whole.zip(scales.iter().cycle()).map(|(it, scale)| f32::from(it) * scale);
        let inputs = std::mem::replace(&mut inputs, outputs);
        Layer { kernel, stride, padding, inputs, pools, biases, weights: weights.collect() }
    })
});

/// A square of pixels, each with a value in every channel.
struct Sheet {
    side: usize,
    values: Vec<f32>,
}

pub(super) fn run(patch: &[f32]) -> [f32; OUTPUTS] {
    let [a, b, c, d, e, last] = &*NETWORK;
    let sheet = Sheet { side: SIDE, values: patch.to_vec() };
    let outputs = dispatch!(Simd::Auto.level_or_best(), _simd => {
        let sheet = b.apply::<32>(&a.apply::<16>(&sheet, 0.0), 0.0);
        let sheet = d.apply::<64>(&c.apply::<64>(&sheet, 0.0), 0.0);
        last.apply::<OUTPUTS>(&e.apply::<96>(&sheet, 0.0), f32::MIN)
    });
    std::array::from_fn(|index| outputs.values[index])
}

impl Layer {
    /// No output is below `least`. Their number is a constant, so that sums stay in registers.
    #[inline(always)]
    fn apply<const N: usize>(&self, sheet: &Sheet, least: f32) -> Sheet {
        // Most values are 0, so each pixel lists the channels that are not.
        let (mut lit, mut starts, mut count) = (vec![(0, 0.0); sheet.values.len() + 1], vec![0], 0);
        for (pixel, channels) in sheet.values.chunks_exact(self.inputs).enumerate() {
            for (channel, &value) in channels.iter().enumerate() {
                lit[count] = (pixel * self.inputs + channel, value);
                count += usize::from(value != 0.0);
            }
            starts.push(count);
        }
        let full = (sheet.side + 2 * self.padding - self.kernel) / self.stride + 1;
        let halving = usize::from(self.pools);
        let side = full >> halving;
        let (weights, mut outputs) =
            (self.weights.as_chunks::<N>().0, vec![[least; N]; side * side]);
        let covered = |at: usize| {
            let first = at * self.stride;
            first.max(self.padding) - self.padding
                ..(first + self.kernel - self.padding).min(sheet.side)
        };
        for (y, x) in (0..full * full).map(|at| (at / full, at % full)) {
            let mut sums: [f32; N] = self.biases.as_chunks().0[0];
            let columns = covered(x);
            for row in covered(y) {
                let pixel = row * sheet.side + columns.start;
                let tap = (row + self.padding - y * self.stride) * self.kernel
                    + (columns.start + self.padding - x * self.stride);
                for &(at, value) in &lit[starts[pixel]..starts[pixel + columns.len()]] {
                    let weights = &weights[at + tap * self.inputs - pixel * self.inputs];
                    for output in 0..N {
                        sums[output] += value * weights[output];
                    }
                }
            }
            for (most, sum) in outputs[(y >> halving) * side + (x >> halving)].iter_mut().zip(sums)
            {
                *most = if sum > *most { sum } else { *most };
            }
        }
        Sheet { side, values: outputs.into_flattened() }
    }
}
