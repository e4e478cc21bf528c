//! One screenful, and its layout.

use super::board::{Board, Scale};
use super::{Input, Targets};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

/// A label that can be clicked.
#[derive(Clone, Debug)]
pub struct Button {
    /// Its text.
    pub label: String,
    /// What a click stands for. `Idle` makes it a plain label.
    pub input: Input,
    /// Whether it is the current choice.
    pub selected: bool,
}

impl Button {
    /// A button for a key.
    pub fn key(label: &str, key: KeyCode) -> Self {
        Self { label: label.into(), input: Input::Key(key), selected: false }
    }

    /// A button for a typed text.
    pub fn text(label: &str, text: &str) -> Self {
        Self { label: label.into(), input: Input::Text(text.into()), selected: false }
    }
}

/// Everything on the screen, from the top down.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The heading.
    pub title: String,
    /// The boards, side by side.
    pub boards: Vec<Board>,
    /// Text beside one board, or below two.
    pub notes: Vec<String>,
    /// Rows of choices, after the notes.
    pub choices: Vec<Vec<Button>>,
    /// What has happened, the latest last.
    pub news: Vec<String>,
    /// What is due, and what has been typed.
    pub prompt: String,
    /// The keys, along the bottom.
    pub buttons: Vec<Button>,
    /// Whether the program is thinking.
    pub busy: bool,
}

const GAP: u16 = 3;
const PANEL: u16 = 30;
/// The title, the prompt and the buttons.
const OTHER_ROWS: u16 = 3;
const NARROWEST: u16 = 76;

impl Page {
    /// Beside two sheets each side's whole turn is told, and a menu explains its choices.
    fn news_rows(&self) -> u16 {
        if self.boards.len() == 1 { 2 } else { 5 }
    }

    /// The columns and rows of the boards alone, and of the whole page.
    fn extent(&self, scale: Option<Scale>) -> [(u16, u16); 2] {
        let extents = || {
            self.boards
                .iter()
                .zip(scale.into_iter().cycle())
                .map(|(board, scale)| board.extent(scale))
        };
        let width = extents().map(|extent| extent.0 + GAP).sum::<u16>().saturating_sub(GAP);
        let height = extents().map(|extent| extent.1).max().unwrap_or(0);
        let (across, down) = match self.boards.len() {
            1 => (width + GAP + PANEL, height.max(12)),
            _ => {
                let notes =
                    self.notes.iter().flat_map(|note| textwrap::wrap(note, usize::from(NARROWEST)));
                (width, height + 1 + (notes.count() + 2 * self.choices.len()) as u16)
            }
        };
        [(width, height), (across.max(NARROWEST), down + OTHER_ROWS + self.news_rows())]
    }

    pub(super) fn draw(&self, buffer: &mut Buffer, color: bool) -> Targets {
        let area = buffer.area;
        let fits = |&scale: &Option<Scale>| {
            let [_, (width, height)] = self.extent(scale);
            width <= area.width && height <= area.height
        };
        let scales = self.boards.first().map_or([None; 2], |board| board.scales().map(Some));
        let Some(scale) = scales.into_iter().find(fits) else {
            let [_, (width, height)] = self.extent(scales[1]);
            write(
                buffer,
                area,
                &[format!(
                    "The window is too small: this needs {width}x{height}. Enlarge it, or press Esc to leave."
                )],
            );
            return Vec::new();
        };
        let targets = self.draw_at(buffer, scale, color);
        if !color {
            buffer.set_style(area, Style::new().fg(Color::Reset).bg(Color::Reset));
        }
        targets
    }

    fn draw_at(&self, buffer: &mut Buffer, scale: Option<Scale>, color: bool) -> Targets {
        let ([(boards_width, boards_height), (width, height)], area) =
            (self.extent(scale), buffer.area);
        let (width, height) = (area.width.min(width + 2), area.height.min(height + 2));
        let page = Rect::new((area.width - width) / 2, (area.height - height) / 2, width, height);
        let news_rows = self.news_rows();
        let foot = page.bottom() - (OTHER_ROWS - 1) - news_rows;
        let top = page.y + 1 + u16::from(page.y + 1 + boards_height < foot);
        buffer.set_stringn(page.x, page.y, &self.title, width.into(), Style::new().bold());

        let (mut targets, mut x) = (Vec::new(), page.x);
        for (board, scale) in self.boards.iter().zip(scale.into_iter().cycle()) {
            targets = board.draw(buffer, (x, top).into(), scale, color);
            x += board.extent(scale).0 + GAP;
        }
        let (x, y) = match self.boards.len() {
            0 => (page.x, top),
            1 => (page.x + boards_width + GAP, top + 1),
            _ => (page.x, top + boards_height + 1),
        };
        let mut panel = Rect::new(x, y, page.right() - x, foot.saturating_sub(y));
        let used = write(buffer, panel, &self.notes);
        panel = below(panel, used);
        for row in &self.choices {
            panel = below(panel, place(buffer, panel, row, &mut targets) + 1);
        }

        let news: Vec<_> =
            self.news.iter().flat_map(|item| two_lines(item, width.into())).collect();
        let latest = &news[news.len().saturating_sub(news_rows.into())..];
        write(buffer, Rect::new(page.x, foot, width, news_rows), latest);
        let overflow = self.prompt.chars().count().saturating_sub(width.into());
        buffer.set_string(
            page.x,
            foot + news_rows,
            self.prompt.chars().skip(overflow).collect::<String>(),
            Style::new().bold(),
        );
        place(buffer, Rect::new(page.x, page.bottom() - 1, width, 1), &self.buttons, &mut targets);
        targets
    }
}

/// An item of news, without its middle if it is longer than two lines.
fn two_lines(item: &str, width: usize) -> Vec<String> {
    let item = grid_core::text::printable(item);
    match &textwrap::wrap(&item, width.saturating_sub(2).max(1))[..] {
        [first, _, .., last] => vec![format!("{first} …"), last.to_string()],
        lines => lines.iter().map(ToString::to_string).collect(),
    }
}

fn below(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows, height: area.height.saturating_sub(rows), ..area }
}

/// Writes what fits of some paragraphs, and returns the rows used.
fn write(buffer: &mut Buffer, area: Rect, paragraphs: &[impl AsRef<str>]) -> u16 {
    let lines = paragraphs
        .iter()
        .flat_map(|text| textwrap::wrap(text.as_ref(), usize::from(area.width.max(1))));
    lines
        .zip(area.rows())
        .map(|(line, row)| buffer.set_string(row.x, row.y, line, Style::new()))
        .count() as u16
}

/// Lays buttons out in lines, and returns the rows used.
fn place(buffer: &mut Buffer, area: Rect, buttons: &[Button], targets: &mut Targets) -> u16 {
    let (mut x, mut y) = (area.x, area.y);
    for button in buttons {
        let (text, style) = match button {
            Button { input: Input::Idle, label, .. } => (label.clone(), Style::new()),
            Button { selected: true, label, .. } => {
                (format!("[{label}]"), Style::new().reversed().bold())
            }
            Button { label, .. } => {
                (format!(" {label} "), Style::new().fg(Color::Indexed(255)).bg(Color::Indexed(238)))
            }
        };
        let width = text.chars().count() as u16;
        if x + width > area.right() {
            (x, y) = (area.x, y + 1);
        }
        if y < area.bottom() {
            buffer.set_string(x, y, text, style);
            targets.push((Rect::new(x, y, width, 1), button.input.clone()));
        }
        x += width + 1;
    }
    y + 1 - area.y
}
