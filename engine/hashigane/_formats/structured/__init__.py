"""Records in JSON and XML, ours and other programs'."""
