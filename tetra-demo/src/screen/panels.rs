//! What changes beside the well: hold, previews, figures and call-outs.

use std::fmt::Display;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use tetra_core::{Block, Piece, Rates, Spin, Tile};

use super::canvas::Canvas;
use super::layout::{HEADING, LINE, STAT, strip};
use super::theme::{BOLD, CYAN, GOLD, GREEN, LARGE, MUTED, ORANGE, SMALL, VIOLET, WHITE, mix};
use super::{CELL, Layout, Scene, Tiles};
use crate::callout::Callout;

pub fn draw(canvas: &mut Canvas, layout: &Layout, tiles: &Tiles, scene: &Scene) {
    let slot = |panel, index| strip(panel, HEADING + index * layout.slot, layout.slot);
    if let (Some(panel), Some(piece)) = (layout.hold, scene.held) {
        let block = if scene.is_hold_spent { Block::Garbage } else { Block::Piece(piece.kind()) };
        draw_preview(canvas, slot(panel, 0), tiles, piece, Tile::Block(block));
    }
    if let Some(panel) = layout.next {
        for (index, &piece) in (0..).zip(&scene.previews) {
            draw_preview(canvas, slot(panel, index), tiles, piece, Tile::Piece(piece.kind()));
        }
    }

    let mut stat = |row: i32, colour, value: &dyn Display| {
        let area = strip(layout.stats, row * STAT + HEADING - 2, STAT - HEADING + 4);
        canvas.centred(area, &[LARGE, BOLD, SMALL], colour, value);
    };
    stat(0, GOLD, &scene.score);
    stat(1, WHITE, &scene.level);
    stat(2, WHITE, &scene.lines);
    stat(3, WHITE, &format_args!("{}:{:02}", scene.seconds / 60, scene.seconds % 60));

    if let Some(Rates { draws, updates, .. }) = scene.notes.rates {
        canvas.centred(
            layout.rates,
            &[SMALL],
            MUTED,
            format_args!("{draws} fps  {updates} updates/s"),
        );
    } else {
        canvas.centred(layout.rates, &[SMALL], MUTED, "-- fps  -- updates/s");
    }
    if let Some(callout) = scene.notes.callout {
        draw_callout(canvas, layout.callout, callout);
    }
}

fn draw_preview(canvas: &mut Canvas, slot: Rectangle, tiles: &Tiles, piece: Piece, tile: Tile) {
    let size = Size::new(piece.width() as u32, piece.height() as u32) * CELL as u32;
    let corner = Rectangle::with_center(slot.center(), size).top_left;
    for cell in piece.cells() {
        tiles.draw(canvas, corner + Point::new(cell.x, piece.height() - 1 - cell.y) * CELL, tile);
    }
}

fn draw_callout(canvas: &mut Canvas, area: Rectangle, callout: Callout) {
    let mut down = 0;
    let mut line = |colour, text: &dyn Display| {
        canvas.centred(strip(area, down, LINE), &[BOLD, SMALL], colour, text);
        down += LINE;
    };
    if callout.back_to_back {
        line(ORANGE, &"BACK-TO-BACK");
    }
    if let Some((kind, spin)) = callout.spin {
        let mini = if spin == Spin::Mini { "MINI " } else { "" };
        line(mix(VIOLET, WHITE, 70), &format_args!("{mini}{kind}-SPIN"));
    }
    if callout.rows > 0 {
        line(WHITE, &["SINGLE", "DOUBLE", "TRIPLE", "TETRA!"][callout.rows.min(4) - 1]);
    }
    if callout.combo > 0 {
        line(GREEN, &format_args!("COMBO {}", callout.combo));
    }
    if callout.perfect {
        line(CYAN, &"PERFECT CLEAR");
    }
    if callout.points > 0 {
        line(GOLD, &format_args!("+{}", callout.points));
    }
}
