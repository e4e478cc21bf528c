//! What a game's first properties say about its rules and its start.

use super::games::Place;
use super::parse::Entry;
use super::{SET_UP, SgfError, cell};
use crate::notation::size_of;
use crate::{Cause, Header, Notation, Read};
use alloc::{borrow::Cow, vec::Vec};
use grid_core::{CellSet, Color, Diagram, Size};

/// The set-up, the first move, and the first of each property that gives a rule.
#[derive(Default)]
pub(super) struct Head<'a> {
    set_up: Vec<Entry<'a>>,
    rules: Vec<Entry<'a>>,
    first_mover: Option<Color>,
}

impl<'a> Head<'a> {
    /// Takes note of a property of the main line.
    pub(super) fn add<G: Notation>(&mut self, entry: Entry<'a>) {
        let name = &*entry.name;
        if entry.mover().is_some() {
            self.first_mover = self.first_mover.or(entry.mover());
        } else if self.first_mover.is_none() && SET_UP.contains(&name) {
            self.set_up.push(entry);
        } else if (matches!(name, "GM" | "SZ" | "RU" | "XV") || is_option::<G>(name))
            && self.find(name).is_none()
        {
            self.rules.push(entry);
        }
    }

    pub(super) fn find(&self, name: &str) -> Option<&Entry<'a>> {
        self.rules.iter().find(|entry| entry.name == name)
    }

    /// Each rule is tried as it is added, so that an error names the property at fault.
    pub(super) fn header<G: Notation>(
        &self,
        options: &G::Options,
        place: Place,
    ) -> Read<Header, G> {
        if let Some(other) = self.find("GM").filter(|entry| !G::SGF_GAMES.contains(&entry.value()))
        {
            return Err(place.error(other, Cause::OtherGame(G::NAME)));
        }
        let mut header = Header::default();
        let check = |header: &Header, entry| {
            G::setup(options, header).map_err(|cause| place.error(entry, cause))
        };
        if let Some(entry) = self.find("SZ") {
            header.size =
                Some(entry.value().parse::<Size>().map_err(|cause| place.error(entry, cause))?);
            check(&header, entry)?;
        }
        if let Some(entry) = self.find("RU").filter(|entry| !matches!(entry.value(), "" | "?")) {
            header.rules = Some(entry.value().into());
            check(&header, entry)?;
        }
        let stated = |&(name, property): &(_, _)| Some((name, self.find(property)?.value().into()));
        header.options = G::OPTIONS.iter().filter_map(stated).collect();
        let size = size_of::<G>(options, &header).map_err(|cause| place.of_game(cause))?;

        let (mut black, mut white) = (CellSet::new(), CellSet::new());
        header.to_move = self.first_mover;
        for entry in &self.set_up {
            let cells =
                || points(entry.values(), size).ok_or_else(|| place.error(entry, SgfError::Point));
            match &*entry.name {
                "AB" => (black, white) = (black | cells()?, white - cells()?),
                "AW" => (black, white) = (black - cells()?, white | cells()?),
                "AE" => (black, white) = (black - cells()?, white - cells()?),
                "PL" => {
                    header.to_move =
                        Some(entry.side().ok_or_else(|| place.error(entry, SgfError::Side))?)
                }
                _ => {}
            }
        }
        let is_all = |cells: CellSet| cells.len() == size.area();
        let is_cleared = self
            .set_up
            .iter()
            .any(|entry| entry.name == "AE" && points(entry.values(), size).is_some_and(is_all));
        if is_cleared || !(black | white).is_empty() {
            let content = |cell| {
                black
                    .contains(cell)
                    .then_some(Color::Black)
                    .or(white.contains(cell).then_some(Color::White))
            };
            header.board = Some(Diagram::new(size, content));
            header.to_move.get_or_insert(Color::Black);
        }
        Ok(header)
    }
}

/// Whether a property holds one of the game's own rules.
pub(super) fn is_option<G: Notation>(name: &str) -> bool {
    G::OPTIONS.iter().any(|option| option.1 == name)
}

/// Each value is a point, or two corners of a rectangle as in `aa:cc`.
fn points<'a>(values: impl Iterator<Item = Cow<'a, str>>, size: Size) -> Option<CellSet> {
    values.filter(|value| !value.is_empty()).try_fold(CellSet::new(), |set, value| {
        let (from, to) = value.split_once(':').unwrap_or((&value, &value));
        let (from, to) = (cell(from)?, cell(to).filter(|&to| size.contains(to))?);
        let rows = usize::from(from.row())..=to.row().into();
        let columns = (2u32 << to.column()).checked_sub(1 << from.column())?;
        let area = CellSet::from_rows(size, |row| if rows.contains(&row) { columns } else { 0 });
        (!area.is_empty()).then(|| set | area)
    })
}
