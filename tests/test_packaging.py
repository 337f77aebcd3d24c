"""The ways to get the project running: the wheel, an install from git, and script/run.sh."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.command import output, tarsier

ROOT = Path(__file__).parent.parent

# The dependencies and the build backend come from the running environment, so no registry is needed.
OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")


def call(*command, **options) -> str:
    return output(tarsier(command=command, **options))


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of what would be committed now, so that an ignored file cannot make a test pass."""
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    copy = tmp_path_factory.mktemp("repository")
    for name in call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message=Copy"]):
        subprocess.run([*git, *step], cwd=copy, check=True, capture_output=True)
    return copy


@pytest.fixture
def without_node(tmp_path):
    stubs = tmp_path / "stubs"
    stubs.mkdir()
    for name in ("node", "npm", "npx"):
        (stubs / name).symlink_to(shutil.which("false"))
    return {"PATH": f"{stubs}{os.pathsep}{os.environ['PATH']}"}


def assert_installs_and_reads(requirement, folder, env):
    site = folder / "site"
    call(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, requirement, env=env)
    outside = {"cwd": folder, "env": {**env, "PYTHONPATH": str(site)}}
    assert call(sys.executable, "-c", "import tarsier_py; print(tarsier_py.__file__)", **outside).startswith(str(site))
    assert "] Desk lamp" in call(site / "bin" / "tarsier", "text", "about:demo", **outside)


def test_the_wheel_is_complete_and_works_without_node(repository, tmp_path, without_node):
    call(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", tmp_path, repository, env=without_node)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as contents:
        names = contents.namelist()
    assert "tarsier_py/py.typed" in names
    assert any(name.endswith("licenses/LICENSE") for name in names)
    assert {"pytest_tarsier/_plugin.py", "tarsier_shell/client.py", "tarsier_py/_cli/SKILL.md"} <= set(names)
    assert all(name.startswith(("tarsier_py", "tarsier_shell/", "pytest_tarsier/")) for name in names)
    assert_installs_and_reads(wheel, tmp_path, without_node)


@pytest.mark.slow
def test_an_install_from_git_works_without_node(repository, tmp_path, without_node):
    assert_installs_and_reads(f"git+{repository.as_uri()}", tmp_path, without_node)


@pytest.mark.skipif((ROOT / ".venv").is_symlink(), reason="the script would reinstall into another checkout's .venv")
@pytest.mark.skipif(not (ROOT / ".venv/.tarsier-stamp").exists(), reason="script/setup.sh has not run")
@pytest.mark.slow
def test_the_run_script_reads_the_demo_or_a_file_beside_the_caller(tmp_path, without_node):
    (tmp_path / "my page.html").write_text("<button>Buy</button>")
    (tmp_path / "click.py").write_text("raise SystemExit('imported from the working directory')")
    script, outside = ROOT / "script/run.sh", {"cwd": tmp_path, "env": without_node}
    assert call(script, "my page.html", **outside).strip() == "[$0] Buy"
    assert "Your order" in call(script, "--viewport", "900x700", **outside)
