//! The workloads that the programs in `benches/` time, and the means to time them.

pub mod boards;
pub mod calls;
pub mod engine;
pub mod input;
pub mod options;
pub mod script;
pub mod timing;
pub mod workload;
