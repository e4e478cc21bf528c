//! The game's words and looks, which host it, and its arrays, which give it batches.

use super::rules::{Column, ConnectFour, DropError, Dropped, Reason, Rules};
use core::fmt;
use grid_games::batch::{Batched, Batches};
use grid_games::catalogue::{GameInfo, option};
use grid_games::grid_core::{Encode, Encoding, Planes, batch::Observe};
use grid_games::snapshot::{Board, Decision, DecisionKind, Event, Hue, Line, Look, Surface};
use grid_games::{Color, Explain, Game, Host, Player, Refusal, Size, Snapshot, Start};

const COLORS: [Color; 2] = [Color::Black, Color::White];

impl Host for ConnectFour {
    const INFO: GameInfo = GameInfo {
        options: &[option("size", "The columns and the rows, such as 7x6.", &[])],
        look: Look { black: Hue::Red, white: Hue::Yellow, ..Look::on(Surface::Sea) },
        ..GameInfo::new(
            Self::NAME,
            "Connect Four",
            "Drop discs down the columns, and make four in a row.",
        )
    };
    const BATCHES: Option<Batches<Self>> = Some(Batches::new());
    type Rules = Rules;

    fn size(rules: &Rules) -> Size {
        rules.size
    }

    fn setup(rules: &Rules, _: &Start) -> Result<Rules, Refusal> {
        Ok(*rules)
    }

    fn rules_of(setup: &Rules) -> Rules {
        *setup
    }

    fn number(column: Column) -> u32 {
        column.0.into()
    }

    fn action(number: u32) -> Option<Column> {
        number.try_into().ok().map(Column)
    }

    fn event(&Dropped { player, cell }: &Dropped) -> Event {
        let column = Column(cell.column());
        Event::new(player, column, format!("drops a disc in {column}"))
            .with_color(COLORS[player.index()])
    }

    fn draw(view: &Self::View, snapshot: &mut Snapshot) {
        let owner = |cell| view.discs.iter().position(|own| own.contains(cell));
        let mark = |cell| owner(cell).map(|seat| COLORS[seat]).into();
        let mut board = Board::new(view.size, mark).counting_up();
        board.last = view.last.and_then(|cell| board.name(cell));
        let line = |run: Vec<_>| Line::through(run.into_iter().flat_map(|cell| board.name(cell)));
        snapshot.lines = view.fours().flat_map(line).collect();
        snapshot.boards.push(board);
        snapshot.seats.iter_mut().zip(COLORS).for_each(|(seat, color)| seat.color = Some(color));
        let due = Decision::new(DecisionKind::Move, 1, "choose a column");
        snapshot.decision = snapshot.turn.map(|seat| due.with_color(COLORS[seat.index()]));
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Four => f.write_str("four in a row"),
            Self::FullBoard => f.write_str("the board is full"),
            Self::Early(ending) => ending.fmt(f),
        }
    }
}

impl Explain for DropError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::Turn(error) => error.refusal(),
            Self::NoRoom(column) => Refusal::new("no-room", self).with("column", column),
        }
    }
}

impl Encode for ConnectFour {
    fn encoding(view: &Self::View) -> Encoding {
        Encoding::new(view.size, 2, 0).with_column_actions()
    }

    fn action_index(view: &Self::View, column: Column) -> Option<usize> {
        (column.0 < view.size.width()).then_some(column.0.into())
    }

    fn action_at(view: &Self::View, index: usize) -> Option<Column> {
        (0..view.size.width()).map(Column).nth(index)
    }

    /// The mover's discs, and then the other's.
    fn mark(view: &Self::View, planes: &mut Planes<'_>) {
        Self::mark_for(view, view.status().turn().unwrap_or(Player::First), planes);
    }

    fn mark_for(view: &Self::View, own: Player, planes: &mut Planes<'_>) {
        for (plane, seat) in [own, own.other()].into_iter().enumerate() {
            view.discs[seat.index()].iter().for_each(|cell| planes.set(plane, cell, 1.0));
        }
    }
}

impl Observe for ConnectFour {}

impl Batched for ConnectFour {
    fn has_rules_of(&self, other: &Self) -> bool {
        self.size == other.size
    }
}
