//! What `hanoi config` prints.

use strum::VariantArray;

use super::Config;
use crate::app::{ActionName, Binding, Key, Keymap, Scope};
use crate::words::printable;

/// Every setting is commented out at its default, so that a file made from this changes only what
/// the player then picks.
pub fn template() -> String {
    let place = super::path().map_or("the file that HANOI_CONFIG names".into(), |path| {
        printable(&path.to_string_lossy())
    });
    let Config { animation, mouse, ascii, plain, clock, keymap } = Config::default();
    let key_names: Vec<&str> = Key::names().collect();
    let (common_keys, moving_keys) = key_names.split_at(key_names.len() / 2);
    format!(
        include_str!("../../assets/config.toml"),
        place = place,
        animation = animation,
        mouse = mouse,
        ascii = ascii,
        plain = plain,
        clock = clock,
        common_keys = common_keys.join(", "),
        moving_keys = moving_keys.join(", "),
        defaults = default_keys(&keymap),
    )
}

/// Each action once, under the first scope that has it.
fn default_keys(keymap: &Keymap) -> String {
    let mut text = String::new();
    let mut listed: Vec<ActionName> = Vec::new();
    for &scope in Scope::VARIANTS {
        let mut lines = String::new();
        for group in keymap.groups_in(scope) {
            for Binding { name, .. } in &group.bindings {
                if !listed.contains(name) {
                    listed.push(*name);
                    let setting = format!("{name} = {:?}", name.default_keys());
                    lines += &format!("# {setting:<36} # {}\n", group.help);
                }
            }
        }
        if !lines.is_empty() {
            text += &format!("\n## {scope}\n{lines}");
        }
    }
    text
}
