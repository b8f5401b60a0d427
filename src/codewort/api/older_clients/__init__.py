"""All that is done for clients of releases 1.0.0 and 1.1.0, which announce no version of the protocol.

Everything behind this package knows only today's messages. They are translated here on their way out.
"""
