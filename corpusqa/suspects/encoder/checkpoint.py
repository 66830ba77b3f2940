"""A pretrained model's three files. They hold only numbers and settings, so no code of its makers ever runs."""

import json
from hashlib import blake2b
from pathlib import Path
from typing import Any, cast

import numpy as np
import safetensors
from tokenizers import Tokenizer

from corpusqa.core.model import Floats, Ints

# The middle layers of an encoder know most about grammar, and the rest would only cost time.
_MOST_LAYERS = 8
_ROBERTAS = ("xlm-roberta", "roberta", "camembert")
_WORDS = "embeddings.word_embeddings.weight"


class Checkpoint:
    def __init__(self, config_file: Path, tokeniser_file: Path, weights_file: Path) -> None:
        config = json.loads(config_file.read_text(encoding="utf-8"))
        kind = config.get("model_type")
        is_usual = config.get("hidden_act") == "gelu" and config.get("position_embedding_type") in (None, "absolute")
        if kind not in ("bert", *_ROBERTAS) or not is_usual:
            raise ValueError(f"it is of the type {kind}, and not a plain BERT, RoBERTa, XLM-R or CamemBERT")
        self.layers = min(int(config["num_hidden_layers"]), _MOST_LAYERS)
        self.heads = int(config["num_attention_heads"])
        self.epsilon = float(config.get("layer_norm_eps", 1e-12))
        self._file = cast(Any, safetensors.safe_open(weights_file, "numpy"))
        self._names = {_as_in_bert(name): name for name in self._file.keys()}  # noqa: SIM118 (It is no dict.)
        first = config.get("pad_token_id", 1) + 1 if kind in _ROBERTAS else 0
        self.places = self.weights("embeddings.position_embeddings.weight")[first:]
        self.places += self.weights("embeddings.token_type_embeddings.weight")[0]
        self._tokeniser_file = tokeniser_file
        # Training changes the last layer in use, if it changes any.
        last = self.weights(f"encoder.layer.{self.layers - 1}.output.dense.weight")
        self.fingerprint = blake2b(tokeniser_file.read_bytes() + last.tobytes(), digest_size=4).hexdigest()

    def tokeniser(self) -> Any:
        tokeniser = Tokenizer.from_file(str(self._tokeniser_file))
        tokeniser.padding = tokeniser.truncation = None
        return tokeniser.compile()

    def weights(self, name: str) -> Floats:
        return np.array(self._file.get_tensor(self._names[name]), np.float32)

    def embeddings(self, windows: Ints) -> Floats:
        """Of equally long rows of pieces. The table is most of the model, so only the rows in use are read."""
        table = self._file.get_slice(self._names[_WORDS])
        pieces, rows = np.unique(windows, return_inverse=True)
        used = np.concatenate([table[piece : piece + 1] for piece in pieces.tolist()], dtype=np.float32)
        return np.asarray(used[rows] + self.places[: windows.shape[1]])


def _as_in_bert(name: str) -> str:
    """A model with a task's head has a prefix, and the first BERT models have older names."""
    name = name.removeprefix("roberta.").removeprefix("bert.")
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")
