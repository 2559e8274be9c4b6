//! Java and Kotlin, whose classes may have any name and be in any package.

use super::executable::Launch;
use super::workshop::{Unbuilt, Workshop, find_tool};
use gridreach_judge::Function;
use gridreach_text::Result;
use memchr::memmem;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

pub(super) const JDK: &str = "a JDK (on Debian and Ubuntu: apt install default-jdk)";

/// How a class file spells the name, and the type, of `main`.
const MAIN: &[u8] = b"\x01\x00\x04main";
const MAIN_TYPE: &[u8] = b"([Ljava/lang/String;)V";

pub(super) fn compile(workshop: &mut Workshop) -> Result<(), Unbuilt> {
    let name = public_type(&workshop.text).unwrap_or("Main").to_owned();
    let (source, classes) =
        (workshop.copy_as(&format!("{name}.java"))?, workshop.product("classes"));
    std::fs::create_dir_all(&classes).map_err(gridreach_text::Error::from)?;
    let flags =
        ["-encoding", "UTF-8", "-nowarn", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-d"];
    workshop.run_tool(&flags, &[&classes, &source])?;

    let rank = |class: &String| {
        let own_name = class.rsplit('.').next();
        let preferred = [Function::JAVA_CLASS, &name, "Main", "Solution"];
        (preferred.map(|preferred| own_name != Some(preferred)), class.clone())
    };
    let main = main_classes(&classes).into_iter().min_by_key(rank);
    let main =
        main.ok_or_else(|| Unbuilt::Rejected("no class has a method main(String[])".into()))?;
    Ok(workshop.keep("main-class", &main)?)
}

pub(super) fn launch(products: &Path, compiler: &Path) -> Result<Launch> {
    // The runtime beside the compiler is sure to read its classes.
    let beside = compiler.with_file_name(format!("java{EXE_SUFFIX}"));
    let runtime = if beside.is_file() { beside } else { find_runtime("Java")? };
    let main = std::fs::read_to_string(products.join("main-class"))?;
    // The working folder is on the path for a solution that loads its input as a resource.
    let path = std::env::join_paths([&products.join("classes"), Path::new(".")]);
    let path = path.unwrap_or_else(|_| products.join("classes").into());
    Ok(Launch::Jvm { runtime, words: vec!["-cp".into(), path, main.into()] })
}

pub(super) fn compile_kotlin(workshop: &mut Workshop) -> Result<(), Unbuilt> {
    let (source, archive) = (workshop.copy_as("Main.kt")?, workshop.product("main.jar"));
    workshop.run_tool(&["-nowarn", "-include-runtime", "-d"], &[&archive, &source]).map(drop)
}

pub(super) fn launch_kotlin(products: &Path, _: &Path) -> Result<Launch> {
    let words = vec!["-jar".into(), products.join("main.jar").into()];
    Ok(Launch::Jvm { runtime: find_runtime("Kotlin")?, words })
}

fn find_runtime(language: &str) -> Result<PathBuf> {
    find_tool(language, &["java"], JDK)
}

/// The full names of the classes under `root` that have a `main`.
fn main_classes(root: &Path) -> Vec<String> {
    let (mut found, mut folders) = (Vec::new(), vec![(root.to_owned(), String::new())]);
    while let Some((folder, package)) = folders.pop() {
        for path in folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
            let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
            let has_main = |class: Vec<u8>| {
                [MAIN, MAIN_TYPE].iter().all(|part| memmem::find(&class, part).is_some())
            };
            if path.is_dir() {
                folders.push((path, name + "."));
            } else if std::fs::read(path).is_ok_and(has_main) {
                found.push(name);
            }
        }
    }
    found
}

/// The name of the public top-level type, after which the compiler wants the file named.
fn public_type(source: &str) -> Option<&str> {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let (mut rest, mut depth, mut words) = (source, 0, Vec::new());
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
        let len = match first {
            _ if rest.starts_with("//") => through("\n"),
            _ if rest.starts_with("/*") => through("*/"),
            _ if rest.starts_with("\"\"\"") => through("\"\"\""),
            '"' | '\'' => {
                let mut is_escaped = false;
                let closes = |c: char| {
                    let was_escaped = is_escaped;
                    is_escaped = c == '\\' && !was_escaped;
                    c == first && !was_escaped
                };
                rest[1..].find(closes).map_or(rest.len(), |at| at + 2)
            }
            _ if is_letter(first) => rest.find(|c| !is_letter(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        depth += i64::from(first == '{') - i64::from(first == '}');
        words.extend((depth == 0 && is_letter(first)).then_some(&rest[..len]));
        rest = &rest[len..];
    }
    let mut after_public = words.into_iter().skip_while(|&word| word != "public");
    after_public.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
    after_public.next()
}

#[cfg(test)]
mod tests {
    use super::public_type;

    #[test]
    fn the_public_type_is_found_among_comments_strings_and_other_classes() {
        let source = r#"package a.b; // public class No
            /* public class No { */ class Point { public class No {} char c = '{'; String s = "\"}\\"; }
            public final class 미로_2178 { }"#;
        assert_eq!(public_type(source), Some("미로_2178"));
        assert_eq!(public_type("class Solution { public static void main(String[] a) {} }"), None);
        assert_eq!(public_type("public /* \""), None);
    }
}
