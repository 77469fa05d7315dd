//! Rows of bits, in blocks that are one vector wide.

pub(super) type Block = [u64; 4];
pub(super) const BITS: usize = 256;

#[inline(always)]
pub(super) fn both(a: Block, b: Block) -> Block {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline(always)]
pub(super) fn either(a: Block, b: Block) -> Block {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

pub(super) struct BitRows {
    blocks: Vec<Block>,
    width: usize,
}

impl BitRows {
    pub(super) fn new(rows: usize, bits: usize) -> Self {
        let width = bits.div_ceil(BITS);
        Self { blocks: vec![[0; 4]; rows * width], width }
    }

    #[inline(always)]
    pub(super) fn row(&self, row: u16) -> &[Block] {
        &self.blocks[usize::from(row) * self.width..][..self.width]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, row: u16, bit: usize) {
        self.blocks[usize::from(row) * self.width + bit / BITS][bit / 64 % 4] |= 1 << (bit % 64);
    }

    #[inline(always)]
    pub(super) fn add(&mut self, row: u16, bits: &[Block]) {
        let row = &mut self.blocks[usize::from(row) * self.width..][..self.width];
        for (block, &more) in row.iter_mut().zip(bits) {
            *block = either(*block, more);
        }
    }
}

/// The bits that three rows have in common.
#[inline(always)]
pub(super) fn common<'a>([a, b, c]: [&'a [Block]; 3]) -> impl Iterator<Item = Block> + 'a {
    a.iter().zip(b).zip(c).map(|((&a, &b), &c)| both(both(a, b), c))
}

/// The positions of the set bits. It goes straight to the words that have any.
#[inline(always)]
pub(super) fn members(mut block: Block) -> impl Iterator<Item = usize> {
    let mut words = (0..4).fold(0_u32, |words, at| words | u32::from(block[at] != 0) << at);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let word = (words != 0).then(|| words.trailing_zeros() as usize % 4)?;
            let bit = block[word].trailing_zeros() as usize;
            block[word] &= block[word] - 1;
            words ^= u32::from(block[word] == 0) << word;
            Some(64 * word + bit)
        },
    )
}
