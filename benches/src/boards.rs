//! The move generator's workloads: mid-game boards, and perft.

use std::hint::black_box;

use tetra_core::{Field, Game, Kind, Rules};

use crate::timing::Bench;

/// A thousand mid-game boards, each with its number of placements for every kind.
#[derive(Clone, Copy, Debug)]
pub struct Boards(&'static str);

/// A change to the rows of a board, which are listed from the top.
pub type Reshape = fn(Vec<String>) -> Vec<String>;

impl Boards {
    /// Boards on which plain drops reach nearly every place.
    pub const CLEAN: Self =
        Self(include_str!("../../tetra-core/tests/vectors/placements-clean.txt"));
    /// Boards that call for tucks and spins.
    pub const OVERHANG: Self =
        Self(include_str!("../../tetra-core/tests/vectors/placements-overhang.txt"));

    /// The boards as fields of the size that `rules` give, less any on which no game can start.
    pub fn fields(self, rules: Rules, reshape: Reshape) -> Vec<Field> {
        let rows = |(text, _): (&str, _)| reshape(text.split('/').map(String::from).collect());
        self.lines().map(rows).filter_map(|rows| field(rules, &rows.join("/"))).collect()
    }

    /// Panics unless counting and listing both give the recorded numbers.
    pub fn check(self) {
        for (text, counts) in self.lines() {
            let field = field(Rules::MODERN, text).expect("a game can start on every board");
            let counts: Vec<usize> =
                counts.split(' ').map(|n| n.parse().expect("a count")).collect();
            let placements = Kind::ALL.map(|kind| Rules::MODERN.placements(&field, kind));
            assert_eq!(counts, placements.each_ref().map(ExactSizeIterator::len), "on {text}");
            assert_eq!(counts, placements.map(|list| list.collect::<Vec<_>>().len()), "on {text}");
        }
    }

    fn lines(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.lines().map(|line| line.split_once(' ').expect("a board, then its counts"))
    }
}

fn field(rules: Rules, text: &str) -> Option<Field> {
    let game = Game::builder(rules).field(text.parse().expect("a valid board")).build();
    game.ok().map(|game| *game.field())
}

/// Lifts a board on garbage until it is 15 to 19 rows high. Its number of blocks decides
/// which, and so spreads the boards about evenly.
pub fn tall(rows: Vec<String>) -> Vec<String> {
    let blocks = rows.iter().flat_map(|row| row.matches('#')).count();
    lifted(rows, 15 + blocks % 5)
}

/// Lifts a board until it is 19 rows high, where it is in the way of the piece's first turn.
pub fn at_spawn(rows: Vec<String>) -> Vec<String> {
    lifted(rows, 19)
}

fn lifted(mut rows: Vec<String>, height: usize) -> Vec<String> {
    let garbage = |y: usize| (0..10).map(|x| if x == y * 3 % 10 { '.' } else { '#' }).collect();
    rows.extend((rows.len()..height).map(garbage));
    rows
}

/// Widens a board to 16 columns, by repeating its first six.
pub fn widened(rows: Vec<String>) -> Vec<String> {
    rows.iter().map(|row| format!("{row}{}", &row[..6])).collect()
}

/// Counts the placements of one kind on one field.
pub fn count(rules: Rules, fields: Vec<Field>) -> Bench {
    each_kind(rules, fields, |rules, field, kind| {
        _ = black_box(rules.placements(field, kind).len())
    })
}

/// Passes each placement of one kind on one field to `black_box`.
pub fn list(rules: Rules, fields: Vec<Field>) -> Bench {
    each_kind(rules, fields, |rules, field, kind| {
        rules.placements(field, kind).for_each(|piece| _ = black_box(piece));
    })
}

fn each_kind(
    rules: Rules,
    fields: Vec<Field>,
    work: impl Fn(&Rules, &Field, Kind) + 'static,
) -> Bench {
    let units = (fields.len() * Kind::ALL.len()) as u64;
    let round = move |(rules, kinds): &mut (Rules, [Kind; 7])| {
        for field in &fields {
            kinds.iter().for_each(|&kind| work(rules, field, kind));
        }
    };
    Bench::prepared(units, move || (rules, Kind::ALL), round)
}

/// Places `depth` pieces, from 1 to 7, in every possible way. A unit is a leaf.
///
/// A round panics unless it finds the known number of leaves.
pub fn perft(depth: usize) -> Bench {
    const QUEUE: [Kind; 7] = [Kind::I, Kind::O, Kind::L, Kind::J, Kind::S, Kind::Z, Kind::T];
    const LEAVES: [u64; 7] = [17, 153, 5266, 188_374, 3_497_187, 67_002_200, 2_647_076_135];

    let (expected, empty) = (LEAVES[depth - 1], Field::default());
    let round = move |(rules, field, queue): &mut (Rules, Field, [Kind; 7])| {
        assert_eq!(leaves(rules, field, queue[0], &queue[1..depth]), expected, "perft {depth}");
    };
    Bench::prepared(expected, move || (Rules::MODERN, empty, QUEUE), round)
}

/// The last piece's placements are counted, not made, as is usual in perft.
fn leaves(rules: &Rules, field: &Field, kind: Kind, queue: &[Kind]) -> u64 {
    let placements = rules.placements(field, kind);
    let Some((&next, queue)) = queue.split_first() else {
        return placements.len() as u64;
    };
    let below = |piece| {
        let mut field = *field;
        field.place(piece).expect("a placement fits");
        leaves(rules, &field, next, queue)
    };
    placements.map(below).sum()
}
