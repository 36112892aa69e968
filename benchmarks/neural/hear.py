"""Drives Whisper for benchmarks/run: faster-whisper with int8 weights, on one thread.

hear.py MODEL BEAM LIST   LIST has lines of id, tab and a file of 16 kHz 16-bit samples
"""

import sys
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel  # type: ignore[import-untyped]


def transcribe(model: WhisperModel, beam: int, listing: Path) -> None:
    """Print a line of id, tab and written text for each recording."""
    with listing.open(encoding="utf-8") as lines:
        for line in lines:
            name, audio = line.rstrip("\n").split("\t", 1)
            samples = np.fromfile(audio, dtype="<i2").astype(np.float32) / 32768
            segments, _ = model.transcribe(samples, language="en", beam_size=beam)
            text = " ".join(segment.text for segment in segments)
            print(name, " ".join(text.split()), sep="\t", flush=True)


def main(arguments: list[str]) -> None:
    """Run the command above."""
    match arguments:
        case [name, beam, listing]:
            model = WhisperModel(name, device="cpu", compute_type="int8", cpu_threads=1)
            transcribe(model, int(beam), Path(listing))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
