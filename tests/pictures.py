"""Pictures to upload."""

from base64 import b64encode
from io import BytesIO

from PIL import ExifTags, Image

RED, BLUE = (200, 30, 30), (30, 30, 200)
CAMERA = "Glasswing 12"


def file_of(picture, format="PNG", **options):
    file = BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def in_base64(file):
    return b64encode(file).decode()


def plain(colour=RED):
    return in_base64(file_of(Image.new("RGB", (60, 40), colour)))


def phone_photo(format="JPEG", size=(4032, 3024), grain=0):
    """Stored on its side, with where it was taken. Upright, it is red above and blue below."""
    photo = Image.new("RGB", size, BLUE)
    photo.paste(RED, (0, 0, size[0] // 2, size[1]))
    if grain:
        photo = Image.blend(photo, Image.effect_noise(size, 60).convert("RGB"), grain)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Model] = CAMERA
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (51, 30, 2)}
    return file_of(photo, format, exif=exif.tobytes(), xmp=f"<x>{CAMERA}</x>".encode(), quality=92)


def is_near(pixel, colour):
    return all(abs(seen - meant) < 16 for seen, meant in zip(pixel, colour, strict=True))
