"""The computer as a rival. It is a team with a sheet and a code word, but with no players and no turns."""
