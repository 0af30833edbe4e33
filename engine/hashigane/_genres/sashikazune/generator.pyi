from ..._genre import Proposer

PROPOSER: Proposer
