//! Turns a role, such as accent or muted, into a style for one theme on one kind of terminal.

mod ascii;
mod color;
mod theme;

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span, Text};

use crate::puzzle::{Disk, DiskCount};
use crate::text::{Role, Sentence, Share, figure};
use crate::widgets::first_fitting;
pub use color::Colors;
use theme::Theme;
pub use theme::ThemeName;

pub(super) use color::{ONE_TONE, Swatch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub colors: Colors,
    pub ascii: bool,
}

#[derive(Debug)]
pub struct Look {
    pub name: ThemeName,
    pub capabilities: Capabilities,
    pub(super) theme: Theme,
}

impl Look {
    pub fn new(name: ThemeName, capabilities: Capabilities) -> Self {
        Self { name, capabilities, theme: Theme::named(name) }
    }

    /// The last step in drawing any frame: gives uncoloured cells the theme's text and background
    /// colours and, in ASCII mode, replaces every non-ASCII symbol.
    pub fn finish(&self, buffer: &mut Buffer) {
        let [text, background] = [self.theme.text, self.theme.background]
            .map(|swatch| swatch.map_or(Color::Reset, |swatch| self.color(swatch)));
        for cell in &mut buffer.content {
            if cell.fg == Color::Reset {
                cell.fg = text;
            }
            if cell.bg == Color::Reset {
                cell.bg = background;
            }
            if self.capabilities.ascii && !cell.symbol().is_ascii() {
                cell.set_symbol(ascii::stand_in(cell.symbol()));
            } else if self.has_color() && cell.symbol() == "█" {
                // Draw a full block as a reversed space, as a font's block leaves hairlines between
                // rows.
                cell.set_symbol(" ").modifier.toggle(Modifier::REVERSED);
            }
        }
    }

    /// The lines of `share` as text, for the clipboard or the shell.
    pub fn share_text(&self, share: &Share) -> String {
        let plain = |symbol: char| match symbol.to_string() {
            fancy if self.capabilities.ascii && !fancy.is_ascii() => ascii::stand_in(&fancy).into(),
            same => same,
        };
        share.lines().map(|line| line.to_string()).join("\n").chars().map(plain).collect()
    }

    pub fn has_color(&self) -> bool {
        self.capabilities.colors != Colors::None
    }

    pub fn color(&self, swatch: Swatch) -> Color {
        swatch.color(self.capabilities.colors)
    }

    pub fn lit(&self, swatch: Swatch, light: f32) -> Color {
        swatch.lit(light, self.capabilities.colors)
    }

    pub fn between(&self, one: Color, other: Color) -> Option<Color> {
        match (one, other) {
            (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) => {
                Some(Color::Rgb(r.midpoint(red), g.midpoint(green), b.midpoint(blue)))
            }
            _ => None,
        }
    }

    pub fn disk_color(&self, disk: Disk, of: DiskCount) -> Color {
        self.lit(self.theme.disk(disk, of), 0.0)
    }

    pub fn role_color(&self, role: Role) -> Color {
        self.style(role).fg.unwrap_or(Color::Reset)
    }

    pub fn style(&self, role: Role) -> Style {
        let most = if self.theme.background.is_some() { Colors::Rgb } else { Colors::Ansi16 };
        let text =
            |swatch: Swatch| Style::new().fg(swatch.color(self.capabilities.colors.min(most)));
        match role {
            Role::Ordinary => Style::new(),
            Role::Strong => Style::new().fg(Color::Reset).bold(),
            Role::Accent | Role::Key => text(self.theme.accent).bold(),
            Role::Good => text(self.theme.good).bold(),
            Role::Bad => text(self.theme.bad).bold(),
            Role::Muted => text(self.theme.muted),
            Role::Frame => Style::new().fg(self.color(self.theme.frame)),
            Role::Highlight => self.ink_on(self.color(self.theme.highlight)),
            Role::Praise => self.ink_on(self.color(self.theme.praise)),
        }
    }

    pub fn ink_on(&self, background: Color) -> Style {
        let ink = Style::new().fg(self.color(self.theme.ink)).bg(background);
        match self.capabilities.colors {
            Colors::None => Style::new().bold().reversed(),
            // Not bold, because many 16-colour terminals show bold black as grey.
            Colors::Ansi16 => ink,
            Colors::Indexed256 | Colors::Rgb => ink.bold(),
        }
    }

    pub fn span(&self, role: Role, text: impl Display) -> Span<'static> {
        Span::styled(text.to_string(), self.style(role))
    }

    pub fn line(&self, sentence: Sentence) -> Line<'static> {
        let styled = |(role, text)| match role {
            Role::Key => self.key(text),
            _ => Span::styled(text, self.style(role)),
        };
        sentence.pieces.into_iter().map(styled).collect()
    }

    pub fn text(&self, sentences: impl IntoIterator<Item = Sentence>) -> Text<'static> {
        sentences.into_iter().map(|sentence| self.line(sentence)).collect()
    }

    pub fn fitting<const N: usize>(
        &self,
        width: u16,
        wordings: [impl Into<Sentence>; N],
    ) -> Line<'static> {
        first_fitting(width, wordings.map(|wording| self.line(wording.into())))
    }

    pub fn strong(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Strong, text)
    }

    pub fn accent(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Accent, text)
    }

    pub fn good(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Good, text)
    }

    pub fn bad(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Bad, text)
    }

    pub fn muted(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Muted, text)
    }

    pub fn figure(&self, name: &str, value: impl Display) -> Line<'static> {
        self.line(figure(name, value))
    }

    /// `text` on the colour of `disk`.
    pub fn chip(&self, disk: Disk, of: DiskCount, text: impl Display) -> Span<'static> {
        Span::styled(text.to_string(), self.ink_on(self.disk_color(disk, of)))
    }

    pub fn key(&self, key: impl Display) -> Span<'static> {
        let name = key.to_string();
        self.accent(match name.as_str() {
            // In ASCII, spell out the arrow keys' names, as `<` and `>` would look like other keys.
            _ if self.capabilities.ascii => &name,
            "Left" => "←",
            "Right" => "→",
            "Up" => "↑",
            "Down" => "↓",
            _ => &name,
        })
    }
}
