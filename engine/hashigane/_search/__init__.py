"""One clause-learning search for every genre."""
