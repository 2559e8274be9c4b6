//! The `gridreach` command.

fn main() -> std::process::ExitCode {
    gridreach_cli::run(std::env::args_os()).into()
}
