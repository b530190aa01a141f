//! Values that are written as a string, read with no allocator.

use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

/// A value that a string can stand for.
pub(super) trait FromText: Sized {
    const EXPECTING: &str;

    fn from_text<E: de::Error>(text: &str) -> Result<Self, E>;
}

/// Reads a value that is always a string.
pub(super) fn string<'de, T: FromText, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    struct Text<T>(PhantomData<T>);

    impl<T: FromText> Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(T::EXPECTING)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            T::from_text(text)
        }
    }

    deserializer.deserialize_str(Text(PhantomData))
}

/// Reads a table, for which a string may stand in a text format.
pub(super) fn string_or_table<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: FromText + Deserialize<'de>,
    D: Deserializer<'de>,
{
    struct Either<T>(PhantomData<T>);

    impl<'de, T: FromText + Deserialize<'de>> Visitor<'de> for Either<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{}, or a table", T::EXPECTING)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            T::from_text(text)
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
            T::deserialize(MapAccessDeserializer::new(map))
        }
    }

    if deserializer.is_human_readable() {
        deserializer.deserialize_any(Either(PhantomData))
    } else {
        T::deserialize(deserializer)
    }
}

/// The value that `text` names, in any letter case.
pub(super) fn look_up<T: Copy, E: de::Error>(
    names: &[(&str, T)],
    text: &str,
    expecting: &str,
) -> Result<T, E> {
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    found
        .map(|&(_, value)| value)
        .ok_or_else(|| E::invalid_value(Unexpected::Str(text), &expecting))
}
