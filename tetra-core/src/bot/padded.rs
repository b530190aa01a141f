//! Sets of positions in memory, where moving one up or down is only a load.

use wide::u16x8;

use super::spots::Spots;

/// A set of positions between two margins of one band, which is further than any turn goes.
///
/// `BANDS + 2` cannot be written as a length, so the margin above is the rest of twice `BANDS`.
pub(super) struct Padded<const BANDS: usize>([[[u16; 8]; BANDS]; 2]);

impl<const BANDS: usize> Padded<BANDS> {
    /// `spots`, with margins that are empty unless they repeat its lowest or its highest row.
    #[inline(always)]
    pub fn new(spots: Spots<BANDS>, repeats_lowest: bool, repeats_highest: bool) -> Self {
        let under = if repeats_lowest { spots.row(0) } else { 0 };
        let over = if repeats_highest { spots.row(8 * BANDS as i32 - 1) } else { 0 };
        let mut padded = Self([[u16x8::splat(over).to_array(); BANDS]; 2]);
        let bands = padded.0.as_flattened_mut();
        bands[0] = [under; 8];
        for band in 0..BANDS {
            bands[1 + band] = spots.0[band].to_array();
        }
        padded
    }

    /// Each position `dy` rows down, which is from -8 to 7.
    #[inline(always)]
    pub fn lowered(&self, dy: i32) -> Spots<BANDS> {
        let rows = &self.0.as_flattened().as_flattened()[(8 + dy) as usize % 16..];
        Spots::from_bands(|band| u16x8::new(*rows[8 * band..].first_chunk().unwrap_or(&[0; 8])))
    }
}
