"""The build of the pocket edition."""
