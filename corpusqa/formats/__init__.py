"""One module per format. All yield the same column batches."""
