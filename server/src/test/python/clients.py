"""Transcribes a WAV file with the clients that users of other recognizers have.

Usage: clients.py ADDRESS TOKEN FILE. Prints a line for each way.
"""

import json
import sys
import wave
from pathlib import Path

import openai
from websockets.sync.client import connect


def by_openai(address: str, token: str, audio: Path) -> None:
    client = openai.OpenAI(base_url=f"{address}/v1", api_key=token)
    create = client.audio.transcriptions.create
    print("models:", *(model.id for model in client.models.list()))
    print("json:", repr(create(model="dikte", file=audio, prompt="CT chest").text))
    verbose = create(
        model="dikte",
        file=audio,
        response_format="verbose_json",
        timestamp_granularities=["word"],
    )
    print("words:", *(word.word for word in verbose.words or []), sep="|")
    events = create(model="dikte", file=audio, stream=True)
    print("events:", *(event.type for event in events))
    try:
        client.with_options(api_key="wrong").models.list()
    except openai.AuthenticationError as refusal:
        print("refusal:", refusal.code)


def by_vosk(address: str, token: str, audio: Path) -> None:
    url = f"{address.replace('http', 'ws', 1)}/vosk?token={token}"
    with connect(url, proxy=None) as socket, wave.open(str(audio)) as sound:
        socket.send(json.dumps({"config": {"sample_rate": sound.getframerate()}}))
        results = []
        while samples := sound.readframes(4000):
            socket.send(samples)
            results.append(json.loads(socket.recv()))
        socket.send('{"eof" : 1}')
        results.append(json.loads(socket.recv()))
    print("vosk:", *(result["text"] for result in results if result.get("text")))


if __name__ == "__main__":
    for way in (by_openai, by_vosk):
        way(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
