"""The terms and code words with which a room plays."""
