//! Function-style problems, whose solution defines `solution` and reads nothing.

/// The signature of the function that a solution defines.
#[derive(Debug)]
pub struct Function {}

impl Function {
    /// A whole program that calls the function in `source`, or `None` for a language that has no
    /// driver.
    pub fn driver(&self, _language: &str, _source: &str) -> Option<String> {
        None
    }
}
