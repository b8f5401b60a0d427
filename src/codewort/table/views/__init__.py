"""What each device is told of its room."""
