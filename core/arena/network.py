"""Released names of what is now `core.network`."""

from core.network import EVERYWHERE, addresses, check_address, check_allowed, is_loopback

__all__ = ["EVERYWHERE", "addresses", "check_address", "check_allowed", "is_loopback"]
