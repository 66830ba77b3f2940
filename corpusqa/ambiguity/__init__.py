"""How hard each decision of the annotation was."""
