//! Fields, shapes and kick tables, with no time.

mod field;
mod field_text;
mod shapes;
