"""Sets up .venv and builds the engine where needed. `run` and `run.cmd` start this.

run ARGS...                 runs `hashigane ARGS...`
run test [PYTEST ARGS...]   runs the test suite
run setup [EXTRA...]        only sets up, with these extras
"""

# Every command starts here, so what only the set-up needs is imported where it is used.
import os
import sys

IS_WINDOWS = sys.platform == "win32"
ROOT = os.path.dirname(os.path.realpath(__file__))
VENV = os.path.join(ROOT, ".venv")
PROGRAMS = os.path.join(VENV, "Scripts" if IS_WINDOWS else "bin")
PYTHON = os.path.join(PROGRAMS, "python.exe" if IS_WINDOWS else "python")
BUILD = os.path.join(ROOT, "build")
BUILT = os.path.join(BUILD, "stamp")
COMPILED_FROM = ".pyx", ".pxd", ".pxi", ".h", ".c"

# All that a build needs, so that one installation is enough.
TO_INSTALL = {
    "win32": (
        'Install Microsoft\'s C++ Build Tools, with the workload "Desktop development with C++":',
        "    winget install Microsoft.VisualStudio.2022.BuildTools --override "
        '"--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"',
        "or from https://visualstudio.microsoft.com/visual-cpp-build-tools/. Then run this again.",
    ),
    "darwin": ("Install Apple's command line tools: xcode-select --install",),
    "linux": (
        "Debian, Ubuntu: sudo apt install python3 python3-venv python3-dev build-essential",
        "Fedora: sudo dnf install python3-devel gcc",
    ),
}


class SetUpError(Exception):
    """Its arguments are the lines of a message."""


def lacking(what: str) -> SetUpError:
    return SetUpError(what, *TO_INSTALL.get(sys.platform, ()))


def changed_at(path: str) -> int:
    try:
        return os.stat(path).st_mtime_ns
    except OSError:
        return -1


def engine_files(*endings: str) -> list[str]:
    found = []
    for folder, folders, names in os.walk(os.path.join(ROOT, "engine")):
        folders[:] = [name for name in folders if name != "__pycache__"]
        found += [os.path.join(folder, name) for name in names if name.endswith(endings)]
    return found


# A stamp is written only when its step has succeeded, so an interrupted step is done again.
def stamp_of(extra: str) -> str:
    return os.path.join(VENV, f"installed-{extra}")


def is_installed(extra: str) -> bool:
    if changed_at(stamp_of(extra)) < changed_at(os.path.join(ROOT, "pyproject.toml")):
        return False
    with open(stamp_of(extra), "rb") as stamp:
        return stamp.read().strip() == os.fsencode(ROOT) and os.path.exists(PYTHON)


def is_built() -> bool:
    sources = [os.path.join(ROOT, "setup.py"), *engine_files(*COMPILED_FROM)]
    return max(map(changed_at, sources)) <= changed_at(BUILT)


def is_in_venv() -> bool:
    return os.path.realpath(sys.prefix) == os.path.realpath(VENV)


def output_of(*command: str) -> str | None:
    """None if the command is not there, or fails."""
    import subprocess

    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return None
    return None if done.returncode else done.stdout.decode(errors="replace").strip()


def succeeds(*arguments: str, python: str = PYTHON, log: str = "", **variables: str) -> bool:
    """Runs Python. Standard input and output are kept for the command that follows."""
    import subprocess

    with open(log or sys.stderr.fileno(), "wb", closefd=bool(log)) as output:
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        return not subprocess.call(
            [python, *arguments], cwd=ROOT, env=os.environ | variables, **streams
        )


def check_compiler() -> None:
    import shutil
    import sysconfig

    if IS_WINDOWS:
        # This is how setuptools will look for it.
        programs = os.environ.get("PROGRAMFILES(X86)") or os.environ.get("PROGRAMFILES", "")
        finder = os.path.join(programs, "Microsoft Visual Studio", "Installer", "vswhere.exe")
        tools = [f"Microsoft.VisualStudio.Component.VC.Tools.{cpu}" for cpu in ("x86.x64", "ARM64")]
        query = "-prerelease", "-products", "*", "-requiresAny", "-requires", *tools
        if not (shutil.which("cl") or output_of(finder, *query, "-property", "installationPath")):
            raise lacking("the engine has to be compiled, and no C compiler was found.")
    else:
        compiler = f"{os.environ.get('CC', '')} {sysconfig.get_config_var('CC') or 'cc'}".split()[0]
        # A Mac without the tools has a `cc` that only offers to install them.
        if output_of(compiler, "--version") is None:
            raise lacking(
                f"the C compiler {compiler} was not found. Install one, or name it in CC."
            )
    if not os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")):
        raise lacking("Python's C headers were not found.")


def wait_for_lock(descriptor: int) -> None:
    """The system lets go of it when this process ends, however that happens."""
    if sys.platform == "win32":
        import msvcrt
        import time

        while True:
            try:
                return msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            except PermissionError:
                time.sleep(0.5)
    import fcntl

    return fcntl.flock(descriptor, fcntl.LOCK_EX)


def make_venv() -> None:
    say(f"Setting up {VENV} (once; it takes a minute or two)")
    # A Python cannot clear the folder that it runs from.
    how = ["ensurepip"] if is_in_venv() else ["venv", "--clear", VENV]
    if not succeeds("-m", *how, python=sys.executable):
        raise lacking("Python could not make a virtual environment.")


def install(*arguments: str, **variables: str) -> None:
    quietly = "--quiet", "--disable-pip-version-check"
    if not succeeds("-m", "pip", "install", *quietly, *arguments, **variables):
        raise SetUpError("pip failed; see its message above.")


def build() -> None:
    say("Building the engine")
    started, log = os.path.join(BUILD, "started"), os.path.join(BUILD, "log")
    with open(started, "w"):
        os.utime(started)
    # A module whose source is gone would hide the Python file that took its place.
    for module in engine_files(".so", ".pyd"):
        folder, name = os.path.split(module)
        if not os.path.exists(os.path.join(folder, name.partition(".")[0] + ".pyx")):
            os.remove(module)
    if not succeeds("setup.py", "build_ext", "--inplace", log=log):
        with open(log, errors="replace") as lines:
            say("".join(lines.readlines()[-40:]))
        raise SetUpError(f"the build failed; the whole output is in {log}")
    os.replace(started, BUILT)


def set_up(extras: list[str]) -> None:
    import tomllib

    if not is_built():
        check_compiler()
    if output_of(PYTHON, "-m", "pip", "--version") is None:
        make_venv()
    if not is_installed(extras[0]):
        with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
            install(*tomllib.load(file)["build-system"]["requires"])
    if not is_built():
        build()
    if missing := [extra for extra in extras if not is_installed(extra)]:
        wanted = f"[{','.join(missing)}]"
        say(f"Installing the dependencies of hashigane{wanted}")
        # The engine is built already, so the editable install only has to link it.
        install("--no-build-isolation", "--editable", f".{wanted}", HASHIGANE_PREBUILT="1")
        for extra in missing:
            with open(stamp_of(extra), "wb") as stamp:
                stamp.write(os.fsencode(ROOT) + b"\n")
    succeeds("-m", "compileall", "-q", "engine", "frontend", "charts")


def set_up_alone(extras: list[str]) -> None:
    try:
        os.makedirs(BUILD, exist_ok=True)
        lock = os.open(os.path.join(BUILD, "set-up.lock"), os.O_CREAT | os.O_RDWR)
    except OSError as error:
        raise SetUpError(f"{ROOT} cannot be written to.") from error
    try:
        wait_for_lock(lock)
        set_up(extras)
    finally:
        os.close(lock)


def extras_for(arguments: list[str]) -> list[str]:
    """The heavy extras are installed when a command first needs them."""
    extras = ["print"]
    if arguments[:1] in (["test"], ["bench"]):
        extras.append(arguments[0])
    if arguments[:1] == ["setup"]:
        extras += arguments[1:]
    if any(argument.partition("=")[0] == "--cluster" for argument in arguments):
        extras.append("cluster")
    return extras


def become(*arguments: str) -> int:
    """Gives way to the environment's Python."""
    if not IS_WINDOWS:
        os.execv(PYTHON, [PYTHON, *arguments])
    import signal
    import subprocess

    # Windows has no exec. Ctrl-C reaches the child too, and is its business.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([PYTHON, *arguments])


def test(arguments: list[str]) -> int:
    os.chdir(ROOT)
    os.environ["PATH"] = PROGRAMS + os.pathsep + os.environ.get("PATH", "")
    # Only the whole suite is worth the workers' start, and benchmarks must run alone.
    is_part = any(os.path.exists(argument.partition("::")[0]) for argument in arguments)
    return become("-m", "pytest", *([] if is_part else ["-n", "auto"]), *arguments)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def main(arguments: list[str]) -> int:
    extras = extras_for(arguments)
    is_ready = all(map(is_installed, extras)) and is_built()
    try:
        if not is_ready:
            set_up_alone(extras)
    except SetUpError as error:
        say("\n".join(f"run: {line}" for line in error.args))
        return 2
    except KeyboardInterrupt:
        return 130
    if arguments[:1] == ["setup"]:
        return 0
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if not (is_ready and is_in_venv()):
        return become("-P", "-m", "hashigane_app", *arguments)
    from hashigane_app.cli.main import main as hashigane

    return hashigane(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
