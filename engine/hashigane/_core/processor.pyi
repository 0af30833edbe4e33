from typing import Literal

ENGINE_PATH: Literal["avx2", "portable"]
