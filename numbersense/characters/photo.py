"""Turns a photo of a paper drawing into a small, upright JPEG with no metadata."""

import base64
import io
import warnings
from typing import TYPE_CHECKING

from numbersense.core.checks import InputError
from numbersense.language import msg

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

MOST_BYTES = 25 * 1024 * 1024
MOST_PIXELS = 100_000_000
SIDE = 512
_JPEG = b"\xff\xd8\xff"
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


def refuse_if_too_large(size: int, pixels: int = 0) -> None:
    if size > MOST_BYTES:
        raise InputError(msg("refusal.photo-too-large"))
    if pixels > MOST_PIXELS:
        raise InputError(msg("refusal.photo-too-fine"))


def prepare(data: bytes, is_finished: bool = False) -> str:
    """Returns a data: URL that holds the pixels and nothing else: no place, date or camera.

    `is_finished` says that the page has already made the photo a small JPEG.
    """
    refuse_if_too_large(len(data))
    jpeg = _from_the_page(data) if is_finished else _as_small_jpeg(data)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"


def _from_the_page(data: bytes) -> bytes:
    """The site has no Pillow, so there photo.js prepares the photo on a canvas, and sends nothing if it cannot."""
    if not data.startswith(_JPEG):
        raise InputError(msg("site.photo-unreadable"))
    return data


def _as_small_jpeg(data: bytes) -> bytes:
    from PIL import Image, ImageOps

    formats = _formats_for(data)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            photo = Image.open(io.BytesIO(data), formats=formats)
        refuse_if_too_large(0, photo.width * photo.height)
        photo.thumbnail((SIDE, SIDE))
        upright = ImageOps.exif_transpose(photo).convert("RGBA")
    except Image.DecompressionBombError:
        refuse_if_too_large(0, MOST_PIXELS + 1)
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):  # the HEIC reader raises the last three
        raise InputError(msg("refusal.photo-unreadable")) from None
    page, output = Image.new("RGB", upright.size, "white"), io.BytesIO()
    page.paste(upright, mask=upright)
    _whiten_and_trim(page).save(output, "JPEG", quality=82)
    return output.getvalue()


def _formats_for(data: bytes) -> list[str]:
    """The formats that Pillow may try. HEIC needs a plugin, which has no build for Windows on Arm."""
    if data[4:8] != b"ftyp" or data[8:12] not in _HEIC_BRANDS:
        return ["JPEG", "PNG", "WEBP", "GIF", "BMP"]
    try:
        import pi_heif
    except ImportError:
        raise InputError(msg("refusal.photo-heic")) from None
    pi_heif.register_heif_opener()
    return ["HEIF"]


def _whiten_and_trim(photo: "Picture") -> "Picture":
    """Makes grey paper white and trims it, so that the drawing fills its place on the board."""
    from PIL import ImageStat

    paper = ImageStat.Stat(photo).median
    if min(paper) < 120 or max(paper) - min(paper) > 50:
        return photo  # not a drawing on pale paper
    bright = photo.point([min(255, round(level * 270 / shade)) for shade in paper for level in range(256)])
    return bright.crop(bright.convert("L").point(lambda level: 255 * (level < 235)).getbbox())
