"""Stand-ins for XInput's and DirectInput's DLLs, under pyglet's own code for both."""

import ctypes
from collections import deque
from dataclasses import dataclass, field

from pyglet.libs.win32 import dinput

_NOT_CONNECTED = 1167
_GET_STATE, _GET_CAPABILITIES = 100, 108  # the ordinals that pyglet loads


class Xbox:
    """The pad in XInput's first slot. Its controls are the fields of XINPUT_GAMEPAD."""

    def __init__(self):
        self.is_plugged, self._fields, self._packet = False, {}, 1

    def set(self, control, value):
        self._fields = self._fields | {control: value}
        self._packet += 1

    def install(self):
        def get_state(slot, reference):
            if slot or not self.is_plugged:
                return _NOT_CONNECTED
            packet = self._packet
            for name, value in self._fields.items():
                setattr(reference._obj.Gamepad, name, value)
            reference._obj.dwPacketNumber = packet
            return 0

        own = {_GET_STATE: get_state, _GET_CAPABILITIES: lambda *_: _NOT_CONNECTED}
        load = ctypes.CDLL.__getitem__
        ctypes.CDLL.__getitem__ = lambda dll, name: own.get(name) or load(dll, name)


@dataclass
class Stick:
    """A DirectInput device. Its controls are "axis0", "button0" and so on, and "hat0"."""

    name: str
    identity: int  # the product, then the vendor
    is_plugged: bool = False
    signal: int | None = None
    offsets: dict[int, int] = field(default_factory=dict)
    events: deque = field(default_factory=deque)

    @property
    def controls(self):
        kinds = {"axis": dinput.DIDFT_ABSAXIS, "button": dinput.DIDFT_PSHBUTTON}
        kinds["hat"] = dinput.DIDFT_POV
        counts = {"axis": 6, "button": 14, "hat": 1}
        return {f"{k}{n}": n << 8 | kinds[k] for k in kinds for n in range(counts[k])}

    def set(self, control, value):
        self.events.append((self.offsets[self.controls[control]], value))
        ctypes.windll.kernel32.SetEvent(ctypes.c_void_p(self.signal))


class _Device(ctypes.c_void_p):
    def EnumObjects(self, callback, *_):  # noqa: N802
        for name, kind in self.stick.controls.items():
            callback(dinput.DIDEVICEOBJECTINSTANCE(dwType=kind, tszName=name), None)

    def SetDataFormat(self, layout):  # noqa: N802
        self.stick.offsets = {o.dwType: o.dwOfs for o in layout.rgodf[: layout.dwNumObjs]}

    def SetEventNotification(self, signal):  # noqa: N802
        self.stick.signal = signal

    def GetDeviceData(self, size, events, count, flags):  # noqa: N802
        count._obj.value = min(len(self.stick.events), count._obj.value)
        for index in range(count._obj.value):
            events[index].dwOfs, events[index].dwData = self.stick.events.popleft()

    SetProperty = SetCooperativeLevel = Acquire = Unacquire = Release = lambda *_: 0


def install_directinput(sticks):
    class DirectInput(ctypes.c_void_p):
        def EnumDevices(self, kind, callback, *_):  # noqa: N802
            for number, stick in enumerate(sticks):
                found = dinput.DIDEVICEINSTANCE(dwDevType=dinput.DI8DEVTYPE_GAMEPAD)
                found.tszInstanceName = found.tszProductName = stick.name
                found.guidInstance.Data1, found.guidProduct.Data1 = number, stick.identity
                if stick.is_plugged:
                    callback(found, None)

        def CreateDevice(self, instance, device, _):  # noqa: N802
            device._obj.stick = sticks[instance.Data1]

    dinput.IDirectInput8, dinput.IDirectInputDevice8 = DirectInput, _Device
    dinput.DirectInput8Create = lambda *_: 0
