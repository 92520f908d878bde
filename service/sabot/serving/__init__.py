"""Running the application: settings, gunicorn, logs and metrics."""
