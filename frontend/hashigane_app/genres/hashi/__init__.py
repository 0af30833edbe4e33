"""Hashi: islands joined by bridges, drawn as a sea chart."""
