"""The licences of all that the app and the pocket edition carry."""
