"""Pretty-printers and commands for debugging Cogwick. docs/debugging.md shows them at work."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import gdb


@dataclass
class Pose:
    x: float
    y: float
    degrees: float

    def __str__(self) -> str:
        return f"({self.x:.4f}, {self.y:.4f}) at {self.degrees + 0:.2f} deg"


def rect_pose(rect: gdb.Value) -> Pose:
    center = rect["center"]
    return Pose(float(center["x"]), float(center["y"]), math.degrees(float(rect["angle"])))


def report_body(body_id: gdb.Value) -> gdb.Value:
    """Asks the stopped program, with the breakpoints off so that the question can't stop it."""
    numbers = ", ".join(str(int(body_id[key])) for key in ("index1", "world0", "generation"))
    active = [point for point in gdb.breakpoints() if point.enabled]
    for point in active:
        point.enabled = False
    try:
        report = gdb.parse_and_eval(f"*cogwickReportBody({numbers})")
        report.fetch_lazy()
        return report
    finally:
        for point in active:
            point.enabled = True


def body_pose(report: gdb.Value) -> Pose:
    return Pose(float(report["x"]), float(report["y"]), float(report["degrees"]))


def show_body_id(body_id: gdb.Value) -> str:
    name = f"body {int(body_id['index1'])}"
    try:
        report = report_body(body_id)
    except gdb.error:  # A core file can't be asked.
        return name
    if not report["valid"]:
        return f"{name}, not alive"
    velocity = f"({float(report['vx']):.3f}, {float(report['vy']):.3f})"
    return f"{name}: {body_pose(report)}, moving {velocity}"


def show_rect(rect: gdb.Value) -> str:
    size = rect["size"]
    return f"{float(size['x']):g} x {float(size['y']):g}, {rect_pose(rect)}"


def show_vector(vector: gdb.Value) -> str:
    return f"({float(vector['x']):g}, {float(vector['y']):g})"


FORMATS: dict[str, Callable[[gdb.Value], str]] = {
    "b2BodyId": show_body_id,
    "b2compat::Handle<b2compat::BodyTag>": show_body_id,
    "cogwick::RotatedRectF": show_rect,
    "cogwick::Vec2": show_vector,
}


@dataclass
class OneLine:
    value: gdb.Value
    type_name: str

    def to_string(self) -> str:
        return FORMATS[self.type_name](self.value)


def find_printer(value: gdb.Value) -> OneLine | None:
    if value.type.code == gdb.TYPE_CODE_REF:
        value = value.referenced_value()
    type_name = value.type.strip_typedefs().unqualified().tag
    return OneLine(value, type_name) if type_name in FORMATS else None


def rigid_object(expression: str) -> gdb.Value:
    value = gdb.parse_and_eval(expression)
    if value.type.strip_typedefs().code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF):
        value = value.referenced_value()
    return value.cast(value.dynamic_type)


def label_of(thing: gdb.Value) -> str:
    """Its name, or its class if it has none."""
    name = thing["_name"]["_M_dataplus"]["_M_p"].string("utf-8", "replace")
    return str(name or str(thing.type.unqualified()).rpartition("::")[2])


class Compare(gdb.Command):
    """Compare an object's body with its _obb: cogwick-compare [OBJECT], by default this."""

    def __init__(self) -> None:
        super().__init__("cogwick-compare", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, argument: str, from_tty: bool) -> None:
        try:
            thing = rigid_object(argument or "this")
            label, obb = label_of(thing), rect_pose(thing["_obb"])
            body = body_pose(report_body(thing["_bodyId"]))
        except gdb.error as error:
            raise gdb.GdbError(f"cogwick-compare needs a RigidObject: {error}") from None
        distance = math.hypot(body.x - obb.x, body.y - obb.y)
        turn = abs(math.remainder(body.degrees - obb.degrees, 360))
        apart = f"apart by {distance:.4f} m and {turn:.2f} deg"
        verdict = "in sync" if distance == 0 and turn < 1e-3 else apart
        gdb.write(f"{label}: {verdict}\n  body {body}\n  _obb {obb}\n")


class BreakAtStep(gdb.Command):
    """Stop as step N is about to begin: cogwick-break-step N. Steps count from 1."""

    def __init__(self) -> None:
        super().__init__("cogwick-break-step", gdb.COMMAND_BREAKPOINTS)

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not argument.isdecimal() or int(argument) < 1:
            raise gdb.GdbError("usage: cogwick-break-step N, where N is 1 or more")
        point = gdb.Breakpoint("cogwick::PlatformerGameScene::tick")
        point.condition = f"_stepCount == {int(argument) - 1}"


class ObjectBreakpoint(gdb.Breakpoint):
    """Stops in a member function, but only for the object with that label."""

    def __init__(self, function: str, label: str) -> None:
        super().__init__(function)
        self.function = function.rpartition("::")[2]
        self.label = label

    def stop(self) -> bool:
        caller = gdb.newest_frame().older()
        # An override calls its base, and one call should stop once.
        if caller is not None and (caller.name() or "").endswith(f"::{self.function}"):
            return False
        return label_of(rigid_object("this")) == self.label


class BreakOnObject(gdb.Command):
    """Stop in a function of the object with that name, or of any unnamed one of that class."""

    def __init__(self, command: str, function: str) -> None:
        super().__init__(command, gdb.COMMAND_BREAKPOINTS)
        self.command = command
        self.function = function

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not argument:
            raise gdb.GdbError(f"usage: {self.command} NAME")
        ObjectBreakpoint(self.function, argument)


gdb.pretty_printers.append(find_printer)
Compare()
BreakAtStep()
BreakOnObject("cogwick-break-collision", "collision")
BreakOnObject("cogwick-break-sync", "cogwick::RigidObject::syncFromBody")
