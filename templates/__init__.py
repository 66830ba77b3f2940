"""The pages with their CSS and JavaScript, shipped as a package."""
