from ..._generate import Proposer

PROPOSER: Proposer
