//! Means with their standard errors.

use std::fmt;

/// Independent measurements of one thing.
#[derive(Clone, Default)]
pub struct Sample(pub Vec<f64>);

impl Sample {
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn std_error(&self) -> f64 {
        let (mean, count) = (self.mean(), self.0.len() as f64);
        let scatter: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        (scatter / (count * (count - 1.0))).sqrt()
    }

    /// How often layouts that took these shots win a duel against layouts that took those.
    ///
    /// The two searches of a duel do not affect each other, and every layout takes the same hits. So
    /// without salvos the one that takes more shots wins, and the toss decides between equals.
    pub fn duels(&self, other: &Self) -> String {
        let wins = |own: &Self, other: &Self| {
            let against = |own: &f64| {
                let points = |other: &f64| 50.0 + 50.0 * f64::from(own.total_cmp(other) as i8);
                other.0.iter().map(points).collect::<Self>().mean()
            };
            own.0.iter().map(against).collect::<Self>()
        };
        let (own, other) = (wins(self, other), wins(other, self));
        format!("{:.1} ± {:.1}%", own.mean(), own.std_error().hypot(other.std_error()))
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.mean(), self.std_error())
    }
}
