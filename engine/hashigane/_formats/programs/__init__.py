"""The links, IDs and files of particular programs."""
