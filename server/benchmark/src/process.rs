//! What a child process costs, as Linux counts it.

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tokio::process::Command;

/// The unit of times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Cost {
    pub wall: Duration,
    /// User and system time of all threads, start-up included.
    pub cpu: Duration,
    pub peak_megabytes: f64,
}

/// Runs `command` to its end, which must be a success.
pub async fn cost_of(command: &mut Command) -> Result<Cost> {
    let start = Instant::now();
    let mut child = command.kill_on_drop(true).spawn().context("cannot start a program")?;
    let id = child.id().context("a running process has an id")?;
    let mut peak_megabytes = 0.0;
    // Until we wait for it, an ended process stays in `/proc` with its times.
    while stat(id)?[0] != "Z" {
        peak_megabytes = peak_memory(id).unwrap_or(peak_megabytes);
        tokio::time::sleep(2 * TICK).await;
    }
    let cost = Cost { wall: start.elapsed(), cpu: cpu_time(id)?, peak_megabytes };
    let status = child.wait().await?;
    ensure!(status.success(), "{:?} ended with {status}", command.as_std().get_program());
    Ok(cost)
}

pub fn cpu_time(id: u32) -> Result<Duration> {
    let fields = stat(id)?;
    Ok(TICK * (fields[11].parse::<u32>()? + fields[12].parse::<u32>()?))
}

/// The fields after the program's name.
fn stat(id: u32) -> Result<Vec<String>> {
    let line = fs::read_to_string(format!("/proc/{id}/stat"))?;
    let (_, fields) = line.rsplit_once(')').context("the name is in brackets")?;
    Ok(fields.split_whitespace().map(str::to_owned).collect())
}

/// In megabytes.
pub fn peak_memory(id: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1_024.0 / 1e6)
}
