"""The entry of the `tarsier` command. It is outside tarsier_py, which is too slow to import for `tarsier do`."""

import sys


def main() -> None:
    arguments = sys.argv[1:]
    wants_help = len(arguments) < 2 or {"-h", "--help"}.intersection(arguments[: [*arguments, "--"].index("--")])
    if arguments[:1] == ["do"] and not wants_help:
        from tarsier_shell.client import run

        sys.exit(run(arguments[1:]))
    from tarsier_py._cli import main as other_command

    other_command(prog_name="tarsier")
