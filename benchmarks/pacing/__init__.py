"""The parts of `pace.py`: the model, and one module for each of its tables."""
