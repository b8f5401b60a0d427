"""Rooms that an earlier release has stored are brought up to date one by one, as they are loaded.

A server may hold a gigabyte of them, which is too much to rewrite when it starts.
"""
