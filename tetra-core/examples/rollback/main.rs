//! Two peers trade garbage under rollback with `ggrs`, over a link that is four frames slow.
//!
//! Each runs both games, guesses the other's input, and rewinds when the guess was wrong.
//!
//!     cargo run -p tetra-core --features serde --example rollback

mod duel;
mod link;

use std::error::Error;

use duel::Duel;
use ggrs::{
    DesyncDetection, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use link::Link;

const FRAMES: i32 = 3600;

/// What runs on one player's machine.
struct Peer {
    me: usize,
    session: P2PSession<Duel>,
    duel: Duel,
    rollbacks: u32,
}

impl Peer {
    fn new(me: usize, link: Link) -> Result<Self, Box<dyn Error>> {
        let session = SessionBuilder::new()
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            .add_player(PlayerType::Local, me)?
            .add_player(PlayerType::Remote(1 - me), 1 - me)?
            .start_p2p_session(link)?;
        Ok(Self { me, session, duel: Duel::new(1), rollbacks: 0 })
    }

    /// A real game calls this 60 times a second, and then draws `self.duel.games`.
    fn update(&mut self) -> Result<(), Box<dyn Error>> {
        if self.session.current_state() != SessionState::Running {
            self.session.poll_remote_clients();
            return Ok(());
        }
        self.session
            .add_local_input(self.me, duel::buttons(self.me, self.session.current_frame()))?;
        for request in self.session.advance_frame()? {
            self.rollbacks += u32::from(matches!(request, GgrsRequest::LoadGameState { .. }));
            self.duel.fulfil(request);
        }
        match self.session.events().find(|event| matches!(event, GgrsEvent::DesyncDetected { .. }))
        {
            Some(desync) => Err(format!("{desync:?}").into()),
            None => Ok(()),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [first, second] = link::pair(4);
    let mut peers = [Peer::new(0, first)?, Peer::new(1, second)?];
    while peers.iter().any(|peer| peer.session.confirmed_frame() < FRAMES) {
        peers.iter_mut().try_for_each(Peer::update)?;
    }
    for Peer { me, duel, rollbacks, .. } in peers {
        let sent = duel.sent[me];
        println!("player {me}: {sent} rows sent, {rollbacks} rollbacks, no desync");
    }
    Ok(())
}
