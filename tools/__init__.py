"""Everything that runs on a developer's machine: the build, the checks, benchmarks and bots."""
