from ..._genre import Generation

GENERATION: Generation
