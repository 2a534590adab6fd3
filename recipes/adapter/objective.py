"""The loss on one passage's claims, and its gradient."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from fv.entailment.reader.adapter import FINE, UNSTATED, WRONG
from fv.entailment.reader.encoding import Encoding, encode_pair
from fv.entailment.reader.tokenizer import Subword, Tokenizer
from fv.language.text import Span, normalize, overlaps
from recipes.adapter.network import Network, Output
from recipes.examples import ContrastSet, Example

_LABELS = "YUC"  # in the order of the logits
_IGNORED = -100  # PyTorch's mark for a token without a target
_RANKING = 0.5
_SPAN = 0.15  # for each token
_TEXT_SPAN = 0.3  # the text's tokens count less: the right words may stand there twice, or reworded
# A claim whose gradient is smaller than _EASY is trained on that much less often, and counts that much more.
_EASY, _RAREST = 0.4, 0.15


class Lesson(NamedTuple):
    gradients: Sequence[Tensor | None]
    right: list[bool]  # for each claim, before learning from it


def learn(network: Network, tokenizer: Tokenizer, passage: ContrastSet, chance: random.Random) -> Lesson:
    text = normalize(f"{passage.title}:{passage.text}" if passage.title else passage.text)
    text_tokens = tokenizer.encode(text)
    examples = [example for group in passage.groups for example in group]
    claims = [tokenizer.encode(normalize(example.claim)) for example in examples]
    pairs = [encode_pair(text_tokens, claim) for claim in claims]
    outputs = network(pairs)

    # The loss is taken on copies first, to see which claims are worth a backward pass.
    copies = [Output(*(part.detach().requires_grad_() for part in output)) for output in outputs]
    loss = _ranking_loss(passage.groups, copies)
    for example, claim, pair, output in zip(examples, claims, pairs, copies, strict=True):
        allowed = [_LABELS.index(label) for label in example.labels]
        loss = loss - output.logits.log_softmax(0)[allowed].logsumexp(0)
        loss = loss + _span_loss(
            output.marks, pair, _claim_targets(example, claim), _text_targets(example, text, text_tokens)
        )
    slopes = torch.autograd.grad(loss, [part for output in copies for part in output])

    ends: list[Tensor] = []
    scaled: list[Tensor] = []
    for output, on_logits, on_marks in zip(outputs, slopes[::2], slopes[1::2], strict=True):
        likelihood = min(1.0, max(_RAREST, float(on_logits.norm() + on_marks.norm()) / _EASY))
        if chance.random() < likelihood:
            ends += output
            scaled += [on_logits / likelihood, on_marks / likelihood]
    parameters = list(network.parameters.values())
    gradients = torch.autograd.grad(ends, parameters, scaled) if ends else [None] * len(parameters)
    guesses = (_LABELS[int(output.logits.argmax())] for output in copies)
    return Lesson(gradients, [guess in one.labels for guess, one in zip(guesses, examples, strict=True)])


def _ranking_loss(groups: Sequence[Sequence[Example]], outputs: Sequence[Output]) -> Tensor:
    """A true claim must get better odds than each of its false twins."""
    odds = iter(output.logits[0] - output.logits[1:].logsumexp(0) for output in outputs)
    loss = torch.zeros(())
    for group in groups:
        true, *others = (next(odds) for _ in group)
        if group[0].labels == "Y":
            loss = loss + _RANKING * sum(functional.softplus(other - true) for other in others)
    return loss


def _span_loss(marks: Tensor, pair: Encoding, claim: list[int], text: list[int]) -> Tensor:
    on_claim = functional.cross_entropy(marks[pair.claim], torch.tensor(claim), reduction="sum")
    on_text = functional.cross_entropy(marks[pair.text], torch.tensor(text), reduction="sum")
    return _SPAN * (on_claim + _TEXT_SPAN * on_text)


def _claim_targets(example: Example, tokens: Sequence[Subword]) -> list[int]:
    if example.labels != "Y" and not (example.wrong or example.unstated):
        return [_IGNORED] * len(tokens)
    wrong, unstated = (_normalized(example.claim, span) for span in (example.wrong, example.unstated))
    return [
        WRONG if overlaps(token.span, wrong) else UNSTATED if overlaps(token.span, unstated) else FINE
        for token in tokens
    ]


def _text_targets(example: Example, text: str, tokens: Sequence[Subword]) -> list[int]:
    instead = normalize(example.instead)
    if example.labels == "C" and instead and text.count(instead) == 1:
        start = text.index(instead)
        return [WRONG if overlaps(token.span, [(start, start + len(instead))]) else FINE for token in tokens]
    return [FINE if example.labels in ("Y", "U") else _IGNORED] * len(tokens)


def _normalized(claim: str, span: Span | None) -> list[Span]:
    return [(len(normalize(claim[: span[0]])), len(normalize(claim[: span[1]])))] if span else []
