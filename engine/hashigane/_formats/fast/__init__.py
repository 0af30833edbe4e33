"""Readers for what programs write, which run without the GIL.

They report no faults and give no warnings: whatever they are not sure of, they leave to the full
reader. What they do read, they read exactly as it does.
"""
