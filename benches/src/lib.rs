//! What the benchmarks share.

use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput, measurement::WallTime};
use std::time::Duration;

/// A group whose members each do `items` pieces of the same work per iteration, so that the ratio
/// of their times is the ratio of their speeds.
pub fn group<'a>(
    criterion: &'a mut Criterion,
    name: &str,
    items: u64,
) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(items)).sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(2));
    group
}
