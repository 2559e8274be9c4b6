//! Positions, .psq, SGF and move lists, and the referee on whatever they give.
#![no_main]

use gridreach::{Control, OmokOptions, OmokRule};
use gridreach_io::{Input, game, picture};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let control = Control::new().with_threads(1);
    let read = |input| game::read(input, None, 15, &control);
    let Ok(game) = Input::from_bytes("fuzz", bytes.to_vec()).and_then(read) else { return };
    let options = OmokOptions::new().with_rule(OmokRule::ALL[bytes.len() % OmokRule::ALL.len()]);
    if let Ok(verdict) = gridreach::omok_game(&game.start, &game.moves, &options, &control) {
        assert!(verdict.stones().iter().all(|&cell| verdict.board().get(cell) == verdict.winner()));
        picture::write_board(&verdict, &game.moves, "", &mut std::io::sink()).unwrap();
    }
});
