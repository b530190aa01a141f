//! A ratio means something only if both engines do the same work.

use tetra_benches::engine::{Engine, Ours, Rival};
use tetra_benches::input::Plan;
use tetra_benches::script::Script;
use tetra_benches::workload::Workload;
use tetra_core::{Event, Game, Input, Kind, Orientation, Rules};

#[test]
fn both_engines_lock_pieces_at_the_same_rate() {
    for workload in Workload::ALL {
        let ours = workload.trial::<Ours>(7).pieces_per_unit();
        let rival = workload.trial::<Rival>(7).pieces_per_unit();
        assert!((ours - rival).abs() <= ours * 0.15, "{workload:?}: {ours} against {rival}");
    }
}

fn plans() -> impl Iterator<Item = Plan> {
    (0..4).flat_map(|turns| (-4..=4).map(move |shift| Plan { turns, shift }))
}

#[test]
fn each_plan_locks_one_piece_whatever_came_before() {
    fn pieces<E: Engine>(plans: [Plan; 2]) -> u64 {
        Script::of_pieces(E::new(7, false), plans.into_iter()).pieces()
    }
    for pair in plans().flat_map(|first| plans().map(move |second| [first, second])) {
        assert_eq!((pieces::<Ours>(pair), pieces::<Rival>(pair)), (2, 2), "{pair:?}");
    }
}

#[test]
fn our_frames_turn_and_shift_as_planned() {
    for plan in plans() {
        // Wide enough that no wall cuts a shift short.
        let rules = Rules::MODERN.with_size(16, 20);
        let builder = Game::builder(rules).pieces(&[Kind::T]);
        let mut game = builder.build().unwrap();
        let (mut shift, mut locked) = (0, None);
        for event in plan.frames(Input::NONE).into_iter().flat_map(|input| game.tick(input)) {
            match event {
                Event::Shifted { columns, .. } => shift += columns,
                Event::Locked { piece, .. } => locked = Some(piece.orientation()),
                _ => {}
            }
        }
        let orientation = Orientation::ALL[usize::from(plan.turns)];
        assert_eq!((shift, locked), (plan.shift, Some(orientation)), "{plan:?}");
    }
}
