"""The pages of `corpusqa app`, on which the lead does a whole audit."""
