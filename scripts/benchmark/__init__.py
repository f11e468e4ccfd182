"""The suites of scripts/bench, and the harness that times them."""
