//! Each Rust name that the prose of the manual of 0.1.1 shows, used as that release took it.
//! The compiler is the check, so nothing here is called.
#![allow(dead_code, unused_imports, reason = "naming an item is the point")]

type Compiles = Result<(), Box<dyn std::error::Error>>;

mod core {
    use super::Compiles;
    use grid_core::batch::Observe;
    use grid_core::hidden::{Dealer, Ruleset};
    use grid_core::laws::Laws;
    use grid_core::{Analyst, Budget, Cell, CellSet, Direction, Encode, Encoding, Explain, Game};
    use grid_core::{Generator, History, Level, Limits, OpenView, Player, Record, RecordHeader};
    use grid_core::{Info, Notes, Property, Sample, Seed, Size, Stop, Tree, TurnError, text};
    use reversi_rules::{Reversi, Rules, Setup};

    fn seeds_and_budgets(generator: &mut Generator) {
        let _ = (Seed::from([0u8; 32]), Seed::from_rng(generator), Stop::OverBudget);
        let _ = Budget::default().with_memory(1 << 20);
        let _ = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    }

    fn a_game_of_ones_own(encoding: Encoding, info: Info, error: impl Explain) -> Compiles {
        let laws = Laws::<Reversi>::new(|_| Setup::from(Rules::OTHELLO), ["a1".parse()?]);
        laws.check().and(laws.check_encoding()).and(laws.check_samples())?;
        let _ = (encoding.with_column_actions(), info.result, text::printable("Ada"));
        let refusal = error.refusal();
        let _ = (refusal.code(), refusal.cells());
        Ok(())
    }

    fn any_game<G: Game>(setup: &G::Setup, action: G::Action) {
        let Ok(mut game) = G::start(setup) else { return };
        let _ = (game.check(action), game.legal_actions().len(), game.forced_pass());
        let _ = (game.play(action), game.play_and_pass(action));
    }

    fn history(mut game: History<Reversi>) {
        let _ = (game.undo(), game.redo());
    }
}

mod reversi {
    use super::Compiles;
    use reversi_rules::formats::{self, Charset, Source, Split, obf};
    use reversi_rules::{Analyst, Bot, Budget, Centre, Color, Encode, Engine, Game, Generator};
    use reversi_rules::{Goal, History, Level, Limits, Player, Position, Reversi, Rules, Setup};
    use reversi_rules::{Solver, Square, Symmetry, Weights, opening_name};

    fn position(position: Position, square: Square, turn: Symmetry, generator: &mut Generator) {
        let _ = (position.disc_count(), position.tournament_score(), position.margin(Goal::Most));
        let _ = (position.moves(), position.flips(square), position.mobility(Color::Black));
        let _ = (position.frontier(Color::Black), position.stable(Color::White));
        let _ = (position.firmness(square), position.opening_name());
        let _ = (position.transformed(turn), position.canonical(), position.key());
        let _ = position.perft(3, &mut Budget::default());
        let _ = position.playouts(Goal::Most, 10, generator);
    }

    fn setups(position: Position, generator: &mut Generator) -> Compiles {
        let rules = Rules::OTHELLO.with_size("6".parse()?)?.with_centre(Centre::Parallel);
        let _ = (Setup::random_opening(rules, 4, generator), Setup::new(Goal::Most, position));
        Ok(())
    }

    fn searches(game: &History<Reversi>, bytes: Vec<u8>, generator: &mut Generator) -> Compiles {
        let (weights, budget) = (Weights::from_bytes(bytes)?, &mut Budget::default());
        let (view, limits) = (game.view(Player::First), &mut Limits::new(1));
        let mut engine = Engine::default().with_weights(weights.clone());
        let _ = engine.choose(&view, Level::Expert, generator, limits);
        let _ = Bot::new(Level::Hard, 1).choose(&view);
        let _ = (engine.review(game, || Limits::new(1)), opening_name(game));
        engine.even_opening(Rules::OTHELLO, 4, generator, budget)?;
        let _ = engine.with_evaluation(|position: &Position| position.key() as f64);
        Solver::new(1).with_weights(weights).solve(game.game().position(), Goal::Most, budget)?;
        Ok(())
    }

    fn files(bytes: &[u8], charset: Charset) -> Compiles {
        let source = Source::new(bytes).with_split(Split::Lines).with_charset(charset);
        for game in formats::games(source, Rules::OTHELLO) {
            let _ = game?.remarks.first().map(|remark| remark.code());
        }
        let _ = formats::positions(bytes, Rules::OTHELLO).count();
        let _ = (formats::read(bytes, Rules::OTHELLO), obf::read(bytes));
        Ok(())
    }

    fn remarks(remark: formats::Remark) -> bool {
        use formats::Remark as R;
        matches!(remark, R::SideInferred { .. } | R::SideAssumed { .. } | R::Contradicted { .. })
            || matches!(remark, R::Unfinished { .. } | R::Ambiguous { .. } | R::Numbering { .. })
            || matches!(remark, R::PassedOver { .. } | R::Refused { .. } | R::Dropped { .. })
    }
}

mod gomoku {
    use super::Compiles;
    use gomoku_rules::formats::{self, Options};
    use gomoku_rules::{Budget, Color, Decision, Encode, Engine, Event, Explain, Generator};
    use gomoku_rules::{Gomoku, History, Limits, NamedOpening, Opening, Passing, Penalty, Point};
    use gomoku_rules::{Position, Rules, Sample, Setup, Value, Variant, VctSolver, View};
    use gomoku_rules::{Stop, WinningLine};

    fn rules(game: &Gomoku, point: Point, generator: &mut Generator) -> Compiles {
        let rules = Rules::RENJU.with_penalty(Penalty::Loses).with_passing(Passing::Allowed);
        let rules = rules.with_move_limit(Some(200)).with_opening(Opening::Swap2)?;
        let _ = (Setup::random_opening(rules, 4, generator), NamedOpening::of([point; 3]));
        let _ = (game.winning_lines(), game.colors_are_settled(), game.offered());
        Ok(())
    }

    fn decisions(decision: Decision) -> bool {
        use Decision as D;
        matches!(decision, D::Move { .. } | D::Place { .. } | D::Choose | D::ChooseOrAddTwo)
            || matches!(decision, D::ChooseOrOfferTen | D::Declare { .. })
            || matches!(decision, D::Offer { .. } | D::Keep)
    }

    fn threats(position: &Position, solver: &mut VctSolver, budget: &mut Budget) -> Compiles {
        let threats = position.threats_of(Color::Black, Variant::Renju);
        for threat in threats.fours.iter().chain(&threats.threes) {
            let _ = (&threat.stones, &threat.completions, &threat.defences);
        }
        let _ = (threats.four_points, threats.three_points);
        let _ = (threats.defences, threats.counter_fours);
        let _: Option<Vec<Point>> = position.vcf(Variant::Renju)?;
        let _: Option<Vec<Point>> = position.vcf_within(Variant::Renju, budget)?;
        let _: Result<Option<Vec<Point>>, Stop> = solver.solve(position, Variant::Caro, 9, budget);
        let _: Option<formats::Tree> = solver.prove(position, Variant::Omok, 9, budget)?;
        Ok(())
    }

    fn reviews(game: &History<Gomoku>) {
        for step in Engine::default().review(game, || Limits::new(1)) {
            let _ = (step.missed_win(), step.allowed_win(), &step.best.line, &step.played.line);
            let _ = step.best.exact
                && matches!(step.best.value, Value::Score(_) | Value::WinIn(_) | Value::LossIn(_));
        }
    }

    fn files(bytes: &[u8], options: &Options) {
        let _ = (formats::games(bytes, options), formats::positions(bytes, options));
        let _ = (formats::read(bytes, options), options.usual);
    }
}

/// Planes and sea battle export the same types under the same names.
macro_rules! hidden {
    ($game:ident) => {
        use super::Compiles;
        use $game::peers::{Foul, Message, Peer, Phase, Verdict};
        use $game::{Bot, Builder, Chart, Coord, Count, Duel, Engine, Explain, Generator, Layout};
        use $game::{Limits, Odds, Oriented, Player, Pose, Repeats, Rules, Sampler, Seed};
        use $game::{SelfPlay, Solo, View};

        fn placing(builder: &mut Builder, rules: &Rules, pose: Pose, at: Coord) -> Compiles {
            let _ = builder.preview(Pose::new(pose.length, at, pose.orientation));
            let _ = builder.preview_move(at, at, pose.orientation);
            builder.move_piece(at, at, pose.orientation)?;
            builder.turn_piece(at)?;
            let _ = rules.outline(pose.length, pose.orientation);
            Ok(())
        }

        fn shooting(duel: &Duel, view: &View, chart: &Chart, layout: &Layout, at: Coord) {
            let _ = (view.piece_at(Player::First, at), view.pieces(Player::First));
            let _ = (chart.piece_at(at), chart.known_water(), view.calls_left(), duel.calls_left());
            let _ = (layout.audit(chart), layout.answer(chart, at));
            let _ = Engine::default().analyze_chart(chart, &mut Limits::new(1));
            let _ = matches!(Odds::new(chart).map(|odds| odds.layouts()), Ok(Count::Estimate(_)));
        }

        fn peers(layout: Layout, secret: Seed, message: Message, at: Coord) -> Compiles {
            let mut peer = Peer::new(layout, Player::First, secret);
            peer.receive(&message)?;
            peer.call(at)?;
            peer.resign().and(peer.protest(&message)).and(peer.time_out())?;
            let _ = (peer.sent(), peer.phase() == Phase::Calling, peer.view(), peer.record());
            let _ = matches!(peer.verdict(), Some(Verdict::Fair { .. } | Verdict::Foul { .. }));
            Ok(())
        }

        fn fouls(foul: Foul) -> bool {
            use Foul as F;
            matches!(foul, F::OtherVersion { .. } | F::OtherRules { .. } | F::SameSeat { .. })
                || matches!(foul, F::CopiedCommitment { .. } | F::FalseCoin { .. })
                || matches!(foul, F::Unexpected { .. } | F::IllegalCall { .. })
                || matches!(foul, F::ImpossibleAnswers { .. } | F::BrokenCommitment { .. })
                || matches!(foul, F::IllegalLayout { .. } | F::FalseAnswer { .. })
                || matches!(foul, F::Silence { .. } | F::NoReveal { .. })
        }
    };
}

mod planes {
    hidden!(plane_rules);
    use plane_rules::{Rank, Reveal};

    fn rules(rules: Rules) -> Compiles {
        let rules = rules.with_size("9".parse()?).with_planes(2)?.with_shape(".H./xxx".parse()?);
        let _ =
            rules.with_reveal(Reveal::Plane).with_repeats(Repeats::Wasted).with_equal_turns(true);
        Ok(())
    }
}

mod sea_battle {
    hidden!(sea_battle_rules);
    use sea_battle_rules::{DeckMatrix, Labels, Sinking, Touching, Turns, largest_first};

    fn rules(generator: &mut Generator) -> Compiles {
        let [rules, ..] = [Rules::RUSSIAN, Rules::BEGINNER, Rules::AMERICAN, Rules::SALVO];
        let rules = rules.with_size("9".parse()?).with_fleet("4,3,3".parse()?);
        let rules = rules.with_touching(Touching::Corners).with_turns(Turns::Salvo);
        let rules = rules.with_sinking(Sinking::Cells).with_repeats(Repeats::Wasted);
        let _: [Layout; 2] =
            [Layout::random(&rules, generator)?, largest_first(&rules, generator)?];
        Ok(())
    }
}

mod any_game {
    use super::Compiles;
    use grid_games::batch::{Batch, Buffers};
    use grid_games::{
        Allowance, AnyAction, AnyEngine, AnyGame, AnyReason, AnyRules, Budget, Chart,
    };
    use grid_games::{Color, Ending, Game, Generator, Level, Limits, Match, Millis, Peer, Player};
    use grid_games::{Refusal, Request, Settings, Snapshot, Tree, catalogue, files};

    fn menus(rules: &AnyRules) {
        for game in catalogue::GAMES {
            let _ = (game.name, rules.explain());
        }
    }

    fn hosting(game: &mut Match, request: &Request) -> Compiles {
        let _ = (game.preview(Player::First, request)?, game.seat_of("Ada"));
        let _: Option<Ending> = game.tick(Millis(0));
        game.undo(None).and(game.end(Ending::Abort))?;
        *game = Match::load(&game.store(), 1)?;
        Ok(())
    }

    fn analysis(game: &Match, engine: &mut AnyEngine, generator: &mut Generator) -> Compiles {
        let (budget, seat) = (&mut Budget::default(), Player::First);
        let mut allowance = Allowance::default();
        allowance.time = Some(Millis(200));
        let limits = &mut allowance.limits(|| Some(Millis(0)));
        let _ = (game.hint(seat, engine, limits)?, game.heat(seat, budget)?);
        let _: Option<Request> = game.bot_request(seat, Level::Easy, engine, generator, limits);
        game.review(engine, &mut || Limits::new(1))?;
        let _ = (game.solve(engine, budget)?, game.threats(Color::Black)?);
        let _ = (game.vcf(budget)?, game.vct(10, budget)?, game.vct_proof(10, budget)?);
        Ok(())
    }

    fn on_paper(chart: &Chart, peer: &Peer) -> Compiles {
        let _ = (chart.heat(&mut Budget::default())?, chart.snapshot(), peer.snapshot());
        Ok(())
    }

    fn reading(bytes: &[u8]) -> Compiles {
        for tree in files::read(bytes, files::Expected::game("gomoku")?) {
            let _: Match = tree?.to_match(1)?;
        }
        Ok(())
    }

    fn learning(batch: &mut Batch, buffers: &mut Buffers<'_>) -> Compiles {
        Ok(batch.step(&[0u32], buffers)?)
    }
}
