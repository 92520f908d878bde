"""`python -m sabot` is the `sabot` command."""

from sabot.cli.commands import main

if __name__ == "__main__":
    main(prog_name="sabot")
