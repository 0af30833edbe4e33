from .cores import usable_cores as usable_cores
from .workers import open_pool as open_pool
