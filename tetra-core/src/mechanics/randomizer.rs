//! Which piece is dealt next.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::geometry::Kind;

/// How pieces are chosen once the host's own run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Randomizer {
    /// Each piece is any of the seven kinds, with equal chance.
    Uniform,
    /// The seven kinds in a random order, then again.
    Bag,
    /// A roll among eight values. On the eighth, or a repeat of the last piece dealt, one more roll
    /// among the seven kinds.
    Reroll,
    /// None are: the host [supplies](crate::Game::supply) them all, and the game ends when they
    /// run out.
    Host,
}

/// The kinds left in a bag, as their indices plus one in ascending nibbles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bag(u32);

impl Bag {
    pub const FULL: Self = Self(0x765_4321);

    /// Leaves only the kinds that are `kept`, of which there must be one.
    #[cfg(feature = "serde")]
    pub fn refill_with(&mut self, kept: impl Fn(Kind) -> bool) {
        let kinds = Kind::ALL.into_iter().filter(|&kind| kept(kind));
        self.0 = kinds.rfold(0, |nibbles, kind| nibbles << 4 | (kind as u32 + 1));
    }

    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        (0..7).map_while(move |slot| Kind::from_index((self.0 >> (4 * slot) & 7).wrapping_sub(1)))
    }

    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    const fn len(self) -> u32 {
        (self.0 | 1).ilog2() / 4 + 1
    }

    /// Takes out the index in `slot`, and refills the bag if that was its last.
    #[inline]
    const fn take(&mut self, slot: u32) -> u32 {
        let (index, below) = ((self.0 >> (4 * slot) & 7) - 1, (1 << (4 * slot)) - 1);
        let rest = self.0 & below | self.0 >> 4 & !below;
        self.0 = if rest == 0 { Self::FULL.0 } else { rest };
        index
    }
}

/// What the randomizers remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dealer {
    /// The generator as a plain integer, which keeps a clone of the game to one copy.
    pub rng: u64,
    pub bag: Bag,
    /// The last piece that [`Randomizer::Reroll`] dealt.
    pub last: Option<Kind>,
}

impl Dealer {
    /// The default stream of PCG.
    const STREAM: u64 = 0x0A02_BDBF_7BB3_C0A7;

    #[inline]
    pub fn new(seed: u64) -> Self {
        Self { rng: Pcg32::new(seed, Self::STREAM).state(), bag: Bag::FULL, last: None }
    }

    #[inline]
    pub fn deal(&mut self, randomizer: Randomizer) -> Option<Kind> {
        match randomizer {
            Randomizer::Uniform => Kind::from_index(self.roll(7)),
            Randomizer::Bag => {
                let slot = self.roll(self.bag.len());
                Kind::from_index(self.bag.take(slot))
            }
            Randomizer::Reroll => {
                let first = Kind::from_index(self.roll(8)).filter(|&kind| Some(kind) != self.last);
                self.last = first.or_else(|| Kind::from_index(self.roll(7)));
                self.last
            }
            Randomizer::Host => None,
        }
    }

    /// A number below `sides`, with no bias: Lemire's multiply-and-reject.
    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        let mut rng = Pcg32::from_state(self.rng, Self::STREAM);
        loop {
            let scaled = u64::from(rng.next_u32()) * u64::from(sides);
            // The first test spares the division in all but one roll in 500 million.
            if scaled as u32 >= sides || scaled as u32 >= sides.wrapping_neg() % sides {
                self.rng = rng.state();
                return (scaled >> 32) as u32;
            }
        }
    }
}
