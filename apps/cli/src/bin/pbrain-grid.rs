//! `grid pbrain`, under a name that Gomocup managers accept.

fn main() -> std::process::ExitCode {
    grid_cli::main_of("pbrain")
}
