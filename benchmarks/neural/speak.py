"""Drives Piper for benchmarks/run.

speak.py LIST   LIST has lines of a voice's ONNX file, tab, a WAV file to write, tab and text
"""

import json
import sys
import wave
from functools import cache
from pathlib import Path

import onnxruntime  # type: ignore[import-untyped]
from piper import PiperConfig, PiperVoice

PAUSE_SECONDS = 0.3


@cache
def load(file: str) -> PiperVoice:
    """Load a voice, once, to run on one thread."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = json.loads(Path(file + ".json").read_text(encoding="utf-8"))
    return PiperVoice(
        onnxruntime.InferenceSession(file, options), PiperConfig.from_dict(config)
    )


def speak(voice: PiperVoice, text: str, file: str) -> None:
    """Write the text as audio, with a pause before and after each sentence."""
    pause = bytes(2 * int(PAUSE_SECONDS * voice.config.sample_rate))
    with wave.open(file, "wb") as wav:
        wav.setnchannels(1)
        wav.setsampwidth(2)
        wav.setframerate(voice.config.sample_rate)
        wav.writeframes(pause)
        for sentence in voice.synthesize(text):
            wav.writeframes(sentence.audio_int16_bytes + pause)


def main(arguments: list[str]) -> None:
    """Run the command above."""
    match arguments:
        case [listing]:
            for line in Path(listing).read_text(encoding="utf-8").splitlines():
                voice, file, text = line.split("\t", 2)
                speak(load(voice), text, file)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
