import os

from hypothesis import HealthCheck, settings

# The command follows the locale, and the tests expect English on any machine.
for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES":
    os.environ.pop(name, None)
os.environ["LANG"] = "C.UTF-8"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
