"""What Linux knows about a running process."""

import os
from pathlib import Path


def _fields(pid, file):
    return dict(line.split(":", 1) for line in Path(f"/proc/{pid}/{file}").read_text().splitlines())


def resident_mib(pid):
    return int(_fields(pid, "status")["VmRSS"].split()[0]) / 1024


def own_mib(pid):
    """The resident memory without mapped files, whose pages the kernel drops and reads again as it likes."""
    return int(_fields(pid, "status")["RssAnon"].split()[0]) / 1024


def peak_mib(pid):
    return int(_fields(pid, "status")["VmHWM"].split()[0]) / 1024


def bytes_written(pid):
    """What it has sent to storage. The file system's own records come on top."""
    return int(_fields(pid, "io")["write_bytes"])


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
