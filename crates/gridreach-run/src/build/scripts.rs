//! Python and JavaScript, which are only checked or compiled to byte code.

use super::executable::{Launch, Script};
use super::workshop::{Unbuilt, Workshop};
use gridreach_text::Result;
use std::fs;
use std::path::{Path, PathBuf};

const PYTHON_SCRIPT: &str = "main.pyc";
const NODE_SCRIPTS: [&str; 2] = ["main.cjs", "main.mjs"];
const NODE_STARTER: &str = "start_node.cjs";

pub(super) fn compile_python(workshop: &mut Workshop) -> Result<(), Unbuilt> {
    // The copy is UTF-8, whatever its first two lines declare.
    let undeclared =
        |(index, line): (usize, &str)| match index < 2 && line.trim_start().starts_with('#') {
            true => line.replace("coding", "saved as"),
            false => line.into(),
        };
    workshop.text = workshop.text.split_inclusive('\n').enumerate().map(undeclared).collect();
    let (source, compiled) = (workshop.copy_as("main.py")?, workshop.product(PYTHON_SCRIPT));
    let script = workshop.seat.write("build_python.py", include_bytes!("build_python.py"))?;
    let interpreter = workshop.run_tool(&["-S"], &[&script, &source, &compiled])?;
    if !compiled.is_file() {
        return Err(Unbuilt::Rejected(interpreter));
    }
    Ok(workshop.keep("interpreter", &interpreter)?)
}

pub(super) fn launch_python(products: &Path, tool: &Path) -> Result<Launch> {
    // The real interpreter, because a version manager's shim is slow to start.
    let interpreter = PathBuf::from(fs::read_to_string(products.join("interpreter"))?);
    let interpreter = if interpreter.is_file() { interpreter } else { tool.into() };
    Ok(Launch::Python { interpreter, script: script(products, PYTHON_SCRIPT)? })
}

pub(super) fn compile_javascript(workshop: &mut Workshop) -> Result<(), Unbuilt> {
    let is_module = workshop.original.extension().is_some_and(|extension| extension == "mjs")
        || workshop.text.lines().any(|line| line.starts_with("import "));
    let name = NODE_SCRIPTS[usize::from(is_module)];
    let source = workshop.copy_as(name)?;
    workshop.run_tool(&["--check"], &[&source])?;
    workshop.keep(NODE_STARTER, include_str!("start_node.cjs"))?;
    Ok(workshop.keep(name, &workshop.text)?)
}

pub(super) fn launch_javascript(products: &Path, node: &Path) -> Result<Launch> {
    let [plain, module] = NODE_SCRIPTS;
    Ok(Launch::Node {
        node: node.into(),
        starter: cfg!(windows).then(|| products.join(NODE_STARTER)),
        script: script(products, plain).or_else(|_| script(products, module))?,
    })
}

fn script(products: &Path, name: &'static str) -> Result<Script> {
    Ok(Script { name, contents: fs::read(products.join(name))? })
}
