"""What the window would find on this computer, for `hashigane doctor`."""

from importlib import import_module


def graphics() -> str:
    # Each platform and driver has errors of its own, and any of them is the answer.
    try:
        window = import_module("pyglet.window").Window(1, 1, visible=False)
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            return "no display"
        return f"not available: {error or type(error).__name__}"
    try:
        info = window.context.get_info()
        return f"{info.get_renderer()}, version {info.get_version_string()}"
    finally:
        window.close()


def controllers() -> list[str]:
    from ..input.devices.linux import DEVICE_FOLDER
    from ..input.discovery import connected_pads

    try:
        pads = connected_pads()
    except Exception as error:
        return [f"not available: {error or type(error).__name__}"]
    lines = [
        f"{pad.name} ({pad.guid}){'' if pad.is_mapped else ', no known mapping'}" for pad in pads
    ]
    # udev opens a pad's old-style file to everyone, and its event file only to the seat's user.
    if len(lines) < len(list(DEVICE_FOLDER.glob("js*"))):
        lines.append(f"one is plugged in that this user may not open in {DEVICE_FOLDER}")
    return lines or ["none found"]


def audio() -> str:
    try:
        # Where this fails, a half-imported pyglet.media would print a traceback at exit.
        import_module("pyglet.gl")
        driver = import_module("pyglet.media").get_audio_driver()
    except Exception as error:
        return f"not available: {error}"
    name = type(driver).__name__.removesuffix("Driver")
    return "none, so the game is silent" if name == "Silent" else name
