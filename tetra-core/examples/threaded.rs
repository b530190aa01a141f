//! The game on a thread of its own, with input and events over channels:
//! `cargo run -p tetra-core --example threaded`.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use tetra_core::{Event, Game, Input, Rules};

/// Plays in real time until the game ends or the player leaves. It sleeps whenever it can.
fn run(mut game: Game, inputs: Receiver<Input>, events: Sender<Event>) -> Game {
    let (mut input, mut stepped) = (Input::NONE, Instant::now());
    while let Some(sleep) = game.time_to_next_change() {
        let woken = inputs.recv_timeout(sleep);
        let now = Instant::now();
        // The sleep passed with the old buttons down.
        let sent = game.step(now - stepped, input).try_for_each(|event| events.send(event));
        stepped = now;
        match (woken, sent) {
            (Ok(changed), Ok(())) => input = changed,
            (Err(RecvTimeoutError::Timeout), Ok(())) => {}
            _ => break,
        }
        game.step(Duration::ZERO, input);
    }
    game
}

fn main() -> Result<(), Box<dyn Error>> {
    let game = Game::new(Rules::MODERN, 42)?;
    let (keys, inputs) = mpsc::channel();
    let (sender, events) = mpsc::channel();
    let game_thread = thread::spawn(move || run(game, inputs, sender));

    // This thread stands in for a window. It taps hard drop for each piece that it hears of.
    let tap = |button| keys.send(button).and_then(|()| keys.send(Input::NONE));
    tap(Input::HARD_DROP)?;
    for event in events {
        match event {
            Event::Spawned { .. } => {
                thread::sleep(Duration::from_millis(100));
                // The game may have ended meanwhile, and its last events are still to be read.
                tap(Input::HARD_DROP).ok();
            }
            Event::Locked { frame, piece, .. } => println!("{frame:3}: {} locks", piece.kind()),
            Event::GameOver { frame, ending, .. } => println!("{frame:3}: {ending}"),
            _ => {}
        }
    }

    let game = game_thread.join().expect("a game never panics");
    println!("{}\nscore {}", game.field(), game.score());
    Ok(())
}
