"""What requests may hold, as marshmallow schemas. Nothing here knows of Flask."""
