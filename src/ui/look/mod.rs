//! Styles named by role, for one theme on one kind of terminal.

mod ascii;
mod color;
mod theme;

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span, Text};

use super::text::first_fitting;
use crate::app::ThemeName;
use crate::puzzle::{Disk, DiskCount};
use crate::sentences::{Role, Sentence};
pub use color::Colors;
pub(super) use color::{ONE_TONE, Swatch};
use theme::Theme;

/// What the terminal can show.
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
    pub(super) fn finish(&self, buffer: &mut Buffer) {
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
                // A font's full block leaves hairlines between the rows, and a background does not.
                cell.set_symbol(" ").modifier.toggle(Modifier::REVERSED);
            }
        }
    }

    /// In ASCII mode, replaces the non-ASCII symbols in text that is printed or copied rather than
    /// drawn.
    pub(super) fn finish_text(&self, text: &str) -> String {
        let plain = |symbol: char| match symbol.to_string() {
            fancy if self.capabilities.ascii && !fancy.is_ascii() => ascii::stand_in(&fancy).into(),
            same => same,
        };
        text.chars().map(plain).collect()
    }

    pub(super) fn has_color(&self) -> bool {
        self.capabilities.colors != Colors::None
    }

    pub(super) fn color(&self, swatch: Swatch) -> Color {
        swatch.color(self.capabilities.colors)
    }

    pub(super) fn lit(&self, swatch: Swatch, light: f32) -> Color {
        swatch.lit(light, self.capabilities.colors)
    }

    /// The colour halfway between the two of a cell, where there is such a thing.
    pub(super) fn between(&self, one: Color, other: Color) -> Option<Color> {
        match (one, other) {
            (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) => {
                Some(Color::Rgb(r.midpoint(red), g.midpoint(green), b.midpoint(blue)))
            }
            _ => None,
        }
    }

    pub(super) fn disk_color(&self, disk: Disk, of: DiskCount) -> Color {
        self.lit(self.theme.disk(disk, of), 0.0)
    }

    pub(super) fn role_color(&self, role: Role) -> Color {
        self.style(role).fg.unwrap_or(Color::Reset)
    }

    pub(super) fn style(&self, role: Role) -> Style {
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

    pub(super) fn ink_on(&self, background: Color) -> Style {
        let ink = Style::new().fg(self.color(self.theme.ink)).bg(background);
        match self.capabilities.colors {
            Colors::None => Style::new().bold().reversed(),
            // Many 16-colour terminals show bold black as grey.
            Colors::Ansi16 => ink,
            Colors::Indexed256 | Colors::Rgb => ink.bold(),
        }
    }

    pub(super) fn span(&self, role: Role, text: impl Display) -> Span<'static> {
        Span::styled(text.to_string(), self.style(role))
    }

    pub(super) fn line(&self, sentence: Sentence) -> Line<'static> {
        let styled = |(role, text)| match role {
            Role::Key => self.key(text),
            _ => Span::styled(text, self.style(role)),
        };
        sentence.0.into_iter().map(styled).collect()
    }

    pub(super) fn text(&self, sentences: impl IntoIterator<Item = Sentence>) -> Text<'static> {
        sentences.into_iter().map(|sentence| self.line(sentence)).collect()
    }

    /// The first wording that fits, or else the last.
    pub(super) fn fitting<const N: usize>(
        &self,
        width: u16,
        wordings: [impl Into<Sentence>; N],
    ) -> Line<'static> {
        first_fitting(width, wordings.map(|wording| self.line(wording.into())))
    }

    pub(super) fn strong(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Strong, text)
    }

    pub(super) fn accent(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Accent, text)
    }

    pub(super) fn good(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Good, text)
    }

    pub(super) fn bad(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Bad, text)
    }

    pub(super) fn muted(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Muted, text)
    }

    /// `text` on the colour of `disk`.
    pub(super) fn chip(&self, disk: Disk, of: DiskCount, text: impl Display) -> Span<'static> {
        Span::styled(text.to_string(), self.ink_on(self.disk_color(disk, of)))
    }

    pub(super) fn key(&self, key: impl Display) -> Span<'static> {
        let name = key.to_string();
        self.accent(match name.as_str() {
            // `<` and `>` would name other keys than the arrows.
            _ if self.capabilities.ascii => &name,
            "Left" => "←",
            "Right" => "→",
            "Up" => "↑",
            "Down" => "↓",
            _ => &name,
        })
    }
}
