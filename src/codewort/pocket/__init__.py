"""The adapter of the pocket edition: `codewort.api` in a browser's worker, for one device."""
