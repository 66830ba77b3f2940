"""XML dialects: short descriptions over one streaming reader."""
