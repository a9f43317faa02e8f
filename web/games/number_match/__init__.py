"""The view of Numbers."""
