"""The one step of the build that pyproject.toml cannot declare: compiling the catalogues of sentences."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithCatalogues(build_py):
    """Writes each .mo beside its .po, where a wheel and an editable install both find it."""

    def run(self) -> None:
        for source in Path("service/sabot/locales").glob("*.po"):
            with source.open("rb") as entries, source.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, read_po(entries, abort_invalid=True))
        super().run()


setup(cmdclass={"build_py": BuildWithCatalogues})
