"""Whether a speech recogniser hears the right numbers in the built-in voices' questions.

It needs the `voice` extra, `torch`, `transformers` and `text2num`, and fetches the model from Hugging Face. A language
takes about 15 minutes. The Spanish was worded with the misses of seeds 0 and 1 in view, so `--seed 2` is fairer.
"""

import io
import re
from argparse import ArgumentParser
from random import Random

import av
import numpy as np
from text_to_num import alpha2digit
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from numbersense.language import Words, shipped, speaking
from numbersense.screens.child import asking
from numbersense.speech.voice import voice_of
from numbersense.tutor.choosing import practising
from numbersense.tutor.responses.base import Tries
from numbersense.tutor.skills import SKILLS
from numbersense.ui.protocol import sent
from numbersense.ui.screen import Frame
from numbersense.ui.tree import el
from tests.benchmarks.measure import Results
from tests.speech.lines import recorded
from tests.tutor.test_questions import pinned_at

RATE, BATCH, SMALL = 16_000, 10, 20


def questions(language, count, seed):
    """Questions from all skills and levels alike. One that says no number would be a free mark, so it is left out."""
    rng, found = Random(seed), []
    while len(found) < count:
        skill = rng.choice(list(SKILLS.values()))
        question = practising.for_practice(pinned_at(rng.randint(1, len(skill.levels))), skill.name, 0, rng)
        with speaking(language):
            (text,) = recorded(sent(Frame(el(""), asking.open_question(Words(), question, Tries()).say))["lines"][:1])
        if re.search(r"\d", text):
            found.append(text)
    return found


def sound_of(voice, text):
    """Each clip and then its pause, as clips.js plays them."""
    parts = []
    for phrase, pause in voice.clips(text):
        resampler = av.AudioResampler("flt", "mono", RATE)
        with av.open(io.BytesIO(voice.sound(phrase))) as file:
            frames = [out for frame in (*file.decode(audio=0), None) for out in resampler.resample(frame)]
        parts += [*(frame.to_ndarray().ravel() for frame in frames), np.zeros(RATE * pause // 1000, np.float32)]
    return np.concatenate(parts)


def numbers_in(text, tag):
    """The numbers in the text, whether they were written in figures or in words."""
    plain = re.sub(r"\b1[,.]000\b", "1000", text.lower())
    return [int(number) for number in re.findall(r"\d+", alpha2digit(plain, tag, threshold=0))]


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(shipped()))
    parser.add_argument("--model", default="openai/whisper-small")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options, results = parser.parse_args(), Results()
    processor = WhisperProcessor.from_pretrained(options.model)
    model = WhisperForConditionalGeneration.from_pretrained(options.model)
    for tag in options.languages:
        voice, asked, marks = voice_of(shipped()[tag]), questions(shipped()[tag], options.count, options.seed), []
        for start in range(0, len(asked), BATCH):
            texts = asked[start : start + BATCH]
            heard = processor([sound_of(voice, text) for text in texts], sampling_rate=RATE, return_tensors="pt")
            tokens = model.generate(heard.input_features, language=tag, max_new_tokens=48)
            for text, written in zip(texts, processor.batch_decode(tokens, skip_special_tokens=True), strict=True):
                wanted = numbers_in(text, tag)
                marks.append((max(wanted) <= SMALL, numbers_in(written, tag) == wanted))
                if not marks[-1][1]:
                    print(f"     {text}  ->{written}", flush=True)
        small = [is_right for is_small, is_right in marks if is_small]
        detail = f"of {len(marks)}; with no number over {SMALL}, {sum(small)} of {len(small)}"
        results.check(f"{tag}, every number right", sum(r for _, r in marks) / len(marks), low=0.95, detail=detail)
    results.finish()


if __name__ == "__main__":
    main()
