from hypothesis import HealthCheck, settings

# These properties are about the answers, which a busy machine does not change.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")
