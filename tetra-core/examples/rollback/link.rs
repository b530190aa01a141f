//! A slow network in memory. A real game would use `ggrs::UdpNonBlockingSocket`.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};

use ggrs::{Message, NonBlockingSocket};

/// One end of a link between peers 0 and 1.
pub struct Link {
    peer: usize,
    outbox: Sender<Message>,
    inbox: Receiver<Message>,
    /// The messages that each of the next polls will get.
    in_flight: VecDeque<Vec<(usize, Message)>>,
}

/// The two ends of a link on which each message is late by so many `polls`.
pub fn pair(polls: usize) -> [Link; 2] {
    let ((to_0, at_0), (to_1, at_1)) = (channel(), channel());
    [(1, to_1, at_0), (0, to_0, at_1)].map(|(peer, outbox, inbox)| Link {
        peer,
        outbox,
        inbox,
        in_flight: vec![Vec::new(); polls].into(),
    })
}

impl NonBlockingSocket<usize> for Link {
    fn send_to(&mut self, message: &Message, _: &usize) {
        // As with UDP, a message to a peer who has left is lost.
        let _ = self.outbox.send(message.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        let arrivals = self.inbox.try_iter().map(|message| (self.peer, message));
        self.in_flight.push_back(arrivals.collect());
        self.in_flight.pop_front().unwrap_or_default()
    }
}
