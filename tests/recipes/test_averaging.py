import numpy as np

from fv.entailment.reader.adapter import Adapter
from recipes.adapter.averaging import write_average


def test_the_average_opens_as_an_adapter_with_the_mean_of_each_tensor(tmp_path):
    first, second, mean = (tmp_path / f"{name}.npz" for name in ("first", "second", "mean"))
    np.savez(first, match=np.float16([1, -2]), bias=np.float16([0.5]))
    np.savez(second, match=np.float16([3, 1]), bias=np.float16([0]))
    write_average([first, second], mean)
    tensors = Adapter(mean).tensors()
    assert {name: one.tolist() for name, one in tensors.items()} == {"match": [2, -0.5], "bias": [0.25]}
