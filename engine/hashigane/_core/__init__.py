"""What every genre builds on. No genre is named in here."""
