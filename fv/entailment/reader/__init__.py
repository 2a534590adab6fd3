"""The neural reader: mDeBERTa, fine-tuned for inference, on ONNX Runtime."""

import os

# Each library reads its switch once, when it is first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

from fv.entailment.reader.runtime import Reader
from fv.entailment.reading import Reading

__all__ = ["Reader", "Reading"]
