//! The `turnwise` program.

fn main() -> std::process::ExitCode {
    turnwise::__main()
}
