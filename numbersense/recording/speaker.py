"""The only code that knows the Kokoro model, and how a clip is packed."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import av
import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from numpy.typing import NDArray

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE, BITS_A_SECOND = 24_000, 9_500
_FRAME = 600  # in samples; the model makes each sound a whole number of frames long
_LEAST_STYLE = 30  # the model has a style for each length of phrase, and the shortest ones clip the sound
_AUDIBLE, _MARGIN, _FADE = 0.012, 480, 240
Sound: TypeAlias = NDArray[np.float32]


def style_file(speaker: str, folder: Path | None) -> Path:
    return folder / f"{speaker}.bin" if folder else Path(hf_hub_download(MODEL, f"voices/{speaker}.bin"))


def model_file() -> str:
    return str(hf_hub_download(MODEL, "onnx/model.onnx"))


class Speaker:
    def __init__(self, settings: Mapping[str, Any], styles: Path) -> None:
        self._settings, self._tokenizer = settings, Tokenizer()
        self._styles = np.fromfile(styles, dtype=np.float32).reshape(-1, 1, 256)
        model = onnx.load(model_file())
        # The model's only Round node gives each sound's length. It is made an output, to know where to cut.
        lengths = next(node.output[0] for node in model.graph.node if node.op_type == "Round")
        model.graph.output.append(onnx.helper.make_empty_tensor_value_info(lengths))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # one process for each core is faster than threads
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def say(self, reading: str) -> Sound:
        """Speaks a phrase. If it must sound unfinished, the `run-on` words are read after it and cut off."""
        own, run_on, leads_in = self._tokens(reading), self._settings.get("run-on"), reading[-1].isalnum()
        if not run_on or not (leads_in or len(own) <= self._settings.get("run-on-up-to", 0)):
            return _trimmed(self._run(own)[0])
        sound, ends = self._run([*own, *self._tokenizer.tokenize(" "), *self._tokens(run_on)])
        # The run-on begins with a t, so the cut is at the quietest moment before it. The search starts early, because
        # sounds begin a little before the model's timings say.
        start, end = ends[len(own) - (not leads_in)] - 900, ends[len(own) + 1] - 300
        energy = np.convolve(sound[start:end] ** 2, np.ones(_MARGIN), "valid")
        return _trimmed(sound[: start + int(energy.argmin())])

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.tokenize(self._tokenizer.phonemize(text, self._settings["accent"])))

    def _run(self, tokens: list[int]) -> tuple[Sound, NDArray[np.int64]]:
        """Returns the sound, and the sample at which each token ends. The first token is the opening silence."""
        inputs = {
            "input_ids": [[0, *tokens, 0]],
            "style": self._styles[max(len(tokens), _LEAST_STYLE)],
            "speed": np.array([self._settings.get("speed", 1)], dtype=np.float32),
        }
        sound, lengths = self._session.run(None, inputs)
        return sound.ravel(), np.cumsum(np.maximum(lengths.ravel(), 1)).astype(np.int64) * _FRAME


def _trimmed(sound: Sound) -> Sound:
    audible = np.flatnonzero(np.abs(sound) > _AUDIBLE)
    kept = sound[max(0, audible[0] - _MARGIN) : audible[-1] + _MARGIN].copy()
    kept[:_FADE] *= np.linspace(0, 1, _FADE, dtype=np.float32)
    kept[-_FADE:] *= np.linspace(1, 0, _FADE, dtype=np.float32)
    return kept


def packed(sound: Sound) -> bytes:
    """Encodes the sound as Ogg Opus, with the same bytes on every run."""
    file = io.BytesIO()
    with av.open(file, "w", format="ogg", options={"fflags": "+bitexact", "page_duration": "20000000"}) as container:
        options = {"application": "voip", "frame_duration": "60", "cutoff": "8000", "flags": "+bitexact"}
        stream: Any = container.add_stream("libopus", rate=RATE, options=options, layout="mono")
        stream.bit_rate, stream.format = BITS_A_SECOND, "flt"
        frame = av.AudioFrame.from_ndarray(sound.reshape(1, -1), format="flt", layout="mono")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
