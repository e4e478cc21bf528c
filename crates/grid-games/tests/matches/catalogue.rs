use grid_games::catalogue::GAMES;
use grid_games::serde_json::json;
use grid_games::*;

#[test]
fn the_catalogue_lists_the_presets_that_the_games_have() {
    fn names<R>(presets: &[(&'static str, R)]) -> Vec<&'static str> {
        presets.iter().map(|(name, _)| *name).collect()
    }
    let own = [
        names(reversi_rules::Rules::PRESETS),
        names(gomoku_rules::Rules::PRESETS),
        names(plane_rules::Rules::PRESETS),
        names(sea_battle_rules::Rules::PRESETS),
    ];
    for (game, own) in GAMES.iter().zip(own) {
        assert!(game.presets.iter().map(|preset| preset.name).eq(own));
        assert_eq!(AnyRules::new(game.name).unwrap().preset_name(), Some(game.presets[0].name));
    }
}

#[test]
fn the_catalogue_lists_each_option_and_each_of_its_values() {
    for game in GAMES {
        let rules = AnyRules::new(game.name).unwrap();
        let mut listed: Vec<_> = game.options.iter().map(|option| option.name).collect();
        listed.sort();
        assert!(rules.options().keys().eq(listed), "{}", game.name);
        for option in game.options.iter().filter(|option| !option.values.is_empty()) {
            let names: Vec<_> = option.values.iter().map(|value| value.name).collect();
            for name in &names {
                assert_eq!(
                    rules.with_options([(option.name, name)]).unwrap().options()[option.name],
                    *name
                );
            }
            // A game lists its own values when it refuses one.
            let refusal = rules.with_options([(option.name, "unheard-of")]).unwrap_err();
            assert_eq!(
                (refusal.code(), refusal.value("option")),
                ("bad-option", Some(option.name))
            );
            let message = refusal.to_string();
            assert!(
                !message.ends_with(')') || message.ends_with(&format!("({})", names.join(", "))),
                "{message}"
            );
        }
    }
}

#[test]
fn a_preset_with_options_changed_loads_the_same_way_in_every_game() {
    for game in GAMES {
        for preset in game.presets {
            let plain = AnyRules::from_json(game.name, &json!(preset.name)).unwrap();
            let changed =
                AnyRules::from_json(game.name, &json!({"size": 6, "preset": preset.name})).unwrap();
            let mut expected = plain.options();
            expected.insert("size".into(), "6x6".into());
            assert_eq!(changed.options(), expected);
            assert_eq!(AnyRules::new(game.name).unwrap().with_options(expected), Ok(changed));
        }
    }
}

#[test]
fn options_are_judged_together_and_the_faulty_one_is_named() {
    let small = AnyRules::preset("gomoku", "red-black").unwrap();
    assert!(small.with_options([("opening", "rif"), ("size", "15")]).is_ok());
    let refusal = small.with_options([("size", "4"), ("penalty", "loses")]).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "size, penalty: a gomoku board is 5 to 26 points a side, not 4x4"
    );
    let refusal = small.with_options([("size", "4"), ("penalty", "refused")]).unwrap_err();
    assert_eq!(refusal.to_string(), "size: a gomoku board is 5 to 26 points a side, not 4x4");
    let refusal = small.with_options([("move-limit", "soon")]).unwrap_err();
    assert_eq!(refusal.to_string(), "move_limit: `soon` is not one of its values");
    let refusal =
        small.with_options([("opening", "rif"), ("size", "15"), ("penalty", "death")]).unwrap_err();
    assert_eq!(refusal.value("option"), Some("penalty"));
}
