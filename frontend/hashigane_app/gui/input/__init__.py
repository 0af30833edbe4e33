"""Keys and controllers, turned into one vocabulary of actions."""
