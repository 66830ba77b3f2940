"""The schemas and named queries, shipped as a package."""
