"""Short digests that are the same on every machine."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hashlib import blake2b
else:
    # hashlib hands out this very class, but loads OpenSSL first: megabytes that nothing here uses.
    try:
        from _blake2 import blake2b
    except ImportError:
        from hashlib import blake2b


def digest_of(data: bytes, size: int) -> bytes:
    return blake2b(data, digest_size=size).digest()
