from .diagnosis import diagnose as diagnose
from .diagnosis import grade_of_proper as grade_of_proper
from .hints import explain as explain
from .hints import next_steps as next_steps
from .hints import technique_title as technique_title
from .solving import decide as decide
from .solving import message_within as message_within
from .solving import solution_marks as solution_marks
