//! Charts and layouts as boards.

use super::HiddenRules;
use crate::snapshot::{Board, Decision, DecisionKind, Event, Mark, Piece, Shot, texts};
use crate::{AnyReason, Outcome, Player, Snapshot, Status, Viewer};
use alloc::string::ToString;
use alloc::{format, vec, vec::Vec};
use grid_core::CellSet;
use grid_core::hidden::{self, Builder, Chart, Coord, View};

pub(super) fn event<R: HiddenRules>(event: &hidden::Event<R>) -> Event {
    answered(event.player(), event.action(), event.shots())
}

fn answered<R: HiddenRules>(seat: Player, call: Coord, shots: &[hidden::Shot<R>]) -> Event {
    let shot = |shot: &hidden::Shot<R>| Shot {
        cell: shot.at.to_string(),
        answer: shot.answer.to_string(),
        shown: shot.shown.map(|piece| piece.to_string()),
    };
    let shots: Vec<Shot> = shots.iter().map(shot).collect();
    let answers: Vec<_> =
        shots.iter().map(|shot| format!("{}: {}", shot.cell, shot.answer)).collect();
    let text = match answers.is_empty() {
        true => format!("calls {call}"),
        false => format!("fires at {}", answers.join(", ")),
    };
    Event { shots, ..Event::new(seat, call, text) }
}

pub(super) fn draw<R: HiddenRules>(view: &View<R>, snapshot: &mut Snapshot) {
    let owners = match view.viewer() {
        _ if view.is_solo() => vec![Player::Second],
        Viewer::Player(seat) => vec![seat, seat.other()],
        Viewer::Spectator => Player::ALL.into(),
    };
    for owner in owners {
        let (chart, pieces): (_, Vec<_>) =
            (view.chart(owner.other()), view.pieces(owner).collect());
        add_sheet(chart, &pieces, owner, view.is_solo(), snapshot);
    }
    match &mut snapshot.result {
        Some(result) => result.rank = R::rank(view.chart(Player::First)).filter(|_| view.is_solo()),
        None => snapshot.decision = Some(shooting(view.calls_left())),
    }
}

/// A chart by itself looks like a solo game.
pub(super) fn draw_chart<R: HiddenRules>(chart: &Chart<R>, snapshot: &mut Snapshot) {
    let pieces: Vec<_> = chart.shown().collect();
    add_sheet(chart, &pieces, Player::Second, true, snapshot);
    let event = |shot: &hidden::Shot<R>| answered(Player::First, shot.at, &[*shot]);
    snapshot.events = chart.shots().iter().map(event).collect();
    if chart.is_finished() {
        let (outcome, reason) = (Outcome::Win(Player::First), hidden::Reason::AllDown);
        snapshot.stand(AnyReason::within(Status::Over { outcome, reason }));
    } else {
        snapshot.stand(Status::Turn(Player::First));
        (snapshot.legal, snapshot.decision) = (texts(chart.open()), Some(shooting(1)));
    }
}

fn shooting(calls: usize) -> Decision {
    Decision::new(DecisionKind::Shoot, calls, "choose a cell to shoot at")
}

/// Adds a seat's sheet, and the score of the seat that shoots at it.
fn add_sheet<R: HiddenRules>(
    chart: &Chart<R>,
    pieces: &[R::Piece],
    owner: Player,
    is_solo: bool,
    snapshot: &mut Snapshot,
) {
    let mut board = sheet(chart, pieces, owner, snapshot.viewer);
    if is_solo {
        board.title = R::INFO.hides.map(|pieces| format!("The hidden {pieces}"));
    }
    snapshot.boards.push(board);
    snapshot.shape = shape(chart.rules());
    let down = chart.rules().lengths().count() - chart.pieces_left();
    snapshot.seats[owner.other().index()].score = Some(down as u32);
}

/// A player sees their own sheet alone, and a spectator two blank ones.
pub(super) fn draw_placing<R: HiddenRules>(own: &Builder<R>, snapshot: &mut Snapshot) {
    let (rules, viewer) = (own.rules(), snapshot.viewer);
    let board = |owner| sheet(&Chart::new(rules), own.pieces(), owner, viewer);
    snapshot.shape = shape(rules);
    let Viewer::Player(seat) = viewer else {
        snapshot.boards = Player::ALL.iter().copied().map(board).collect();
        return;
    };
    snapshot.boards = vec![board(seat)];
    snapshot.to_place = own.remaining().map(|length| length as u32).collect();
    if snapshot.result.is_none() && !snapshot.seats[seat.index()].ready {
        let prompt = format!("place your {}", R::INFO.hides.unwrap_or_default());
        snapshot.decision =
            Some(Decision::new(DecisionKind::Arrange, snapshot.to_place.len(), prompt));
    }
}

fn sheet<R: HiddenRules>(
    chart: &Chart<R>,
    pieces: &[R::Piece],
    owner: Player,
    viewer: Viewer,
) -> Board {
    let (rules, water, mut untouched) = (chart.rules(), chart.known_water(), chart.open());
    chart.shown().flat_map(|piece| rules.cells(piece)).for_each(|at| untouched.remove(at));
    let mut board = Board::sheet(rules.size());
    let mut put =
        |at: Coord, mark| board.marks[usize::from(at.row())][usize::from(at.column())] = mark;
    // A later mark covers an earlier one.
    water.iter().for_each(|at| put(at, Mark::Water));
    for &piece in pieces {
        rules.cells(piece).for_each(|at| put(at, Mark::Piece));
        rules.head(piece).into_iter().for_each(|at| put(at, Mark::Head));
    }
    for at in CellSet::full(rules.size()) - untouched {
        match chart.get(at) {
            hidden::CellState::Called => put(at, Mark::Called),
            hidden::CellState::Miss => put(at, Mark::Miss),
            hidden::CellState::Hit => put(at, Mark::Hit),
            hidden::CellState::Down => put(at, Mark::Down),
            hidden::CellState::Shown => put(at, Mark::Shown),
            _ => {}
        }
    }
    let whose = match viewer {
        Viewer::Player(seat) if seat == owner => "Your",
        Viewer::Player(_) => "Their",
        Viewer::Spectator => ["First's", "Second's"][owner.index()],
    };
    Board {
        owner: Some(owner),
        title: R::INFO.hides.map(|pieces| format!("{whose} {pieces}")),
        pieces: shaded(rules, pieces),
        afloat: chart.remaining().map(|length| length as u32).collect(),
        last: chart.shots().last().map(|shot| shot.at.to_string()),
        ..board
    }
}

/// Greedy colouring: each piece takes the lowest shade that no earlier piece beside it has.
pub(super) fn shaded<R: HiddenRules>(rules: &R, pieces: &[R::Piece]) -> Vec<Piece> {
    // A bit for the shade on each cell, with a border around the largest sheet.
    const STRIDE: usize = 28;
    let place = |at: Coord| usize::from(at.row() + 1) * STRIDE + usize::from(at.column() + 1);
    let mut shades = [0_u64; STRIDE * STRIDE];
    let shade = |&piece: &R::Piece| {
        let beside =
            |at| shades[at - 1] | shades[at + 1] | shades[at - STRIDE] | shades[at + STRIDE];
        let taken = rules.cells(piece).map(place).map(beside).fold(0, |all, more| all | more);
        let shade = taken.trailing_ones();
        rules.cells(piece).for_each(|at| shades[place(at)] = 1 << (shade % 64));
        Piece {
            name: piece.to_string(),
            cells: texts(rules.cells(piece)),
            head: rules.head(piece).map(|head| head.to_string()),
            shade,
        }
    };
    pieces.iter().map(shade).collect()
}

/// A picture of a piece that has a head. Ships need none.
fn shape<R: HiddenRules>(rules: &R) -> Vec<Vec<Mark>> {
    let length = rules.lengths().next().unwrap_or(1);
    if rules.pieces_at(length, Coord::default()).all(|piece| rules.head(piece).is_none()) {
        return Vec::new();
    }
    let cells: Vec<_> = rules.outline(length, rules.orientations(length)[0]).collect();
    let span = |part: fn(&(i8, i8)) -> i8| {
        cells.iter().map(part).min().unwrap_or(0)..=cells.iter().map(part).max().unwrap_or(0)
    };
    let mark = |cell| match cell {
        (0, 0) => Mark::Head,
        _ if cells.contains(&cell) => Mark::Piece,
        _ => Mark::Empty,
    };
    let (rows, columns) = (span(|cell| cell.0), span(|cell| cell.1));
    rows.map(|row| columns.clone().map(|column| mark((row, column))).collect()).collect()
}
