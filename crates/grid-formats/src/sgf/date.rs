//! Dates as SGF wants them.

use alloc::{format, string::String, vec::Vec};

/// A date in ISO form, as far as it is certain: `2024.2.1 10:00` gives `2024-02-01`, and
/// `01/02/2024` only its year.
pub(super) fn iso(date: &str) -> Option<String> {
    let clean = grid_core::text::normalize(date);
    if let Some((first, _)) = clean.split_once(',') {
        // SGF's own list of days.
        let is_list = clean.bytes().all(|byte| byte.is_ascii_digit() || b",-".contains(&byte));
        if is_list && parts(first).is_some_and(|iso| iso == first) {
            return Some(clean);
        }
    }
    parts(&clean)
}

fn parts(date: &str) -> Option<String> {
    let fields = date.split(|c: char| !c.is_ascii_digit() && c != '?' && c != ':');
    let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).take(8).collect();
    let number = |field: &str| field.parse::<u32>().ok();
    let (year, month, day) = match fields[..] {
        [seconds] if matches!(seconds.len(), 9 | 10) => civil(number(seconds)? / 86_400),
        [packed] if packed.len() == 8 => {
            let packed = number(packed)?;
            (packed / 10_000, packed / 100 % 100, packed % 100)
        }
        [year, ref rest @ ..] if year.len() == 4 => {
            let part = |index: usize| rest.get(index).and_then(|part| number(part)).unwrap_or(0);
            // A month in letters would make the day pass for the month.
            let named =
                date.get(4..8).is_some_and(|next| next.contains(|c: char| c.is_ascii_alphabetic()));
            (number(year)?, if named { 0 } else { part(0) }, part(1))
        }
        _ => (number(fields.iter().find(|field| field.len() == 4)?)?, 0, 0),
    };
    match (year, month, day) {
        (0..1000, ..) => None,
        (_, 1..=12, 1..=31) => Some(format!("{year}-{month:02}-{day:02}")),
        (_, 1..=12, _) => Some(format!("{year}-{month:02}")),
        _ => Some(format!("{year}")),
    }
}

/// The year, month and day that come so many days after the first of 1970.
fn civil(mut days: u32) -> (u32, u32, u32) {
    let (mut year, mut month) = (1970, 1);
    loop {
        let length = match month {
            2 => 28 + u32::from(year % 4 == 0 && year != 2100),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        let Some(rest) = days.checked_sub(length) else { return (year, month, days + 1) };
        (days, year, month) = (rest, year + month / 12, month % 12 + 1);
    }
}
