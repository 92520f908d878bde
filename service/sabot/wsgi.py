"""Sabot for any WSGI server, as `sabot.wsgi:app`. Only `sabot serve` keeps heavy work apart from the rest."""

from sabot.serving.application import monitored_application
from sabot.serving.settings import SettingsError, read_settings

try:
    app = monitored_application(read_settings())
except SettingsError as error:
    raise SystemExit(f"Error: {error}") from None
