"""What an operator's tools call."""

from typing import Annotated

from flask import current_app
from msgspec import Struct
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from sabot.api.http.operations import Resource
from sabot.core.descriptions import doc

METRICS = "sabot.metrics"  # the extension, set by whatever serves the application, that gives them

resource = Resource("operation", "", "Health and metrics. These need no API key.")


class Health(Struct, frozen=True):
    """The service is up."""

    status: Annotated[str, doc("Always `ok`.")]


@resource.get("/healthz", public=True)
def check_health() -> Health:
    """Check that the service answers.

    This is for load balancers and probes.
    """
    return Health("ok")


@resource.get("/metrics", public=True, media_types=[CONTENT_TYPE_PLAIN_0_0_4])
def get_metrics() -> bytes:
    """Read the Prometheus metrics.

    They count requests by operation and status, and their times, summed over this server's workers.
    """
    return bytes(current_app.extensions[METRICS]())
