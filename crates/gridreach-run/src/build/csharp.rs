//! C#, with the .NET SDK or with Mono. The SDK's compiler is called directly, because `dotnet build`
//! is slow, wants the network, and leaves servers running.

use super::executable::Launch;
use super::workshop::{Unbuilt, Workshop, find_tool};
use gridreach_text::{Error, Result};
use std::path::{Path, PathBuf};

const RUNTIME: &str = "Microsoft.NETCore.App";

/// What a project of the SDK imports without being asked.
const IMPLICIT_USINGS: &str = "global using System; global using System.Collections.Generic; \
    global using System.IO; global using System.Linq; global using System.Threading; \
    global using System.Threading.Tasks;";

pub(super) fn compile(workshop: &mut Workshop) -> Result<(), Unbuilt> {
    let source = workshop.copy_as("main.cs")?;
    let mut output = std::ffi::OsString::from("-out:");
    output.push(workshop.product("main.exe"));
    let flags = ["-optimize+", "-unsafe", "-warn:0", "-codepage:65001", "-define:ONLINE_JUDGE;BOJ"];
    if is_mono(workshop.tool) {
        return workshop.run_tool(&flags, &[&"-r:System.Numerics", &output, &source]).map(drop);
    }

    let (_, sdk) = newest(workshop, "--list-sdks", "")?;
    let (version, libraries) = newest(workshop, "--list-runtimes", RUNTIME)?;
    let mut options = format!("-nologo\n{}\n", flags.join("\n"));
    for library in crate::files::entries(&libraries)? {
        let name = library.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with("System.") && name.ends_with(".dll") && !name.contains(".Native.") {
            options += &format!("-r:\"{}\"\n", library.display());
        }
    }
    let options = format!("@{}", workshop.seat.write("options.rsp", options.as_bytes())?.display());
    let usings = workshop.seat.write("usings.cs", IMPLICIT_USINGS.as_bytes())?;
    workshop.run_tool(
        &[],
        &[&sdk.join("Roslyn/bincore/csc.dll"), &options, &output, &usings, &source],
    )?;
    let framework = serde_json::json!({ "runtimeOptions": { "framework": { "name": RUNTIME, "version": version } } });
    Ok(workshop.keep("main.runtimeconfig.json", &framework.to_string())?)
}

pub(super) fn launch(products: &Path, tool: &Path) -> Result<Launch> {
    let runtime = if is_mono(tool) { find_tool("C#", &["mono"], "Mono")? } else { tool.into() };
    Ok(Launch::Built(vec![runtime.into(), products.join("main.exe").into()]))
}

fn is_mono(tool: &Path) -> bool {
    tool.file_stem().is_some_and(|name| name == "mcs")
}

/// The version and the folder in the last line of a listing, such as `NAME 8.0.1 [/dotnet/shared]`.
fn newest(
    workshop: &mut Workshop,
    listing: &str,
    name: &str,
) -> Result<(String, PathBuf), Unbuilt> {
    let lines = workshop.run_tool(&[listing], &[])?;
    let found = lines.lines().rev().find_map(|line| {
        let (version, folder) =
            line.strip_prefix(name)?.trim().strip_suffix(']')?.split_once(" [")?;
        Some((version.into(), Path::new(folder).join(version)))
    });
    let lacking = || {
        Error::new("C# needs the .NET SDK, but this dotnet has none")
            .with_help("install the .NET SDK")
    };
    Ok(found.ok_or_else(lacking)?)
}
