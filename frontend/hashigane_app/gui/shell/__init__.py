"""What every screen stands in: the stack, the page, dialogs, toasts and the routes."""
