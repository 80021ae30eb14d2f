"""Pretty-printers and commands for debugging Cogwick. docs/debugging.md shows them at work."""

from __future__ import annotations

import difflib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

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


def show_collision(contact: gdb.Value) -> str:
    what = "overlap" if contact["sensor"] else "contact"
    when = "begins" if contact["begin"] else "ends"
    other = label_of(most_derived(contact["other"]))
    return f"{what} {when} with {other}, normal {show_vector(contact['normal'])}"


FORMATS: dict[str, Callable[[gdb.Value], str]] = {
    "b2BodyId": show_body_id,
    "b2compat::Handle<b2compat::BodyTag>": show_body_id,
    "cogwick::Collision": show_collision,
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


def most_derived(value: gdb.Value) -> gdb.Value:
    if value.type.strip_typedefs().code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF):
        value = value.referenced_value()
    return value.cast(value.dynamic_type)


def text_of(string: gdb.Value) -> str:
    return str(string["_M_dataplus"]["_M_p"].string("utf-8", "replace"))


def elements_of(vector: gdb.Value) -> Iterator[gdb.Value]:
    start, end = vector["_M_impl"]["_M_start"], vector["_M_impl"]["_M_finish"]
    return (start[i] for i in range(int(end - start)))


def class_of(thing: gdb.Value) -> str:
    return str(thing.type.unqualified()).rpartition("::")[2]


def label_of(thing: gdb.Value) -> str:
    """Its name, or its class if it has none."""
    return text_of(thing["_name"]) or class_of(thing)


def answers_to(thing: gdb.Value, name: str) -> bool:
    return name in (label_of(thing), class_of(thing))


def current_scene() -> gdb.Value | None:
    """The one that ran last. None before the program has made one."""
    if not gdb.selected_inferior().pid:
        return None
    scene = gdb.parse_and_eval("cogwick::sceneForDebugger._M_b._M_p")
    return scene.dereference() if scene else None


def bodies_in(scene: gdb.Value) -> list[gdb.Value]:
    return [most_derived(pointer) for pointer in elements_of(scene["_rigidObjects"])]


def types_in(scene: gdb.Value) -> list[str]:
    """Those of its catalogue, which may yet appear."""
    names = (kind["schema"]["type"] for kind in elements_of(scene["_catalogue"]["_types"]))
    return [name["_M_str"].string(length=int(name["_M_len"])) for name in names]


def no_such_object(name: str, scene: gdb.Value) -> str:
    labels = sorted({label_of(thing) for thing in bodies_in(scene)})
    close = difflib.get_close_matches(name, labels, n=1)
    advice = f'did you mean "{close[0]}"?' if close else f"it has {', '.join(labels[:20])}"
    return f'no object in this level is called "{name}"; {advice}'


def find_object(argument: str) -> gdb.Value:
    """By its name or class, or else by an expression."""
    scene = current_scene()
    name = argument.strip('"')
    for thing in bodies_in(scene) if scene is not None and name else []:
        if answers_to(thing, name):
            return thing
    try:
        return most_derived(gdb.parse_and_eval(argument or "this"))
    except gdb.error:
        if scene is None or not name:
            raise
        raise gdb.GdbError(no_such_object(name, scene)) from None


class Compare(gdb.Command):
    """Compare an object's body with its _obb: cogwick-compare [NAME|EXPRESSION], or else this."""

    def __init__(self) -> None:
        super().__init__("cogwick-compare", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, argument: str, from_tty: bool) -> None:
        try:
            thing = find_object(argument)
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
        point.condition = f"_stepCount == {int(argument) - 1} && (int)_nextPhase == 0"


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
        return answers_to(most_derived(gdb.parse_and_eval("this")), self.label)


def warn_if_unknown(name: str, scene: gdb.Value) -> None:
    """The breakpoint stays all the same, since another level may have the object."""
    may_appear = name in types_in(scene) or gdb.lookup_global_symbol(f"cogwick::{name}") is not None
    if not may_appear and not any(answers_to(thing, name) for thing in bodies_in(scene)):
        gdb.write(f"warning: {no_such_object(name, scene)}\n", gdb.STDERR)


class NameCheck(gdb.Breakpoint):
    """Looks for a name at the first tick, for a breakpoint set before there was a level."""

    def __init__(self, name: str) -> None:
        super().__init__("cogwick::PlatformerGameScene::tick", internal=True)
        self.name = name
        self.is_done = False

    def stop(self) -> bool:
        if not self.is_done:
            self.is_done = True
            warn_if_unknown(self.name, gdb.parse_and_eval("*this"))
            gdb.post_event(self.delete)
        return False


class BreakOnObject(gdb.Command):
    """Stop in a function of the object with that name, or of any unnamed one of that class."""

    def __init__(self, command: str, function: str) -> None:
        super().__init__(command, gdb.COMMAND_BREAKPOINTS)
        self.command = command
        self.function = function

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not argument:
            raise gdb.GdbError(f"usage: {self.command} NAME")
        name = argument.strip('"')
        ObjectBreakpoint(self.function, name)
        if (scene := current_scene()) is not None:
            warn_if_unknown(name, scene)
        else:
            NameCheck(name)


def reach_the_contact(event: object) -> None:
    """An override may leave its parameter unnamed, but the router that called it has the same."""
    points = getattr(event, "breakpoints", [])
    if any(isinstance(at, ObjectBreakpoint) and at.function == "collision" for at in points):
        try:
            gdb.selected_frame().read_var("contact")
        except ValueError:
            gdb.execute("up")


def use_installed_sources() -> None:
    """A debug install keeps Cogwick's source beside this script."""
    sources = Path(__file__).resolve().parent / "source"
    symbol = gdb.lookup_global_symbol("cogwick::sceneForDebugger")
    if sources.is_dir() and symbol is not None:
        built_in = symbol.symtab.filename.rpartition("/src/game/")[0]
        gdb.execute(f'set substitute-path "{built_in}" "{sources}"')


gdb.pretty_printers.append(find_printer)
gdb.events.stop.connect(reach_the_contact)
use_installed_sources()
Compare()
BreakAtStep()
BreakOnObject("cogwick-break-collision", "collision")
BreakOnObject("cogwick-break-sync", "cogwick::RigidObject::syncFromBody")
