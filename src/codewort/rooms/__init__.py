"""A running table: seats, devices, the host, timers, the drawing, saving."""
