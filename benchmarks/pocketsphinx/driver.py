"""Drives PocketSphinx for benchmarks/run, with its default beams and its own en-us acoustic model.

driver.py compile ARPA BINARY        converts an n-gram to the form that Sphinx decoders load
driver.py transcribe LIST [LM DICT]  LIST has lines of id, tab and a file of 16 kHz 16-bit samples
"""

import sys
from pathlib import Path

from pocketsphinx import Decoder, NGramModel  # type: ignore[import-untyped]


def transcribe(decoder: Decoder, listing: Path) -> None:
    """Print a line of id, tab and text for each recording, decoded as one utterance."""
    with listing.open(encoding="utf-8") as lines:
        for line in lines:
            name, audio = line.rstrip("\n").split("\t", 1)
            decoder.start_utt()
            decoder.process_raw(Path(audio).read_bytes(), full_utt=True)
            decoder.end_utt()
            best = decoder.hyp()
            print(name, best.hypstr if best else "", sep="\t")


def main(arguments: list[str]) -> None:
    """Run one of the commands above."""
    match arguments:
        case ["compile", arpa, binary]:
            NGramModel.readfile(arpa).write(binary, NGramModel.str_to_type("bin"))
        case ["transcribe", listing]:
            transcribe(Decoder(), Path(listing))
        case ["transcribe", listing, lm, lexicon]:
            transcribe(Decoder(lm=lm, dict=lexicon), Path(listing))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
