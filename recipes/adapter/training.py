"""The training loop. It saves as it goes, and carries on from what it saved."""

import random
import time
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from fv import settings
from fv.entailment.reader.adapter import Adapter
from fv.entailment.reader.tokenizer import Tokenizer
from recipes.adapter.batches import Batches
from recipes.adapter.network import Network
from recipes.adapter.objective import Lesson, learn
from recipes.adapter.storage import write_adapter
from recipes.examples import ContrastSet

_RATE = 6e-4
_MATCH_RATE = 3e-3  # these vectors start at zero, and are added to a state of size about 1 a channel
_WARM_UP = 20  # steps
_COOLING = 0.35  # the last share of the steps, over which the rate falls to zero
_AVERAGED = 60  # steps, about: the adapter that is written is a moving average
_SAVE_EVERY, _KEEP_EVERY = 25, 200  # steps


class Training:
    def __init__(self, network: Network, tokenizer: Tokenizer, folder: Path, start: Adapter | None) -> None:
        self._network, self._tokenizer, self._folder = network, tokenizer, folder
        parameters = network.parameters
        rest = [tensor for name, tensor in parameters.items() if name != "match"]
        groups = [{"params": rest}, {"params": [parameters["match"]]}]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        self.step = self.pairs = 0
        if start:
            self._load({name: torch.from_numpy(tensor) for name, tensor in start.tensors().items()})
        self._average = {name: tensor.detach().clone() for name, tensor in parameters.items()}
        if (folder / "state.pt").exists():
            state = torch.load(folder / "state.pt")
            self.step, self.pairs, self._average = state["step"], state["pairs"], state["average"]
            self._load(state["parameters"])
            self._optimiser.load_state_dict(state["optimiser"])

    def run(self, batches: Batches, steps: int) -> None:
        # A passage to each core: threads that share one product would mostly wait for each other.
        torch.set_num_threads(1)
        right: defaultdict[str, list[bool]] = defaultdict(list)
        with ThreadPoolExecutor(settings.cores()) as pool:
            while self.step < steps:
                try:
                    batch = sorted(batches[self.step], key=_cost, reverse=True)
                    lessons = list(pool.map(self._learn, batch))
                except KeyboardInterrupt:
                    self._save()
                    raise
                self._update(lessons, min(1, (self.step + 1) / _WARM_UP, (1 - self.step / steps) / _COOLING))
                for passage, lesson in zip(batch, lessons, strict=True):
                    right[passage.source] += lesson.right
                if self.step % _SAVE_EVERY == 0 or self.step == steps:
                    self._save()
                    shares = " ".join(f"{name} {np.mean(right[name]):.2f}" for name in sorted(right))
                    print(f"{time.strftime('%X')} step {self.step}, {self.pairs} pairs: {shares}", flush=True)
                    right.clear()

    def _learn(self, passage: ContrastSet) -> Lesson:
        return learn(self._network, self._tokenizer, passage, random.Random(f"{self.step}{passage.text}"))

    @torch.no_grad()
    def _update(self, lessons: list[Lesson], pace: float) -> None:
        parameters = self._network.parameters
        pairs = sum(len(lesson.right) for lesson in lessons)
        for tensor, *gradients in zip(parameters.values(), *(one.gradients for one in lessons), strict=True):
            tensor.grad = sum((one for one in gradients if one is not None), torch.zeros_like(tensor)) / pairs
        torch.nn.utils.clip_grad_norm_(parameters.values(), 1.0, error_if_nonfinite=True)
        for group, rate in zip(self._optimiser.param_groups, (_RATE, _MATCH_RATE), strict=True):
            group["lr"] = rate * pace
        self._optimiser.step()
        self.step += 1
        self.pairs += pairs
        for name, tensor in parameters.items():
            self._average[name].lerp_(tensor, max(1 / _AVERAGED, min(1, 4 / self.step)))

    @torch.no_grad()
    def _load(self, tensors: Mapping[str, Tensor]) -> None:
        for name, tensor in self._network.parameters.items():
            tensor.copy_(tensors[name])

    def _save(self) -> None:
        state = {"step": self.step, "pairs": self.pairs, "average": self._average}
        state |= {"parameters": self._network.parameters, "optimiser": self._optimiser.state_dict()}
        partial = self._folder / "partial"
        torch.save(state, partial)
        partial.replace(self._folder / "state.pt")
        average = {name: tensor.numpy() for name, tensor in self._average.items()}
        for name in ["adapter", *[f"adapter-{self.pairs}"] * (self.step % _KEEP_EVERY == 0)]:
            write_adapter(average, self._folder / f"{name}.npz")


def _cost(passage: ContrastSet) -> int:
    return sum(len(passage.text) + len(example.claim) for group in passage.groups for example in group)
