from io import BytesIO

import pytest
from PIL import Image, ImageCms

from common.pictures import small_square
from common.refusals import Refusal
from tests.pictures import BLUE, CAMERA, RED, file_of, is_near, phone_photo

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SMALL = (64, 48)


def squared(file):
    return Image.open(BytesIO(small_square(file)))


@pytest.mark.parametrize(("format", "size"), [("JPEG", (4032, 3024)), ("HEIF", (800, 600))])
def test_a_phones_photo_comes_out_small_upright_and_with_no_metadata(format, size):
    photo = phone_photo(format, size)
    assert Image.open(BytesIO(photo)).getexif().get_ifd(0x8825)

    kept = small_square(photo)

    square = Image.open(BytesIO(kept))
    assert (square.format, square.size) == ("WEBP", (512, 512))
    assert all(is_near(square.getpixel((x, 20)), RED) for x in (20, 490))
    assert all(is_near(square.getpixel((x, 490)), BLUE) for x in (20, 490))
    assert square.info.keys().isdisjoint({"exif", "xmp", "icc_profile"})
    assert CAMERA.encode() not in kept


@pytest.mark.parametrize(
    ("picture", "format", "options", "colour"),
    [
        (Image.new("CMYK", SMALL, (0, 255, 255, 0)), "JPEG", {}, (255, 0, 0)),
        (Image.new("I;16", SMALL, 0x8000), "PNG", {}, (128, 128, 128)),
        (Image.new("L", SMALL, 90), "JPEG", {"icc_profile": SRGB}, (90, 90, 90)),
        (Image.new("RGB", SMALL, RED), "JPEG", {"icc_profile": SRGB}, RED),
        (Image.new("RGB", SMALL, RED), "JPEG", {"icc_profile": b"not a profile"}, RED),
        (Image.new("RGB", SMALL, RED), "JPEG", {"exif": b"Exif\0\0MM\0*\xff\xff\xff\xff"}, RED),
        (
            Image.new("RGB", SMALL, RED),
            "GIF",
            {"save_all": True, "append_images": [Image.new("P", SMALL)]},
            RED,
        ),
        (Image.new("RGB", (1, 900), BLUE), "WEBP", {}, BLUE),
    ],
)
@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_an_unusual_picture_keeps_its_colour(picture, format, options, colour):
    assert is_near(squared(file_of(picture, format, **options)).getpixel((0, 0)), colour)


@pytest.mark.parametrize(("mode", "options"), [("RGBA", {"icc_profile": SRGB}), ("P", {"transparency": 0})])
def test_what_was_transparent_stays_so(mode, options):
    assert squared(file_of(Image.new(mode, SMALL), **options)).getpixel((5, 5))[3] == 0


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: b"Once upon a time", "JPEG, PNG, WebP, GIF or HEIC"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "JPEG, PNG, WebP, GIF or HEIC"),
        (lambda: file_of(Image.new("RGB", SMALL), "TIFF"), "JPEG, PNG, WebP, GIF or HEIC"),
        (lambda: phone_photo(size=(400, 300), grain=0.3)[:-9000], "cut short"),
        (lambda: phone_photo("PNG", (400, 300), grain=0.3)[:-9000], "cut short"),
        (lambda: phone_photo("HEIF", (200, 150), grain=0.3)[:-2000], "cut short"),
        (lambda: file_of(Image.new("1", (8000, 7000))), "55 megapixels"),
        (lambda: file_of(Image.new("1", (14000, 14000))), "55 megapixels"),
        (lambda: bytes(15 * 1024 * 1024 + 1), "15 MB"),
    ],
)
def test_a_refusal_names_the_limit(make, why):
    with pytest.raises(Refusal, match=why):
        small_square(make())
