"""A stand-in for Objective-C and AppKit, on which pyglet's own view, loop and pad code run.

It does what Apple documents: no key comes up while Cmd is held, and `terminate:` does not return.
"""

import ctypes
import importlib
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet

SHIFT, CONTROL, COMMAND = 1 << 17, 1 << 18, 1 << 20
LEFT_COMMAND_KEY, _LEFT_COMMAND = 0x37, 0x08
FULL_SCREEN = 1 << 14
_MASKS = {
    "NSAlphaShiftKeyMask": 1 << 16,
    "NSShiftKeyMask": SHIFT,
    "NSControlKeyMask": CONTROL,
    "NSAlternateKeyMask": 1 << 19,
    "NSCommandKeyMask": COMMAND,
    "NSFunctionKeyMask": 1 << 23,
    "NSLeftCommandKeyMask": _LEFT_COMMAND,
}


class _Object:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class _Subclass:
    def __init__(self, parent, name):
        self._class = _CLASSES[name] = type(name, (_Object,), {})

    def method(self, encoding):
        return lambda function: setattr(self._class, function.__name__, function) or function


class Application(MagicMock):
    """NSApp. Its loop plays `script`, and fires the timer wherever that yields."""

    def run(self):
        timer = _CLASSES["NSTimer"].scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_
        self.interval, target, selector, *_ = timer.call_args.args
        for _ in self.script:
            getattr(target, selector.replace(":", "_"))()

    def send(self, handler, **properties):
        event = SimpleNamespace(**{name: lambda v=v: v for name, v in properties.items()})
        self.currentEvent = lambda: event
        getattr(self.view, handler)(event)

    def key(self, place, character, modifiers=0, character_on_release=None):
        common = {"keyCode": place, "modifierFlags": modifiers, "isARepeat": False}
        self.send("keyDown_", charactersIgnoringModifiers=character, **common)
        if not modifiers & COMMAND:
            character = character_on_release or character
            self.send("keyUp_", charactersIgnoringModifiers=character, **common)

    def command(self, *, is_down):
        flags = (COMMAND | _LEFT_COMMAND) * is_down
        self.send("flagsChanged_", keyCode=LEFT_COMMAND_KEY, modifierFlags=flags)

    def scroll(self, x, y, right, down, *, trackpad, modifiers=0):
        self.send(
            "scrollWheel_",
            locationInWindow=SimpleNamespace(x=x, y=y),
            modifierFlags=modifiers,
            hasPreciseScrollingDeltas=trackpad,
            deltaX=right / 10,
            deltaY=down / 10,
            scrollingDeltaX=right,
            scrollingDeltaY=down,
        )

    def terminate(self):
        observe = _CLASSES["NSNotificationCenter"].defaultCenter().addObserver_selector_name_object_
        for observer, selector, name, _ in (call.args for call in observe.call_args_list):
            if name == "NSApplicationWillTerminateNotification":
                getattr(observer, selector.replace(":", "_"))(None)
        ctypes.CDLL(None)._exit(0)

    def _get_child_mock(self, **options):
        return MagicMock(**options)


class _NativeWindow:
    def __init__(self):
        self.style = 0

    def styleMask(self):  # noqa: N802
        return self.style

    def setCollectionBehavior_(self, behaviour):  # noqa: N802
        self.may_fill_screen = behaviour & 1 << 7

    def toggleFullScreen_(self, sender):  # noqa: N802
        self.style ^= FULL_SCREEN * bool(self.may_fill_screen)


APP = Application()
_CLASSES = {"NSApplication": SimpleNamespace(sharedApplication=lambda: APP)}


def _package(name, folder, **names):
    """Its modules are pyglet's, but its `__init__`, which would load Apple's libraries, is not."""
    package = sys.modules[name] = ModuleType(name)
    package.__path__ = [str(Path(pyglet.__file__).parent / folder)]
    vars(package).update(names)
    return package


def install(screen_points, density):
    """pyglet's headless window stands in for the NSWindow, and draws for real."""
    from pyglet.window.headless import HeadlessWindow

    objc = sys.modules["pyglet.libs.darwin.cocoapy"] = MagicMock(**_MASKS)
    objc.ObjCSubclass = _Subclass
    objc.ObjCClass = lambda name: _CLASSES.setdefault(name, MagicMock())
    objc.ObjCInstance = objc.get_selector = objc.get_NSString = lambda same: same
    objc.cfstring_to_string = lambda same: same
    objc.send_super = lambda self, *_: self
    objc.NSRectEncoding = objc.NSSizeEncoding = objc.PyObjectEncoding = b""
    objc.NSMakeRect = lambda x, y, *_: SimpleNamespace(origin=SimpleNamespace(x=x, y=y))
    objc.cfset_to_set = lambda _: set()
    darwin = _package("pyglet.libs.darwin", "libs/darwin", cocoapy=objc)
    darwin.__getattr__ = lambda name: getattr(objc, name)
    darwin.quartzkey = importlib.import_module("pyglet.libs.darwin.quartzkey")
    windows = _package("pyglet.window.cocoa", "window/cocoa")
    view_class = importlib.import_module("pyglet.window.cocoa.pyglet_view").PygletView
    view_class.convertPoint_fromView_ = lambda self, point, _: point
    view_class.convertRectToBacking_ = lambda self, rect: objc.NSMakeRect(
        rect.origin.x * density, rect.origin.y * density
    )

    class CocoaWindow(HeadlessWindow):
        scale = density

        def __init__(self, *, width, height, **options):
            self.points, self._nswindow = (width, height), _NativeWindow()
            APP.window, APP.view = self, view_class()
            APP.view._window = self
            super().__init__(width=width * density, height=height * density, **options)

    windows.CocoaWindow = CocoaWindow
    screen = pyglet.display.get_display().get_default_screen()
    screen.width, screen.height = screen_points
    type(screen).get_scale = lambda _: density

    APP.isRunning.return_value = False
    loops = importlib.import_module("pyglet.app.cocoa")
    pyglet.app.platform_event_loop = loops.CocoaPlatformEventLoop()

    pyglet.window.key.MOD_ACCEL = pyglet.window.key.MOD_COMMAND
    iokit = MagicMock(**{"IOHIDManagerCreate.return_value": 1})
    objc.cf.CFRunLoopGetCurrent.return_value = 1
    with (
        patch.object(pyglet, "compat_platform", "darwin"),
        patch.object(pyglet.lib, "load_library", lambda **_: iokit),
    ):
        importlib.import_module("pyglet.input")


class HidDevice:
    """As much of pyglet's `HIDDevice` as its controllers use. Elements are (page, usage, most)."""

    def __init__(self, name, guid, elements):
        hid = sys.modules["pyglet.input.macos.darwin_hid"]
        self.product, self.transport, self._observers = name, "USB", []
        self.get_guid, self.add_value_observer = lambda: guid, self._observers.append
        self.elements = [
            SimpleNamespace(
                cookie=(page, usage),
                name=None,
                usagePage=page,
                usage=usage,
                type=getattr(hid, f"kIOHIDElementTypeInput_{'Button' if page == 9 else 'Misc'}"),
                isRelative=False,
                logicalMin=0,
                logicalMax=most,
            )
            for page, usage, most in elements
        ]

    def report(self, page, usage, value):
        change = SimpleNamespace(element=SimpleNamespace(cookie=(page, usage)), intvalue=value)
        for observer in self._observers:
            observer.device_value_changed(self, change)

    def is_gamepad(self):
        return True

    is_joystick = is_multi_axis = open = close = get_value = lambda *_: None
