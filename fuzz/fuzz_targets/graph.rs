//! Every graph reader, and the vertex and query lists.
#![no_main]

use gridreach::{Control, Reach};
use gridreach_io::Input;
use gridreach_io::graph::{GraphFile, GraphFormat, GraphOptions};

/// A few bytes may declare many more, which only costs time.
const MAX_SEARCHED_VERTICES: usize = 1 << 12;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(input) = Input::from_bytes("fuzz", bytes.to_vec()) else { return };
    // The length picks the options, so that whole files still serve as seeds.
    let options = GraphOptions {
        format: GraphFormat::NAMES.get(bytes.len() % 29).map(|named| named.0),
        name_by: bytes.len().is_multiple_of(19).then(|| "label".into()),
        separator: None,
        index: bytes.len().is_multiple_of(17),
        header: [true, false].get(bytes.len() % 7).copied(),
        columns: bytes.len().is_multiple_of(13).then(|| ["to".into(), "1".into()]),
    };
    read(&input, &GraphOptions::default());
    read(&input, &options);
});

fn read(input: &Input, options: &GraphOptions) {
    let control = Control::new().with_threads(1);
    let Ok(mut file) = GraphFile::read(input, options, &control) else { return };
    let _ = file.add_vertices(input);
    if file.names.len() <= MAX_SEARCHED_VERTICES {
        for id in 0..file.names.len() as u32 {
            assert_eq!(file.names.find(&file.names.name(id).to_string()), Some(id));
        }
        let reach = Reach::new(&file.graph().unwrap(), &control).unwrap();
        let queries = file.read_queries(input).unwrap_or_default();
        assert_eq!(reach.query(&queries, &control).unwrap().len(), queries.len());
    }
}
