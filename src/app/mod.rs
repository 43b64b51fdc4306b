pub fn run(_: Option<std::path::PathBuf>) -> Result<(), String> {
    Err(String::new())
}
