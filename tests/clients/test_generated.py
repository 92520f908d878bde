"""Clients generated from openapi.yaml by the usual tools, compiled untouched, and run against a server."""

import os
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from tests.clients import samples
from tests.servers import BIN, sabot
from tests.support import DATA, ROOT, api

HERE, SPEC = Path(__file__).parent, ROOT / "openapi.yaml"
GENERATOR = files("openapi_generator_cli") / "openapi-generator.jar"
JAVA_ANNOTATIONS = "/usr/share/java/jakarta-annotation-api.jar"
OFFLINE = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1"}


def run(*command, cwd):
    environment = os.environ | OFFLINE | {"PATH": f"{BIN}:{os.environ['PATH']}"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    said = result.stdout + result.stderr
    assert result.returncode == 0, said[-4000:]
    return said


def generate(generator, options, folder):
    only_source = "--global-property=apiTests=false,modelTests=false,apiDocs=false,modelDocs=false"
    command = "generate", "-i", SPEC, "-g", generator, "-p", options, "-o", "client", only_source
    run("java", "-XX:TieredStopAtLevel=1", "-jar", GENERATOR, *command, cwd=folder)


def dotnet(folder, library):
    generate("csharp", f"packageName=Sabot,library={library}", folder)
    # With the folder as its only source of packages, the build needs no network.
    offline = "--source", folder, "--disable-build-servers", "-p:NuGetAudit=false", "-clp:ErrorsOnly"
    run("dotnet", "build", "Play.csproj", "-o", "out", *offline, cwd=folder)
    return "dotnet", "out/Play.dll"


def csharp(folder):
    return dotnet(folder, "generichost")


def unity(folder):
    return dotnet(folder, "unityWebRequest")


def java(folder):
    generate("java", "library=native,openApiNullable=false,useJakartaEe=true", folder)
    libraries = f"{GENERATOR}:{JAVA_ANNOTATIONS}"  # the generator holds the Jackson that its client needs
    sources = "Play.java", *(folder / "client/src/main").rglob("*.java")
    run("javac", "-encoding", "UTF-8", "-proc:none", "-cp", libraries, "-d", "out", *sources, cwd=folder)
    return "java", "-cp", f"out:{libraries}", "Play"


def python(folder):
    run(
        "openapi-python-client", "generate", "--path", SPEC, "--meta", "none", "--fail-on-warning", cwd=folder
    )
    assert not list(folder.rglob("*_type_[0-9]*.py"))  # such names come from unions
    run("mypy", "--strict", "--follow-imports=silent", "play.py", cwd=folder)
    return sys.executable, "play.py"


@pytest.mark.parametrize("build", [csharp, unity, java, python])
def test_a_client_plays_and_changes_nothing_that_it_reads_and_writes(build, tmp_path):
    folder = shutil.copytree(HERE / build.__name__, tmp_path / build.__name__)
    program, check_samples = build(folder), samples.write(tmp_path / "samples")
    with sabot(SABOT_API_KEYS="key") as server:
        said = run(*program, server.url, "key", tmp_path / "samples", DATA / "log.csv", cwd=folder)
    (item,) = api("/training/drills", kind="pontoon", count=1, seed="exam", rules="casino")["items"]
    assert said.lower().splitlines() == [
        "returned: 196",
        "burnt: true, verified: true",
        "pontoon chips: 110",
        f"right answer: {api('/training/mark', answers=[item])['results'][0]['expected']}",
        "table verified: true, views: 2",
        *(
            [] if build is unity else ["overpaid: 52.5", "picture: <svg", "commission: 0"]
        ),  # these need a transport
    ]
    check_samples()


def test_both_typescript_generators_compile_against_real_use(tmp_path):
    folder = shutil.copytree(HERE / "typescript", tmp_path / "typescript")
    run("npm", "install", "--engine-strict", "--no-audit", "--no-fund", cwd=folder)
    # npx installs it apart, as it runs on an older TypeScript than the one that checks its output.
    assert "⚠" not in run("npx", "--yes", "openapi-typescript@7.13.0", SPEC, "-o", "sabot.d.ts", cwd=folder)
    generate("typescript-fetch", "withInterfaces=false", folder)
    options = "--strict", "--noEmit", "--target", "es2022", "--moduleResolution", "bundler"
    run("npx", "tsc", *options, "use.ts", cwd=folder)
