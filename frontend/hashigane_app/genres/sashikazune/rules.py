"""The rules in words, for the screen and for paper."""

FILL = "Draw walls between cells until every cell belongs to exactly one block."
EVERY_BLOCK = "Every block is an L"
SHAPE = "It has a bend, one arm across and one arm up or down"
A_NUMBER = "A number counts to the bend"
COUNT = (
    "Count the cells from the number to its block's bend, both included: a 1 is on the bend, and "
    "a 2 next to it."
)
LIMIT = "A block holds two numbers, one, or none"
