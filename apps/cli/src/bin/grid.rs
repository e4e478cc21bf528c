//! Grid games in the terminal, with their engines and a referee.

fn main() -> std::process::ExitCode {
    grid_cli::main()
}
