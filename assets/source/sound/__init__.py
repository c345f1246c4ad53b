"""Effects and music, worked out from sine waves and noise."""
