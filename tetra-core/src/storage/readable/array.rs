//! A list of an exact length.

use core::fmt;
use core::marker::PhantomData;

use arrayvec::ArrayVec;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An array that refuses a longer list. Serde's own stops reading after `N` items, and `toml` then
/// drops the rest without a word.
#[derive(Clone, Copy)]
pub(super) struct Array<T, const N: usize>(pub [T; N]);

impl<T, const N: usize> From<Array<T, N>> for [T; N] {
    fn from(array: Array<T, N>) -> Self {
        array.0
    }
}

impl<T, const N: usize> Serialize for Array<T, N>
where
    [T; N]: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for Array<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(N, Items(PhantomData))
    }
}

struct Items<T, const N: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for Items<T, N> {
    type Value = Array<T, N>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {N} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Array<T, N>, A::Error> {
        let (mut items, mut len) = (ArrayVec::new(), 0);
        while let Some(item) = list.next_element()? {
            let _ = items.try_push(item);
            len += 1;
        }
        let items = items.into_inner().ok().filter(|_| len == N);
        items.map(Array).ok_or_else(|| de::Error::invalid_length(len, &self))
    }
}
