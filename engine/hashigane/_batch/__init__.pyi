from .holes import Hole as Hole
from .report import COMMON_FIELDS as COMMON_FIELDS
from .report import INVALID as INVALID
from .report import UNSUPPORTED as UNSUPPORTED
from .report import Request as Request
from .report import Row as Row
from .report import identify as identify
from .validation import Validation as Validation
