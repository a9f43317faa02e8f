from hypothesis import HealthCheck, settings

# The same examples on every run, and no limit that a busy machine could miss.
settings.register_profile(
    "arcade",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("arcade")
