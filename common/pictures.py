"""Turning whatever was uploaded into a small, upright picture that carries nothing but its pixels."""

from base64 import b64decode
from io import BytesIO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from common.refusals import Malformed, TooLarge

MOST_BYTES = 15 * 1024 * 1024
MOST_MEGAPIXELS = 55
SIDE = 512
PAGE_SIDE = 1600
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
# A face is more often above the middle than below it.
CENTRE = (0.5, 0.35)

register_heif_opener(thumbnails=False)


def from_base64(picture: str) -> bytes:
    try:
        return b64decode("".join(picture.split()), validate=True)
    except ValueError:
        raise Malformed({"picture": "Send the file in base64"}) from None


def small_square(upload: bytes) -> bytes:
    return _as_webp(upload, square=True)[0]


def whole_page(upload: bytes) -> tuple[bytes, tuple[int, int]]:
    """Uncropped, and large enough to read a map. With its width and height."""
    return _as_webp(upload, square=False)


def _as_webp(upload: bytes, *, square: bool) -> tuple[bytes, tuple[int, int]]:
    """WebP keeps transparency."""
    if len(upload) > MOST_BYTES:
        raise TooLarge(MOST_BYTES, "A picture")
    try:
        small = _shrunk(upload, square)
    except UnidentifiedImageError:
        raise Malformed({"picture": "Choose a JPEG, PNG, WebP, GIF or HEIC picture"}) from None
    except Image.DecompressionBombError:
        raise Malformed({"picture": f"Keep it to {MOST_MEGAPIXELS} megapixels or fewer"}) from None
    # Each decoder has its own way to fail.
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise Malformed({"picture": "This one is damaged or cut short. Try another"}) from None
    encoded = BytesIO()
    Image.frombytes(small.mode, small.size, small.tobytes()).save(encoded, "WEBP", quality=82)
    return encoded.getvalue(), small.size


def _shrunk(upload: bytes, square: bool) -> Image.Image:
    picture: Image.Image = Image.open(BytesIO(upload), formats=FORMATS)
    if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
        raise Image.DecompressionBombError
    profile = picture.info.get("icc_profile")
    picture.draft(None, (2 * SIDE, 2 * SIDE) if square else (PAGE_SIDE, PAGE_SIDE))
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode == "I;16":
        picture = picture.point(lambda shade: shade / 256)
    mode = "RGBA" if picture.has_transparency_data else "CMYK" if picture.mode == "CMYK" else "RGB"
    picture = picture.convert(mode)
    if square:
        side = min(SIDE, *picture.size)
        picture = ImageOps.fit(picture, (side, side), Image.Resampling.LANCZOS, centering=CENTRE)
    else:
        picture.thumbnail((PAGE_SIDE, PAGE_SIDE), Image.Resampling.LANCZOS)
    return _in_srgb(picture, profile)


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """The profile is about to be dropped, so the colours must be true without it."""
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if not profile:
        return picture.convert(mode)
    try:
        true = ImageCms.profileToProfile(
            picture, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
        )
    except ImageCms.PyCMSError:
        true = None
    return true or picture.convert(mode)
