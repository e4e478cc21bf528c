//! A snapshot as SVG.

use super::{Board, Event, Hue, Mark, Snapshot, Surface};
use crate::{Cell, Outcome, Player, TreeMark};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use serde::{Deserialize, Serialize};

/// The side of a cell, the margins for labels, and the height of a line of text.
const CELL: usize = 26;
const LEFT: usize = 26;
const TOP: usize = 22;
const LINE: usize = 22;

const INK: &str = "#222";
const RED: &str = "#d3302f";
const ORANGE: &str = "#f08c00";
const PAPER: &str = "#fdfdfa";
const SHADES: [&str; 5] = ["#8fa3b5", "#b5a38f", "#9bb58f", "#b08fb5", "#b58f8f"];

/// What [`Snapshot::draw`] adds to the boards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Drawing {
    /// Whether each disc, stone or shot shows its number, as in a printed diagram.
    pub numbers: bool,
    /// Marks on the last board, such as those of a tree's node.
    pub marks: Vec<TreeMark>,
    /// Odds on the last board.
    #[cfg(feature = "bot")]
    pub heat: Option<crate::Heat>,
}

impl Drawing {
    /// With the number of each move.
    pub fn numbered() -> Self {
        Self { numbers: true, ..Self::default() }
    }
}

impl Snapshot {
    /// The boards and a caption, as the text of an SVG file. It shows only what the snapshot holds.
    ///
    /// ```
    /// use grid_games::{AnyRules, Match, Viewer, snapshot::Drawing};
    ///
    /// let mut game = Match::new(AnyRules::new("gomoku")?, 1)?;
    /// game.play("h8")?;
    /// assert!(game.snapshot(Viewer::Spectator).draw(&Drawing::numbered()).starts_with("<svg"));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    pub fn draw(&self, drawing: &Drawing) -> String {
        let has_titles = self.boards.iter().any(|board| board.title.is_some());
        let top = if has_titles { TOP + LINE } else { TOP };
        let (mut left, mut bottom, mut body) = (0, top, String::new());
        for (board, number) in self.boards.iter().zip(1..) {
            let mut sheet = Sheet { snapshot: self, board, svg: String::new() };
            sheet.draw(drawing, number == self.boards.len());
            body +=
                &format!("<g transform=\"translate({} {top})\">{}</g>\n", left + LEFT, sheet.svg);
            left += LEFT + CELL * board.columns.len() + 10;
            bottom = bottom.max(top + CELL * board.rows.len());
        }
        let caption = self.caption();
        let length: usize = caption.chars().map(|c| if c.len_utf8() > 2 { 12 } else { 7 }).sum();
        let (width, height) = (left.max(LEFT + length), bottom + LINE + 6);
        let caption = text(&format!(r#"x="{LEFT}" y="{}""#, bottom + LINE - 4), &caption);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="{INK}">
<rect width="{width}" height="{height}" fill="{PAPER}"/>
{body}{caption}</svg>
"#
        )
    }

    fn caption(&self) -> String {
        let called = |seat: Player| {
            let about = &self.seats[seat.index()];
            let hue = about.color.map(|color| self.look.hue(color).to_string());
            about.name.clone().or(hue).unwrap_or_else(|| format!("the {} player", seat.name()))
        };
        match (&self.result, self.turn, &self.decision) {
            (Some(result), ..) => match result.outcome {
                Outcome::Win(seat) => format!("{} wins: {}", called(seat), result.text),
                Outcome::Draw => format!("draw: {}", result.text),
                Outcome::Void => format!("no result: {}", result.text),
            },
            (None, Some(seat), Some(decision)) => format!("{}: {}", called(seat), decision.text),
            (None, Some(seat), None) => format!("{} to move", called(seat)),
            (None, None, _) => "placing".into(),
        }
    }
}

/// An element of text. XML has no way to write most control codes, or two of Unicode's non-characters.
fn text(attributes: &str, content: &str) -> String {
    let content = grid_core::text::printable(content).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let content = content.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text {attributes}>{content}</text>")
}

fn square(fill: &str, opacity: f64) -> String {
    format!(
        r#"<rect x="-13" y="-13" width="26" height="26" fill="{fill}" opacity="{opacity:.2}"/>"#
    )
}

fn cross(stroke: &str) -> String {
    format!(r#"<path d="M-6-6 6 6M6-6-6 6" stroke="{stroke}" stroke-width="2.5"/>"#)
}

fn dashed_ring() -> String {
    format!(r#"<circle r="6" fill="none" stroke="{INK}" stroke-dasharray="3 2"/>"#)
}

/// The colour of a stone, and one that can be read on it.
fn paints(hue: Hue) -> (&'static str, &'static str) {
    match hue {
        Hue::Black => (INK, "#fff"),
        Hue::White => ("#fff", INK),
        Hue::Red => (RED, "#fff"),
        Hue::Yellow => ("#f5c518", INK),
        Hue::Blue => ("#2563c9", "#fff"),
    }
}

fn centre(cell: Cell) -> String {
    let [x, y] = [cell.column(), cell.row()].map(|index| CELL * usize::from(index) + CELL / 2);
    format!("{x} {y}")
}

/// One board as it is being drawn.
struct Sheet<'a> {
    snapshot: &'a Snapshot,
    board: &'a Board,
    svg: String,
}

/// Each item of a board's rows, with its cell.
fn by_cell<T: Copy>(rows: &[Vec<T>]) -> impl Iterator<Item = (Cell, T)> {
    rows.iter().zip(0..u8::MAX).flat_map(|(items, row)| {
        let items = items.iter().zip(0..u8::MAX);
        items.filter_map(move |(&item, column)| Some((Cell::new(row, column)?, item)))
    })
}

impl Sheet<'_> {
    fn put(&mut self, cell: Cell, shape: &str) {
        self.svg += &format!(r#"<g transform="translate({})">{shape}</g>"#, centre(cell));
    }

    fn put_on<'a>(&mut self, cells: impl IntoIterator<Item = &'a String>, shape: &str) {
        let board = self.board;
        cells
            .into_iter()
            .filter_map(|name| board.find(name))
            .for_each(|cell| self.put(cell, shape));
    }

    fn stone(&self, cell: Cell) -> Option<(&'static str, &'static str)> {
        match self.board.get(cell)? {
            Mark::Black => Some(paints(self.snapshot.look.black)),
            Mark::White => Some(paints(self.snapshot.look.white)),
            _ => None,
        }
    }

    fn draw(&mut self, drawing: &Drawing, is_last: bool) {
        let Self { snapshot, board, .. } = *self;
        self.frame();
        #[cfg(feature = "bot")]
        if let Some(heat) = drawing.heat.as_ref().filter(|_| is_last) {
            let highest = by_cell(&heat.chances).fold(0.0, |most, (_, chance)| chance.max(most));
            for (cell, chance) in by_cell(&heat.chances).filter(|(_, chance)| *chance > 0.0) {
                self.put(cell, &square(ORANGE, 0.85 * chance / highest));
            }
        }
        for piece in &board.pieces {
            self.put_on(&piece.cells, &square(SHADES[piece.shade as usize % SHADES.len()], 0.9));
        }
        by_cell(&board.marks).for_each(|(cell, mark)| self.mark(cell, mark));
        self.put_on(snapshot.flips.keys(), r#"<circle r="3" opacity=".35"/>"#);
        self.put_on(&snapshot.forbidden, &cross(RED));
        self.put_on(&snapshot.offered, &dashed_ring());
        let ring = format!(r#"<circle r="12" fill="none" stroke="{ORANGE}" stroke-width="2"/>"#);
        self.put_on(snapshot.lines.iter().flat_map(|line| &line.cells).chain(&board.last), &ring);
        if drawing.numbers {
            self.numbers();
        }
        drawing.marks.iter().filter(|_| is_last).for_each(|mark| self.note(mark));
    }

    /// The ground, the grid and the labels.
    fn frame(&mut self) {
        let (board, look) = (self.board, self.snapshot.look);
        let (width, height) = (CELL * board.columns.len(), CELL * board.rows.len());
        let inset = if look.on_points { CELL / 2 } else { 0 };
        let upright = (inset..=width)
            .step_by(CELL)
            .map(|x| format!("M{x} {inset}V{}", height.saturating_sub(inset)));
        let level = (inset..=height)
            .step_by(CELL)
            .map(|y| format!("M{inset} {y}H{}", width.saturating_sub(inset)));
        let lines: String = upright.chain(level).collect();
        let ground = match look.surface {
            Surface::Plain => PAPER,
            Surface::Felt => "#2f8f5b",
            Surface::Wood => "#e6c17d",
            Surface::Sea => "#e3f0fa",
            Surface::Sky => "#eef6fc",
        };
        self.svg += &format!(r#"<rect width="{width}" height="{height}" fill="{ground}"/>"#);
        self.svg += &format!(r#"<path d="{lines}" stroke="{INK}" opacity=".4"/>"#);
        self.svg
            .extend(board.title.iter().map(|title| text(&format!(r#"y="-{}""#, LINE + 6), title)));
        for (label, x) in board.columns.iter().zip((CELL / 2..).step_by(CELL)) {
            self.svg += &text(&format!(r#"x="{x}" y="-6" text-anchor="middle""#), label);
        }
        for (label, y) in board.rows.iter().zip((CELL / 2 + 4..).step_by(CELL)) {
            self.svg += &text(&format!(r#"x="-6" y="{y}" text-anchor="end""#), label);
        }
    }

    fn mark(&mut self, cell: Cell, mark: Mark) {
        let shape = match (mark, self.stone(cell)) {
            (_, Some((fill, _))) => format!(r#"<circle r="11" fill="{fill}" stroke="{INK}"/>"#),
            (Mark::Head, _) => r#"<circle r="5"/>"#.into(),
            (Mark::Called, _) => dashed_ring(),
            (Mark::Miss, _) => r##"<circle r="3" fill="#35618a"/>"##.into(),
            (Mark::Water, _) => r##"<circle r="1.5" fill="#8fb2d1"/>"##.into(),
            (Mark::Hit, _) => cross(RED),
            (Mark::Down, _) => square(RED, 1.0) + &cross("#fff"),
            _ => return,
        };
        self.put(cell, &shape);
    }

    /// A stone has its number on it, and a shot has it in a corner, beside the answer.
    fn numbers(&mut self) {
        let Self { snapshot, board, .. } = *self;
        let is_here = |event: &&Event| match board.owner {
            Some(owner) => event.seat != owner,
            None => event.color.is_some(),
        };
        for (event, number) in snapshot.events.iter().filter(is_here).zip(1_usize..) {
            let Some(cell) = board.find(&event.action) else { continue };
            let place = match self.stone(cell) {
                Some((_, ink)) => {
                    format!(r#"y="4" font-size="11" text-anchor="middle" fill="{ink}""#)
                }
                None => r#"x="-12" y="-6" font-size="8""#.into(),
            };
            self.put(cell, &text(&place, &number.to_string()));
        }
    }

    fn note(&mut self, TreeMark { cell, mark, label }: &TreeMark) {
        let Some(cell) = self.board.find(cell) else { return };
        let ink = self.stone(cell).map_or(RED, |(_, ink)| ink);
        let outline =
            |path| format!(r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="2"/>"#);
        let shape = match (label, mark.as_str()) {
            (Some(label), _) => {
                let place =
                    format!(r#"y="4" font-weight="bold" text-anchor="middle" fill="{ink}""#);
                text(&place, label)
            }
            (None, "cross") => cross(ink),
            (None, "square") => outline("M-6-6H6V6H-6Z"),
            (None, "triangle") => outline("M0-8 7 5H-7Z"),
            (None, _) => outline("M-6 0a6 6 0 0 0 12 0 6 6 0 0 0-12 0"),
        };
        self.put(cell, &shape);
    }
}
