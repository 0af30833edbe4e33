# Its parser is for compiled code alone.
