"""`tarsier do`: any tool from a shell, in a browser that stays open. `tarsier skill` tells a coding agent how."""

from importlib import resources
from pathlib import Path

import click

from tarsier_py._cli import console


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1)
def do(arguments: tuple[str, ...]) -> None:
    """Run one tool, in a browser that stays open between commands."""
    # tarsier_shell has run any command that does not ask for help.
    from tarsier_py._cli.do_commands import help_for

    console.write(help_for(arguments))


@click.command()
@click.argument("folders", nargs=-1, type=click.Path(file_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace a skill file that differs.")
def skill(folders: tuple[Path, ...], *, force: bool) -> None:
    """Install the skill that teaches a coding agent `tarsier do`.

    FOLDERS hold your agent's skills. The defaults are .agents/skills and .claude/skills.
    """
    content = resources.files(__package__).joinpath("SKILL.md").read_bytes()
    files = [each / "tarsier/SKILL.md" for each in folders or (Path(".agents/skills"), Path(".claude/skills"))]
    try:
        if not force and (
            edited := next((each for each in files if each.exists() and each.read_bytes() != content), None)
        ):
            raise click.ClickException(f"{edited} differs, and may hold your edits. Pass --force to replace it.")
        for file in files:
            file.parent.mkdir(parents=True, exist_ok=True)
            console.save(file, content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename}: {error.strerror}. Name another folder.") from error
