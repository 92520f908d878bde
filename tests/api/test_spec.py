import pytest
import yaml
from openapi_spec_validator import validate

from sabot.api.app import openapi
from tests.support import DATA, ROOT, api

SPEC = openapi()
OPERATIONS = [
    (path, method, each) for path, methods in SPEC["paths"].items() for method, each in methods.items()
]


def body_of(operation):
    return operation["requestBody"]["content"]["application/json"]["example"]


def send_example(path, method, operation, **options):
    if operation["operationId"] == "audit_file":
        return api.send(path, (DATA / "log.csv").read_bytes(), **options)
    if method == "post":
        return api.send(path, body_of(operation), **options)
    given = {each["name"]: each["example"] for each in operation.get("parameters", ()) if "example" in each}
    query = None if "{" in path else given
    return api.send(path.format(**given), method="GET", query_string=query, **options)


def test_the_committed_spec_is_fresh_and_valid():
    served = api.client.get("/openapi.yaml").text
    assert (ROOT / "openapi.yaml").read_text() == served, "Run `make spec`."
    assert yaml.load(served, yaml.CSafeLoader) == api.client.get("/openapi.json").json
    validate(SPEC)


@pytest.mark.parametrize(
    ("path", "method", "operation"), OPERATIONS, ids=[each["operationId"] for *_, each in OPERATIONS]
)
def test_every_operation_is_described_and_its_example_works(path, method, operation):
    assert operation["summary"] not in ("", operation["description"])
    assert "500" in operation["responses"]
    response = send_example(path, method, operation)
    assert response.status_code == 200, response.text


@pytest.mark.parametrize(
    ("first", "token", "then"),
    [("/shoes", "shoe", then) for then in ("/shoes/cut", "/shoes/draw", "/baccarat/deal", "/shoes/reveal")]
    + [
        (f"/{game}/tables", "table", f"/{game}/tables/{then}")
        for game in ("chemin-de-fer", "banque", "pontoon")
        for then in ("act", "advice", "view", "seats")
    ],
)
def test_an_example_takes_the_token_that_another_gave(first, token, then):
    opened, example = (
        api(first, **body_of(SPEC["paths"][f"/v1{first}"]["post"])),
        body_of(SPEC["paths"][f"/v1{then}"]["post"]),
    )
    assert example[token] == "example"
    api(then, **example | {token: opened[token]})


@pytest.mark.parametrize("name", SPEC["components"]["schemas"])
def test_every_field_is_described_and_has_a_type_or_says_which(name):
    schema = SPEC["components"]["schemas"][name]
    assert name.isalpha(), "Two types share a name."
    assert schema["description"]
    for field, described in schema.get("properties", {}).items():
        assert described["description"], field
        assert described.keys() & {"type", "anyOf", "$ref"} or " It is a " in described["description"], field
