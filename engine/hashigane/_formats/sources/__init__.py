"""From arguments, folders, archives and workbooks to text."""
