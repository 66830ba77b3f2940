"""A pretrained encoder as a second opinion: its word vectors, and small networks that learn the corpus's labels."""
