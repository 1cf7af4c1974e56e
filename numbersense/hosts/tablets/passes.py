"""What a tablet keeps, so that it is the same child's after a sleep, a reload or the listener's restart."""

import hmac

from numbersense.records.sharing import Share


def made(share: Share, child_id: str, doing: str) -> str:
    text = f"{child_id}.{doing}"
    return f"{text}.{hmac.digest(share.key.encode(), text.encode(), 'sha256').hex()}"


def read(share: Share, given: str) -> tuple[str, str] | None:
    """The child and what they were doing, if this share made it."""
    match given.rsplit(".", 2):
        case [child_id, doing, _] if hmac.compare_digest(made(share, child_id, doing).encode(), given.encode()):
            return child_id, doing
    return None
