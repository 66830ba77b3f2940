"""The commands suspects and check."""
