"""JSON text for the compiled module, with the encoder and the decoder made once."""

import json
import operator

# NumPy's integers count as numbers.
encode = json.JSONEncoder(default=operator.index, allow_nan=False).encode
decode = json.JSONDecoder().decode
