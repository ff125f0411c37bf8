"""A finding for every device: first from what its driver says, then, with an assistant, from trying it."""

from collections.abc import Iterator, Mapping
from typing import Final

import firmware
from controller.catalogue import tr, tr_later
from controller.devices.hubs.link import FIRST_FIRMWARE
from controller.devices.hubs.worker import HubWorker
from controller.devices.pads import PadWorker
from controller.doctor.assistants import Assistant, NameCard, NotFitted
from controller.doctor.finding import Finding, Verdict
from controller.doctor.hands_on import HandsOn
from controller.doctor.watch import Watch
from controller.outputs import Outputs
from controller.rig import Rig
from hardware.profile import Profile

START_SECONDS: Final = 3.0
EXERCISE_SECONDS: Final = 4.0
"""Longer than any driver takes to notice a fault."""
FRAME_SECONDS: Final = 0.25
READERS: Final = {
    **dict.fromkeys((0x90, 0x91, 0x92), tr_later("an MFRC522")),
    **dict.fromkeys((0x88, 0x89, 0xB2, 0x82, 0x12), tr_later("a known clone")),
}


def await_start(rig: Rig, watch: Watch) -> None:
    """What is wrong only while the parts come up does not count."""
    watch.until(lambda: all(watch.problems.get(device, "") is None for device in rig.devices), START_SECONDS)
    watch.past_problems.clear()


def check_devices(profile: Profile, rig: Rig, watch: Watch, assistant: Assistant | None) -> Iterator[Finding]:
    """Failures that the drivers find come first, since they may be worth fixing before anything is tried by hand."""
    for frame in range(round(EXERCISE_SECONDS / FRAME_SECONDS)):
        rig.show(Outputs({display.name: NameCard(display.name, frame % 2 == 0) for display in profile.displays}))
        watch.wait(FRAME_SECONDS)
    findings = findings_from_drivers(profile, rig, watch)
    yield from (finding for finding in findings if finding.status is Verdict.FAIL)
    tests = HandsOn(profile, rig, watch, assistant).tests if assistant else {}
    for finding in findings:
        if finding.status is Verdict.FAIL:
            continue
        if finding.part in tests and not _cut_off(profile, watch.problems, finding.part):
            try:
                finding = _tried(finding, tests[finding.part]())
            except NotFitted:
                finding = Finding(finding.part, Verdict.SKIP, "not fitted; all else works without it")
            except (KeyboardInterrupt, EOFError):  # the person has had enough, but still gets a report
                tests = {}
        yield finding


def _tried(finding: Finding, problem: str | None) -> Finding:
    if problem:
        return Finding(finding.part, Verdict.FAIL, problem)
    if finding.status is Verdict.SKIP:
        return Finding(finding.part, Verdict.OK, "tried, and works")
    return Finding(finding.part, finding.status, f"{finding.detail}; tried, and works")


def _cut_off(profile: Profile, problems: Mapping[str, str | None], pad: str) -> bool:
    return any(pad in hub.pads and problems.get(hub.name) for hub in profile.hubs)


def silent(device: str) -> str:
    return tr_later('"{device}" did not report.', device=device)


def findings_from_drivers(profile: Profile, rig: Rig, watch: Watch) -> list[Finding]:
    working = _of_working_parts(profile, rig)
    findings = []
    for device in rig.devices:
        if _cut_off(profile, watch.problems, device):
            findings.append(Finding(device, Verdict.SKIP, tr("waits for its hub")))
        elif problem := watch.problems.get(device, silent(device)) or watch.past_problems.get(device):
            findings.append(Finding(device, Verdict.FAIL, problem))
        else:
            findings.append(working.get(device) or Finding(device, Verdict.SKIP, tr("has its pin; not tried by hand")))
    return findings


def _of_working_parts(profile: Profile, rig: Rig) -> dict[str, Finding]:
    findings = [
        Finding(each.name, Verdict.OK, tr("{chip} at {address}", chip=each.chip, address=_in_hex(each.address)))
        for each in profile.displays
    ]
    for worker in rig.workers:
        if isinstance(worker, PadWorker | HubWorker):
            findings += [_reader(pad, version) for pad, version in dict(worker.reader_versions).items()]
        if isinstance(worker, HubWorker):
            findings += [_hub(hub, version) for hub, version in dict(worker.firmware_versions).items()]
    return {finding.part: finding for finding in findings}


def _in_hex(byte: int) -> str:
    return f"0x{byte:02X}"


def _reader(pad: str, version: int) -> Finding:
    in_hex = _in_hex(version)
    if version in READERS:
        detail = tr("version {version}, {chip}; antenna switches on", version=in_hex, chip=READERS[version])
        return Finding(pad, Verdict.OK, detail)
    detail = tr("version {version}, an unknown clone: if it misses tags, replace it", version=in_hex)
    return Finding(pad, Verdict.WARN, detail)


def _hub(hub: str, version: str) -> Finding:
    if version == firmware.VERSION:
        return Finding(hub, Verdict.OK, tr("firmware {version}", version=version))
    said = [
        tr(
            "firmware {version}, not {newest}: update it under Hubs in Settings",
            version=version,
            newest=firmware.VERSION,
        )
    ]
    if version == FIRST_FIRMWARE:
        said.append(tr("It plays, but ignores gain_db, blinks only slowly, and takes a weak tag for a failed reader"))
    return Finding(hub, Verdict.WARN, ". ".join(said))
