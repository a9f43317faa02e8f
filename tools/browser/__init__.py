"""Drives a page in a real browser, for tests, benchmarks and screenshots."""
