"""Timings beside the peers. Run with `make benchmark`."""
