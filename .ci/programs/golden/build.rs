use std::error::Error;
use std::path::Path;
use std::{env, fs};

use tetra_core::{Game, Replay, Rules};

const FOLDER: &str = "../../../tetra-core/tests/golden";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let paths = fs::read_dir(FOLDER)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths = paths.collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "replay"));
    paths.sort();

    let mut unseen = vec![Rules::TETRA, Rules::MODERN, Rules::CLASSIC];
    let mut table = String::new();
    for path in paths {
        let file = fs::read(path)?;
        let replay = Replay::from_bytes(&file)?;
        unseen.retain(|preset| preset != replay.start().rules());
        let mut buffer = [0; Game::MAX_SAVE_LEN];
        let start = replay.start().save(&mut buffer)?;
        table += &format!("Golden {{ replay: &{file:?}, start: &{start:?} }},");
    }
    assert!(unseen.is_empty(), "a preset has no golden replay: {unseen:?}");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("all.rs"), format!("[{table}]"))?)
}
