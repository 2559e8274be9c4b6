//! The languages that compile to a program of the machine's own.

use super::executable::Launch;
use super::workshop::{Unbuilt, Workshop};
use gridreach_judge::{Limits, phrase};
use gridreach_text::{Error, Result};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

/// The standards of C++ in the order in which they are tried, each with the flag that old and new
/// compilers know it by. Each takes programs that the others reject.
const STANDARDS: [(&str, &str); 4] = [
    ("17", "-std=gnu++17"),
    ("20", "-std=gnu++2a"),
    ("23", "-std=gnu++2b"),
    ("14", "-std=gnu++14"),
];

pub(super) fn launch(products: &Path, _: &Path) -> Result<Launch> {
    Ok(Launch::Built(vec![program(products).into()]))
}

/// `flags` end with the one that names the output.
pub(super) fn compile(workshop: &mut Workshop, name: &str, flags: &[&str]) -> Result<(), Unbuilt> {
    let (source, program) = (workshop.copy_as(name)?, program(&workshop.products));
    workshop.run_tool(flags, &[&program, &source])?;
    finish(&program)
}

pub(super) fn compile_c(workshop: &mut Workshop) -> Result<(), Unbuilt> {
    c_family(workshop, "main.c", "-std=gnu11")
}

pub(super) fn compile_cpp(workshop: &mut Workshop) -> Result<(), Unbuilt> {
    workshop.seat.write("include/bits/stdc++.h", include_bytes!("stdc++.h"))?;
    let mut standards = STANDARDS;
    standards.sort_by_key(|(year, _)| workshop.recipe.standard.as_deref() != Some(year));
    let [(usual, flag), others @ ..] = standards;
    let message = match c_family(workshop, "main.cpp", flag) {
        Err(Unbuilt::Rejected(message)) => message,
        built => return built,
    };
    for (year, flag) in others {
        match c_family(workshop, "main.cpp", flag) {
            Err(Unbuilt::Rejected(_)) => {}
            built => {
                workshop.note = Some(phrase!(
                    "It needs C++{year}, and does not compile as C++{usual}. Choose that standard when you submit it.",
                    "C++{usual} 표준으로는 컴파일되지 않고 C++{year} 표준이 필요합니다. 제출할 때 이 표준을 고르세요.",
                ));
                return built;
            }
        }
    }
    Err(Unbuilt::Rejected(message))
}

fn c_family(workshop: &mut Workshop, name: &str, standard: &str) -> Result<(), Unbuilt> {
    let (source, program) = (workshop.copy_as(name)?, program(&workshop.products));
    let optimisation = if workshop.recipe.is_light { "-O0" } else { "-O2" };
    let flags = [standard, optimisation, "-w", "-pthread", "-DONLINE_JUDGE", "-DBOJ"];
    let beside = Path::new(".").join(workshop.original.parent().unwrap_or(Path::new("")));
    // Searched last, so that it serves only a compiler that lacks its own `bits/stdc++.h`.
    let ours = workshop.seat.folder().join("include");
    let testlib = workshop.recipe.testlib.clone().unwrap_or_else(|| ours.clone());
    workshop.run_tool(
        &flags,
        &[
            &"-iquote",
            &beside,
            &"-idirafter",
            &testlib,
            &"-idirafter",
            &ours,
            &"-o",
            &program,
            &source,
            &"-lm",
        ],
    )?;
    finish(&program)
}

fn program(products: &Path) -> PathBuf {
    products.join(format!("main{EXE_SUFFIX}"))
}

fn finish(program: &Path) -> Result<(), Unbuilt> {
    if !program.is_file() {
        return Err(Unbuilt::Rejected("the compiler wrote no program".into()));
    }
    if cfg!(windows) {
        let mut image = std::fs::read(program).map_err(Error::from)?;
        if reserve_stack(&mut image).is_some() {
            std::fs::write(program, image).map_err(Error::from)?;
        }
    }
    Ok(())
}

/// On Windows the size of the stack is a field of the program's header. Each linker has a flag of
/// its own for it, but the field is always in the same place.
fn reserve_stack(image: &mut [u8]) -> Option<()> {
    const HEADER_POINTER: usize = 0x3c;
    const SIZE_OF_STACK_RESERVE: usize = 96;

    let start = u32::from_le_bytes(*image.get(HEADER_POINTER..)?.first_chunk()?) as usize;
    let header = image.get_mut(start..).filter(|header| header.starts_with(b"PE\0\0"))?;
    // A 64-bit program has four more bytes, which are the high ones.
    let field = header.get_mut(SIZE_OF_STACK_RESERVE..)?.first_chunk_mut()?;
    *field = (Limits::STACK_BYTES as u32).to_le_bytes();
    Some(())
}

#[cfg(test)]
mod tests {
    use super::reserve_stack;

    #[test]
    fn only_the_stack_of_a_windows_program_is_changed() {
        let mut image = vec![0; 0x200];
        image[0x3c] = 0x80;
        assert_eq!(reserve_stack(&mut image), None);
        image[0x80..0x82].copy_from_slice(b"PE");
        let mut wanted = image.clone();
        // After the signature, the file header, and 72 bytes of the optional header.
        wanted[0x80 + 4 + 20 + 72 + 3] = 4;
        assert!(reserve_stack(&mut image).is_some() && image == wanted);
        assert_eq!(reserve_stack(&mut image[..0x90]), None);
    }
}
