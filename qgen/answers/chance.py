"""Partial credit that answering blindly does not earn."""

from collections.abc import Collection


def informed_share(ticked: Collection[str], key: Collection[str], offered: int) -> float:
    """The share of right options ticked, less the share of wrong ones. Ticking all or none gives 0."""
    hits = len(set(ticked) & set(key))
    false_alarms = len(ticked) - hits
    if 0 < len(key) < offered:
        return max(0.0, hits / len(key) - false_alarms / (offered - len(key)))
    errors = len(key) - hits + false_alarms
    return max(0.0, 1 - 2 * errors / offered)
