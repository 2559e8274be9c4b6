//! The reader of text tables: the parts that threads get must hold the rows of the whole.
#![no_main]

use gridreach::Control;
use gridreach_text::Result;
use gridreach_text::table::{Numbers, Row, Table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let table = Table::new(text);
    let numbers = Numbers::of(&table);
    let seen = |row: Result<Row>| {
        let row = row.ok()?;
        if let Ok(number) = numbers.plain(&row[0]) {
            assert!(number.parse::<f64>().is_ok());
        }
        Some((row.line(), row.fields().join("|")))
    };
    let parts = table.split(&Control::new().with_threads(3).with_small_work_split());
    assert!(parts.into_iter().flatten().map(seen).eq(table.map(seen)));
});
