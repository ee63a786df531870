"""The trainer: drills of the chart, a timed test, and exercises in counting."""
