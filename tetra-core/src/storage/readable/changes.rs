//! Tables in which a file need give only what differs from a preset.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// What a file says about a `T`.
pub(super) trait Change<T> {
    /// Writes it over `value`, which is at `path` in the rules. If that `is_preset`, the file may
    /// leave out any part.
    fn apply<E: de::Error>(self, value: &mut T, path: &str, is_preset: bool) -> Result<(), E>;
}

/// A value that a file gives whole or not at all. Unlike an `Option`, it is written as the bare
/// value in every format.
pub(super) struct Given<T>(pub Option<T>);

impl<T> Default for Given<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Given<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::from)
    }
}

impl<T: Serialize> Serialize for Given<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = self.0.as_ref().ok_or_else(|| ser::Error::custom("a setting is missing"))?;
        value.serialize(serializer)
    }
}

impl<T> From<T> for Given<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T, G: Into<T>> Change<T> for Given<G> {
    fn apply<E: de::Error>(self, value: &mut T, path: &str, is_preset: bool) -> Result<(), E> {
        match self.0 {
            Some(given) => *value = given.into(),
            None if is_preset => {}
            None => {
                return Err(E::custom(format_args!(
                    "`{path}` is missing: give it, or name a `preset`"
                )));
            }
        }
        Ok(())
    }
}

/// Declares the changes to a struct of settings: their name, the struct with its name for serde and
/// its path, and the [`Change`] for each of its fields in order. They also read the struct alone.
macro_rules! changes {
    ($name:ident for $table:ty, $rename:literal, at $($path:ident).+ { $($field:ident: $change:ty),+ $(,)? }) => {
        #[derive(Default, serde::Deserialize)]
        #[serde(rename = $rename, expecting = "a table of settings", default, deny_unknown_fields)]
        struct $name {
            $($field: $change),+
        }

        impl Change<$table> for $name {
            fn apply<E: de::Error>(self, value: &mut $table, _: &str, is_preset: bool) -> Result<(), E> {
                macro_rules! path {
                    ($last:ident) => { concat!($(stringify!($path), ".",)+ stringify!($last)) };
                }
                $(self.$field.apply(&mut value.$field, path!($field), is_preset)?;)+
                Ok(())
            }
        }

        /// Every setting must be given. Their ranges are checked with the rest of the [`Rules`].
        impl<'de> Deserialize<'de> for $table {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let mut table = Rules::TETRA.$($path).+;
                $name::deserialize(deserializer)?.apply(&mut table, "", false).map(|()| table)
            }
        }
    };
}
pub(super) use changes;
