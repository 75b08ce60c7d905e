//! What `hanoi config` prints.

use super::Config;
use crate::humanize::printable;
use crate::keys::{Key, scopes_of};
use crate::screens;

/// The text of a config file with every setting commented out at its default, so that it changes only
/// what the player uncomments.
pub fn template() -> String {
    let place = super::path().map_or("the file that HANOI_CONFIG names".into(), |path| {
        printable(&path.to_string_lossy())
    });
    let Config { animation, mouse, ascii, plain, clock, .. } = Config::default();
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
        defaults = default_keys(),
    )
}

/// A commented-out line for each action, giving its default keys. An action in several key groups is
/// listed only under the first.
fn default_keys() -> String {
    let mut text = String::new();
    let mut listed = Vec::new();
    for scope in scopes_of(&screens::modes()) {
        let mut lines = String::new();
        for row in scope.rows {
            for action in row.actions {
                if !listed.contains(action) {
                    listed.push(*action);
                    let setting = format!("{action} = {:?}", action.default_keys());
                    lines += &format!("# {setting:<36} # {}\n", row.help);
                }
            }
        }
        if !lines.is_empty() {
            text += &format!("\n## {}\n{lines}", scope.title);
        }
    }
    text
}
