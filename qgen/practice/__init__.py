"""The local practice web app."""
