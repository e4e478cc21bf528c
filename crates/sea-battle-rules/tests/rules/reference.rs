//! The rules again, slowly and with no code in common.

use sea_battle_rules::*;

pub type Decks = Vec<(u8, u8)>;

pub fn decks(layout: &Layout) -> Vec<Decks> {
    let cells = |ship: &Ship| ship.cells().map(|at| (at.row(), at.column())).collect();
    layout.pieces().iter().map(cells).collect()
}

fn clash(rules: &Rules, one: &Decks, other: &Decks) -> bool {
    one.iter().flat_map(|a| other.iter().map(move |b| (a.0.abs_diff(b.0), a.1.abs_diff(b.1)))).any(
        |(rows, columns)| match rules.touching() {
            Touching::Forbidden => rows <= 1 && columns <= 1,
            Touching::Corners => rows + columns <= 1,
            Touching::Allowed => rows + columns == 0,
            other => panic!("the reference lacks {other}"),
        },
    )
}

pub fn all_fleets(rules: &Rules) -> Vec<Vec<Decks>> {
    let (height, width) = (rules.size().height(), rules.size().width());
    let mut fleets: Vec<Vec<Decks>> = vec![vec![]];
    for length in rules.fleet().lengths() {
        let mut ships: Vec<Decks> = Vec::new();
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column)))
        {
            ships.push((0..length as u8).map(|deck| (row, column + deck)).collect());
            ships.push((0..length as u8).map(|deck| (row + deck, column)).collect());
        }
        ships.dedup();
        ships.retain(|ship| ship.iter().all(|deck| deck.0 < height && deck.1 < width));
        let mut longer = Vec::new();
        for fleet in &fleets {
            let fits = |ship: &&Decks| {
                fleet.iter().all(|other| {
                    !clash(rules, other, ship) && (other.len() > length || other < ship)
                })
            };
            longer.extend(
                ships
                    .iter()
                    .filter(fits)
                    .map(|ship| [&fleet[..], std::slice::from_ref(ship)].concat()),
            );
        }
        fleets = longer;
    }
    fleets
}

/// The answer to a shot after some others, and the ship that it sinks.
pub fn answer<'a>(
    fleet: &'a [Decks],
    before: &[(u8, u8)],
    at: (u8, u8),
) -> (Answer, Option<&'a Decks>) {
    match fleet.iter().find(|ship| ship.contains(&at)) {
        _ if before.contains(&at) => (Answer::Repeat, None),
        None => (Answer::Miss, None),
        Some(ship) if ship.iter().any(|deck| *deck != at && !before.contains(deck)) => {
            (Answer::Hit, None)
        }
        Some(ship) => (Answer::Sunk(Some(ship.len() as u8)), Some(ship)),
    }
}

pub fn agrees(fleet: &[Decks], shots: &[Shot]) -> bool {
    let cells: Decks = shots.iter().map(|shot| (shot.at.row(), shot.at.column())).collect();
    shots.iter().enumerate().all(|(index, shot)| {
        let (truth, sunk) = answer(fleet, &cells[..index], cells[index]);
        let shown: Option<Decks> =
            shot.shown.map(|ship| ship.cells().map(|at| (at.row(), at.column())).collect());
        (truth == shot.answer || (sunk.is_some() && shot.answer == Answer::Sunk(None)))
            && (shown.is_none() || shown.as_ref() == sunk)
    })
}

struct Table {
    rules: Rules,
    fleets: [Vec<Decks>; 2],
    fired: [Decks; 2],
    called: Decks,
    turn: usize,
}

impl Table {
    fn afloat(&self, seat: usize) -> usize {
        let is_whole = |deck| !self.fired[1 - seat].contains(deck);
        self.fleets[seat].iter().filter(|ship| ship.iter().any(is_whole)).count()
    }

    fn cells(&self) -> impl Iterator<Item = (u8, u8)> {
        self.rules.size().cells().map(|cell| (cell.row(), cell.column()))
    }

    fn legal(&self) -> Decks {
        let is_refused =
            |at: &_| self.rules.repeats() == Repeats::Refused && self.fired[self.turn].contains(at);
        self.cells().filter(|at| !self.called.contains(at) && !is_refused(at)).collect()
    }

    fn play(&mut self, at: (u8, u8)) -> Vec<Answer> {
        self.called.push(at);
        let unshot = self.cells().filter(|at| !self.fired[self.turn].contains(at)).count();
        if self.rules.turns() == Turns::Salvo
            && self.called.len() < self.afloat(self.turn).min(unshot)
        {
            return Vec::new();
        }
        let mut answers = Vec::new();
        for at in self.called.drain(..) {
            answers.push(answer(&self.fleets[1 - self.turn], &self.fired[self.turn], at).0);
            self.fired[self.turn].push(at);
        }
        if self.rules.turns() != Turns::AgainAfterHit
            || matches!(answers[0], Answer::Miss | Answer::Repeat)
        {
            self.turn = 1 - self.turn;
        }
        answers
    }
}

#[test]
fn random_duels_go_as_in_the_reference() {
    let generator = &mut Generator::new(1);
    let presets = Rules::PRESETS.iter().map(|preset| preset.1);
    for rules in crate::variants(crate::rules("6x5", "3,2,2,1")).into_iter().chain(presets) {
        for _ in 0..6 {
            let setup = DuelSetup::random(&rules, generator).unwrap();
            let mut game = Duel::start(&setup).unwrap();
            let (fleets, turn) = (setup.layouts.each_ref().map(decks), setup.first.index());
            let mut table = Table { rules, fleets, fired: [vec![], vec![]], called: vec![], turn };
            while table.afloat(0) > 0 && table.afloat(1) > 0 {
                assert_eq!(game.status().turn().map(Player::index), Some(table.turn));
                assert!(game.legal_actions().map(|at| (at.row(), at.column())).eq(table.legal()));
                let at = generator.pick(game.legal_actions()).unwrap();
                let event = game.play(at).unwrap();
                let answers: Vec<_> = event.shots().iter().map(|shot| shot.answer).collect();
                assert_eq!(answers, table.play((at.row(), at.column())));
                let shows =
                    rules.sinking() == Sinking::Cells || rules.touching() != Touching::Allowed;
                for shot in event.shots() {
                    let target = setup.layouts[event.player().other().index()].get(shot.at);
                    assert_eq!(
                        shot.shown,
                        target.filter(|_| shows && shot.impact() == Impact::Down)
                    );
                }
            }
            let winner = if table.afloat(0) > 0 { Player::First } else { Player::Second };
            assert_eq!(game.status().winner(), Some(winner));
        }
    }
}
