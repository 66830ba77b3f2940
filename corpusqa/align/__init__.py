"""Is this the same word in that annotation? For gold files, new versions, second annotations and comparisons."""
