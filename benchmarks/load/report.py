"""Prints what was measured, and works out the figures that have targets."""

from load.bursts import Usage
from load.classroom import Classes
from load.drawing import Drawing
from load.scale import COMMANDS_PER_SECOND, FEW, MANY, Scale
from load.server import DEVICES
from load.whole_server import Footprint

TARGETS = {
    "cpu_ratio_per_point": 0.5,
    "cpu_ratio_per_message": 1.15,
    "p99_ms": 50,
    "lost": 0,
    "cpu_ratio_per_command": 1.3,
    "resident_mib": 100,
    "cpu_ratio_first_word": 1,
    "cpu_ratio_at_once": 1,
}


def report_drawing(drawing: Drawing, batch_ms: float) -> dict[str, float]:
    ours = drawing.ours
    rooms = drawing.capacity.rooms
    print(f"{rooms} rooms of {DEVICES} devices, limited by {drawing.capacity.limit}.\n")
    _print_usages(
        (f"Codewort, {batch_ms:g} ms batches", ours),
        ("Socket.IO, the same batches", drawing.same_messages),
        ("Socket.IO, each point", drawing.each_point),
    )
    return {
        "cpu_ratio_per_point": round(ours.cpu_per_point / drawing.each_point.cpu_per_point, 3),
        # The messages are the same, so their ratio is that of the points in them.
        "cpu_ratio_per_message": round(ours.cpu_per_point / drawing.same_messages.cpu_per_point, 3),
        "p99_ms": round(ours.delay_ms(0.99), 1),
        "lost": ours.lost,
    }


def report_classes(classes: Classes) -> dict[str, float]:
    at_once = classes.at_once
    print(f"Rooms of 40 with four pens and a table screen: {classes.rooms}.\n")
    _print_usages(("All at once", at_once), (f"As many pens, rooms of {DEVICES}", classes.in_turns))
    return {
        "cpu_ratio_at_once": round(at_once.cpu_per_point / classes.in_turns.cpu_per_point, 3),
        "p99_ms": round(at_once.delay_ms(0.99), 1),
        "lost": at_once.lost,
    }


def report_scale(scale: Scale) -> dict[str, float]:
    ours = scale.our_bytes / 1000
    baseline = scale.baseline_bytes / 1000
    print(f"Memory per connection: Codewort {ours:.1f} kB, Socket.IO {baseline:.1f} kB.")
    for rooms, cost in ((FEW, scale.few), (MANY, scale.many)):
        gross = cost.seconds + cost.upkeep / COMMANDS_PER_SECOND
        print(
            f"{rooms:,} rooms: {cost.seconds * 1e6:.0f} µs a command,"
            f" {gross * 1e6:.0f} µs with the rooms' upkeep of {cost.upkeep:.1%} of a core."
        )
    print()
    return {
        "memory_ratio_per_connection": round(ours / baseline, 3),
        "cpu_ratio_per_command": round(scale.many.seconds / scale.few.seconds, 3),
    }


def report_footprint(footprint: Footprint) -> dict[str, float]:
    for name, start in (("The very first start", footprint.first_start), ("A restart", footprint.restart)):
        print(
            f"{name} takes {start.cpu:.2f} s of CPU. Its first word is checked"
            f" {start.first_word_seconds:.2f} s later, for {start.first_word_cpu:.2f} s of CPU."
            f" It then holds {start.resident_bytes / 2**20:.0f} MiB."
        )
    drawing = footprint.drawing
    print(
        f"{footprint.rooms} rooms of {DEVICES} devices all draw on {drawing.server_load:.0%} of a core,"
        f" with the generator on {drawing.generator_load:.0%}.\n"
    )
    return {
        "resident_mib": round(footprint.resident_bytes / 2**20, 1),
        "cpu_ratio_first_word": round(footprint.restart.first_word_cpu / footprint.restart.cpu, 2),
        "cores_all_drawing": round(drawing.server_load, 2),
        "p99_ms_all_drawing": round(drawing.delay_ms(0.99), 1),
        "lost": drawing.lost,
    }


def report_targets(figures: dict[str, float]) -> None:
    for name, figure in figures.items():
        line = f"{name:28}{figure:9g}"
        if name in TARGETS:
            verdict = "holds" if figure <= TARGETS[name] else "MISSED"
            line += f"   at most {TARGETS[name]:<5g} {verdict}"
        print(line)


def _print_usages(*rows: tuple[str, Usage]) -> None:
    print(f"{'':28}{'µs/point':>9}{'server':>8}{'generator':>11}{'p50 ms':>8}{'p99 ms':>8}{'lost':>6}")
    for name, usage in rows:
        print(
            f"{name:28}{usage.cpu_per_point * 1e6:9.2f}{usage.server_load:8.0%}{usage.generator_load:11.0%}"
            f"{usage.delay_ms(0.5):8.1f}{usage.delay_ms(0.99):8.1f}{usage.lost:6}"
        )
    print()
