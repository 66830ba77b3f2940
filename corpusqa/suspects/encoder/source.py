"""Finds a pretrained model: in a folder, or by its name at Hugging Face. Only that name is sent there."""

from __future__ import annotations

from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from corpusqa.core.errors import CorpusqaError

if TYPE_CHECKING:
    from corpusqa.suspects.encoder.checkpoint import Checkpoint

ModelName: TypeAlias = str | PathLike[str] | None
DEFAULT_MODEL, DOWNLOAD = "FacebookAI/xlm-roberta-base", "1.1 GB"
INSTALL = 'pip install ".[encoder]"'  # In corpusqa's own folder.
FILES = CONFIG, TOKENISER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
_PACKAGES = ("huggingface_hub", "onnx", "onnxruntime", "safetensors", "threadpoolctl", "tokenizers")
_SUITABLE = f"Name a BERT, RoBERTa or XLM-R model that has {', '.join(FILES)}, or leave out --encoder-model."


def model_asked(encoder: bool, model: ModelName) -> str | None:
    """Naming a model asks for the encoder too."""
    if model:
        return str(Path(model).resolve()) if Path(model).is_dir() else str(model)
    return DEFAULT_MODEL if encoder else None


def short_name(model: str) -> str:
    """Where a folder lies is nothing for a paper's readers."""
    return Path(model).name if Path(model).is_absolute() else model


def is_installed() -> bool:
    return all(map(find_spec, _PACKAGES))


def checkpoint_of(model: str) -> Checkpoint:
    if not is_installed():
        raise CorpusqaError(
            "--encoder needs packages that are not installed.",
            f"In the folder that you installed corpusqa from, run: {INSTALL}",
        )
    from safetensors import SafetensorError

    from corpusqa.suspects.encoder.checkpoint import Checkpoint

    files = _in_folder(Path(model)) if Path(model).is_dir() else _from_hub(model)
    try:
        return Checkpoint(*files)
    except (OSError, ValueError, KeyError, TypeError, AttributeError, SafetensorError) as error:
        raise CorpusqaError(f"{model} cannot be used as an encoder: {error}.", _SUITABLE) from error


def _in_folder(folder: Path) -> list[Path]:
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise CorpusqaError(f"The folder {folder} has no {' and no '.join(missing)}.", _SUITABLE)
    return [folder / name for name in FILES]


def _from_hub(model: str) -> list[Path]:
    """A model that has been downloaded once is used as it is, without asking for a newer one."""
    from huggingface_hub import errors, hf_hub_download, try_to_load_from_cache

    def file(name: str) -> Path:
        cached = try_to_load_from_cache(model, name)
        return Path(cached if isinstance(cached, str) else hf_hub_download(model, name, token=False))

    try:
        return list(map(file, FILES))
    except errors.HFValidationError as error:
        raise CorpusqaError(f"{model} is neither a folder nor the name of a model.", _SUITABLE) from error
    except (errors.RepositoryNotFoundError, errors.RemoteEntryNotFoundError) as error:
        cause = f"{model} is no folder, and Hugging Face has no public model of that name with the files needed."
        raise CorpusqaError(cause, _SUITABLE) from error
    except Exception as error:  # A broken connection or a full disk, in the terms of any of the client's libraries.
        hint = (
            "Check the name, the network and the free disk space, and try again. "
            f"Or copy its {', '.join(FILES)} to a folder, and give that with --encoder-model."
        )
        raise CorpusqaError(f"{model} could not be downloaded from Hugging Face.", hint) from error
