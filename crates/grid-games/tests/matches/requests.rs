//! Requests as JSON.

use grid_games::Request;
use serde_json::{Value, json};

#[test]
fn each_request_in_the_schema_is_read_and_written_back() {
    let schema: Value = include_str!("../../schema.json").parse().unwrap();
    let kinds = schema["$defs"]["Request"]["oneOf"].as_array().unwrap();
    assert!(kinds.len() >= 14);
    for kind in kinds {
        let (mut whole, mut least) = (json!({}), json!({}));
        for (name, field) in kind["properties"].as_object().unwrap() {
            whole[name] = match name.as_str() {
                "type" => field["const"].clone(),
                "turns" | "length" => json!(name.len()),
                "pieces" => json!(["A1-A2"]),
                "offer" => json!("draw"),
                "ready" => json!(true),
                text => json!(text),
            };
        }
        assert_eq!(json!(Request::from_json(&whole).unwrap()), whole);

        let required = kind["required"].as_array().unwrap().iter().flat_map(Value::as_str);
        required.clone().for_each(|name| least[name] = whole[name].clone());
        assert!(Request::from_json(&least).is_ok(), "{least}");
        for name in required {
            let mut short = least.clone();
            short.as_object_mut().unwrap().remove(name);
            let refusal = Request::from_json(&short).unwrap_err();
            assert_eq!(refusal.to_string(), format!("missing field `{name}`"));
        }
    }
}

#[test]
fn a_refusal_names_what_is_wrong() {
    for (request, named) in [
        (json!({"type": "place", "cell": "A1", "turns": -1}), "field `turns`"),
        (json!({"type": "place", "cell": "A1", "turns": null}), "field `turns`"),
        (json!({"type": "turn", "cell": "A1", "turns": 1}), "unknown field `turns`"),
        (json!({"type": "offer", "offer": {"draw": 1}}), "field `offer.draw`"),
        (json!({"type": "dance"}), "`dance`"),
        (json!(["resign"]), "an object"),
    ] {
        let refusal = Request::from_json(&request).unwrap_err();
        assert!(refusal.code() == "malformed" && refusal.to_string().contains(named), "{refusal}");
    }
}
