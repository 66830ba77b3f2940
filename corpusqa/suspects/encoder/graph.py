"""The first layers of a BERT-like encoder, as a graph for ONNX Runtime that is built from the weights alone."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
import onnxruntime

from corpusqa.core.model import Floats
from corpusqa.suspects.encoder.checkpoint import Checkpoint

_AVERAGED = 3  # Layers.
_GPU, _CPU = "CUDAExecutionProvider", "CPUExecutionProvider"
_FUSED = "com.microsoft"  # The domain of ONNX Runtime's own operators.
_INPUT = "embeddings"
_LARGEST_WEIGHT = 63  # With all eight bits, sums overflow on processors that lack the VNNI instructions.
_TINY = np.float32(1e-6)
_ERRORS_ONLY = 3


class Transformer:
    """Turns the embeddings of word pieces into their vectors. On a CPU, it multiplies in 8 bits."""

    def __init__(self, checkpoint: Checkpoint, probe: Floats) -> None:
        """`probe` is a batch of any text, which shows the dimensions that have extreme values."""
        graph = FloatGraph(checkpoint)
        if _GPU in onnxruntime.get_available_providers():
            self._session = graph.session([graph.vectors], [_GPU, _CPU])
            return
        values = graph.session(graph.normal_states, [_CPU]).run(None, {_INPUT: probe})
        graph = QuantisedGraph(checkpoint, peaks=[np.abs(value).max(axis=(0, 1)) for value in values])
        self._session = graph.session([graph.vectors], [_CPU])

    def __call__(self, embeddings: Floats) -> Floats:
        """Windows by pieces by dimensions. All windows of a batch are equally long, so none is padded."""
        return np.asarray(self._session.run(None, {_INPUT: embeddings})[0])


class FloatGraph:
    """The encoder of Devlin et al. 2019. Each method adds nodes, and returns the name of their result."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []
        self.normal_states: list[str] = []  # The results of all layer normalisations.
        states = [self._normalised(_INPUT, "embeddings.LayerNorm")]
        for number in range(checkpoint.layers):
            states.append(self._layer(states[-1], f"encoder.layer.{number}"))
        self.vectors = self.node("Mean", *states[-_AVERAGED:])

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        result = f"result {len(self.nodes)}"
        self.nodes.append(onnx.helper.make_node(operator, inputs, [result], **attributes))
        return result

    def constant(self, array: Floats) -> str:
        self.constants.append(onnx.numpy_helper.from_array(array, f"constant {len(self.constants)}"))
        return str(self.constants[-1].name)

    def product(self, state: str, matrix: Floats) -> str:
        return self.node("MatMul", state, self.constant(matrix))

    def _dense(self, state: str, name: str) -> str:
        matrix, bias = (self.checkpoint.weights(f"{name}.{part}") for part in ("weight", "bias"))
        return self.node("Add", self.product(state, matrix.T), self.constant(bias))

    def _normalised(self, state: str, name: str) -> str:
        scale, shift = (self.constant(self.checkpoint.weights(f"{name}.{part}")) for part in ("weight", "bias"))
        self.normal_states.append(self.node("LayerNormalization", state, scale, shift, epsilon=self.checkpoint.epsilon))
        return self.normal_states[-1]

    def _layer(self, state: str, name: str) -> str:
        projections = [self._dense(state, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        attended = self.node("MultiHeadAttention", *projections, domain=_FUSED, num_heads=self.checkpoint.heads)
        state = self._added(state, attended, f"{name}.attention.output")
        widened = self.node("Gelu", self._dense(state, f"{name}.intermediate.dense"), domain=_FUSED)
        return self._added(state, widened, f"{name}.output")

    def _added(self, state: str, change: str, name: str) -> str:
        return self._normalised(self.node("Add", self._dense(change, f"{name}.dense"), state), f"{name}.LayerNorm")

    def session(self, results: Sequence[str], providers: list[str]) -> onnxruntime.InferenceSession:
        first, *last = (
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None] * 3) for name in (_INPUT, *results)
        )
        graph = onnx.helper.make_graph(self.nodes, "encoder", [first], last, self.constants)
        versions = [onnx.helper.make_opsetid("", 17), onnx.helper.make_opsetid(_FUSED, 1)]
        model = onnx.helper.make_model(graph, opset_imports=versions, ir_version=8)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Whole batches are shared among the cores, which is quicker.
        options.log_severity_level = _ERRORS_ONLY
        options.enable_mem_pattern = False  # It would keep a plan for every shape of batch.
        onnxruntime.disable_telemetry_events()
        return onnxruntime.InferenceSession(model.SerializeToString(), options, providers=providers)


class QuantisedGraph(FloatGraph):
    """Three times as quick. A few huge values would leave no precision for the rest, so they are scaled down first."""

    def __init__(self, checkpoint: Checkpoint, peaks: list[Floats]) -> None:
        """`peaks` has the largest value in each dimension, for each of the `normal_states`."""
        self.peaks = peaks
        super().__init__(checkpoint)

    def product(self, state: str, matrix: Floats) -> str:
        if state in self.normal_states:  # Some dimensions are huge. SmoothQuant, Xiao et al. 2023.
            peaks = self.peaks[self.normal_states.index(state)]
            scales = np.sqrt(np.maximum(peaks / np.median(peaks), 1))
            return self._rounded(self.node("Div", state, self.constant(scales)), matrix * scales[:, None])
        # Here some pieces are huge, such as the one that begins a sentence.
        largest = self.node("ReduceMax", self.node("Abs", state), axes=[2])
        scales_of_pieces = self.node("Add", largest, self.constant(np.array(_TINY)))
        return self.node("Mul", self._rounded(self.node("Div", state, scales_of_pieces), matrix), scales_of_pieces)

    def _rounded(self, state: str, matrix: Floats) -> str:
        scales = np.maximum(np.abs(matrix).max(axis=0), _TINY) / _LARGEST_WEIGHT
        whole_numbers = self.constant(np.rint(matrix / scales).astype(np.int8))
        return self.node("DynamicQuantizeMatMul", state, whole_numbers, self.constant(scales), domain=_FUSED)
