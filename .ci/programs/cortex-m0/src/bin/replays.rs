//! Prints the checksum that each golden replay ends on, with no allocator.
//!
//! `Replay` needs one. So this loads the replay's start as a save, reads the rest of the file where
//! it lies in flash, and makes each recorded call itself.

#![no_std]
#![no_main]

use cortex_m_semihosting::hprintln;
use cortex_m0::exit;
use golden::Golden;
use tetra_core::{Game, Input, Kind, Orientation};

#[cortex_m_rt::entry]
fn main() -> ! {
    for Golden { replay, start } in golden::ALL {
        // A replay begins with a header and a game, as a save does.
        let checksum = play(&mut load(start), &replay[start.len()..]);
        hprintln!("{:016x}", checksum);
    }
    exit(true)
}

#[inline(never)]
fn load(save: &[u8]) -> Game {
    Game::load(save).unwrap()
}

#[inline(never)]
fn play(game: &mut Game, mut unread: &[u8]) -> u64 {
    let (end, _checksum, _waiting, _leftover): (u64, u64, [u16; 4], u32) = take(&mut unread);
    let mut input = game.input();
    while !unread.is_empty() {
        let head: u64 = take(&mut unread);
        game.advance(head / 9, input);
        match head % 9 {
            8 => call(game, &mut unread),
            button => input ^= Input::from_bits_retain(1 << button),
        }
    }
    game.advance(end - game.frame(), input);
    game.checksum()
}

fn call(game: &mut Game, unread: &mut &[u8]) {
    match take::<u32>(unread) {
        0 => game.supply(Kind::ALL[usize::from(take::<u8>(unread))]).unwrap(),
        1 => game.add_garbage(take(unread), take(unread)).unwrap(),
        2 => drop(game.hold().unwrap()),
        3 => game.reseed(take(unread)),
        4 => place(game, take(unread)),
        _ => exit(false),
    }
}

fn place(game: &mut Game, [kind, orientation, x, y]: [u8; 4]) {
    let (kind, orientation) =
        (Kind::ALL[usize::from(kind)], Orientation::ALL[usize::from(orientation)]);
    let start = Game::builder(*game.rules()).piece(kind, orientation, x.into(), y.into()).build();
    game.place(start.unwrap().piece().unwrap()).unwrap();
}

fn take<'a, T: serde::Deserialize<'a>>(unread: &mut &'a [u8]) -> T {
    let value;
    (value, *unread) = postcard::take_from_bytes(unread).unwrap();
    value
}
