//! What `cargo install` needs of the manifest, though every other command works without it.

const MANIFEST: &str = include_str!("../Cargo.toml");

fn section(heading: &str) -> impl Iterator<Item = &'static str> {
    let (_, below) = MANIFEST.split_once(heading).unwrap();
    below.lines().take_while(|line| !line.starts_with('['))
}

#[test]
fn no_feature_names_a_dev_dependency() {
    let features: String = section("[features]").collect();
    for (name, _) in section("[dev-dependencies]").filter_map(|line| line.split_once(" = ")) {
        assert!(!features.contains(&format!("\"{name}/")), "a feature names {name}");
    }
}
