"""Benchmarks of gridreach beside its peers."""
