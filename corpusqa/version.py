"""Apart from the package's own module, which imports everything else."""

__version__ = "0.6.0"
