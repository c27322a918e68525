"""Commands for whoever writes an article."""
