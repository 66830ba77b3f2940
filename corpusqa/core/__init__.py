"""The shapes and the plumbing that every other package shares."""
