"""Twists: now and then a lap is played with an extra rule, which is the same for every team."""
