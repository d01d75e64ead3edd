"""From a pack's picture to the image that fills its place on a card."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import lru_cache
from io import BytesIO
from math import ceil
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageFilter, ImageOps

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...packs import Fault
from ...packs.faults import short
from ...packs.pictures import ENDINGS, open_picture
from .shapes import Photo
from .sizes import INCH, Rect

_ = Messages(__file__)

SHARP_DPI = 150
#: The share of a picture that may be cropped away, before it is shown whole instead. Its sides matter less.
_CROP, _CROP_SIDES = 0.5, 0.56
_CROP_BACK = 0.1
_HEAVY_PIXELS = 6_000_000

#: Gives a message the file, line and card that name a picture.
Blame = Callable[[str], Fault]


class Photos:
    """Threads may share it. `warnings` gathers the pictures that will look blurred, or cut."""

    def __init__(self, blame: Mapping[Path, Blame], dpi: float, *, grey: bool) -> None:
        self._blame, self._dpi, self.grey = blame, dpi, grey
        # One thread decodes all the large pictures, since each thread keeps the memory that it has used.
        self._heavy = ThreadPoolExecutor(1)
        self._doubts: dict[Path, Fault] = {}
        self.image = lru_cache(2)(self._image)
        self.jpeg = lru_cache(32)(self._jpeg)

    @property
    def warnings(self) -> list[Fault]:
        return [self._doubts[path] for path in self._blame if path in self._doubts]

    def _jpeg(self, photo: Photo) -> bytes:
        (image, drawn), file = self.image(photo), BytesIO()
        # A drawing's sharp edges need all their colour, where a photo's do not.
        image.save(file, "JPEG", quality=95 if drawn else 90, subsampling=0 if drawn else 2)
        return file.getvalue()

    def _image(self, photo: Photo) -> tuple[Image.Image, bool]:
        """Its pixels, and whether it seems to be a drawing."""
        size = self._pixels(photo.rect)
        picture, shrunk_by = self._open(photo.path, size)
        full_width = picture.width * shrunk_by
        ground = _plain_edge(picture, photo.ground)
        if place := _whole_in(photo, picture, plain=ground is not None):
            image = Image.new("RGB", size, ground) if ground else _blurred(picture, size)
            if not ground and not photo.trim:
                picture, place = _trimmed(picture), photo.rect
            room = self._pixels(place)
            scale = min(room[0] / picture.width, room[1] / picture.height)
            fitted = picture.resize(_scaled(picture, scale), _filter(scale))
            x, y = ((a - b) * self._dpi / INCH for a, b in zip(place.centre, photo.rect[:2], strict=True))
            corner = round(x - fitted.width / 2), round(y - fitted.height / 2)
            image.paste(fitted, corner, fitted if fitted.mode == "RGBA" else None)
        else:
            scale = max(size[0] / picture.width, size[1] / picture.height)
            if photo.trim and min(size[0] / picture.width, size[1] / picture.height) < (1 - _CROP_BACK) * scale:
                self._warn(
                    photo.path,
                    _(
                        "The back has another shape than the card, so its edges are cut off. "
                        "Look at it, or use a picture of the card's shape."
                    ),
                )
            # Heads are mostly above the middle.
            centre = (0.5, 0.5 if photo.trim else 0.4)
            image = ImageOps.fit(
                picture if picture.mode == "RGB" else picture.convert("RGB"), size, _filter(scale), centering=centre
            )
        self._check_sharp(photo.path, full_width, self._dpi / scale * shrunk_by)
        return image.convert("L") if self.grey else image, bool(ground or photo.trim)

    def _pixels(self, rect: Rect) -> tuple[int, int]:
        return max(1, round(rect.width / INCH * self._dpi)), max(1, round(rect.height / INCH * self._dpi))

    def _open(self, path: Path, size: tuple[int, int]) -> tuple[Image.Image, float]:
        """The picture, large enough to cover `size`, and how many times it was shrunk."""
        (width, height), whole = _measure(path)
        longest = max(width, height)
        needed = max(size[0] / width, size[1] / height) * longest
        # A JPEG is decoded straight to a half, a quarter or an eighth, which spares a resampling.
        side = ceil(next((longest / part for part in (8, 4, 2) if longest / part >= needed), longest))
        try:
            if whole and width * height > _HEAVY_PIXELS:
                picture = self._heavy.submit(copy_context().run, open_picture, path, side).result()
            else:
                picture = open_picture(path, side)
        except FitzitError as error:
            raise FitzitError(str(self._blame[path](str(error)))) from error
        return picture, longest / max(picture.size)

    def _check_sharp(self, path: Path, width: float, dpi: float) -> None:
        if round(dpi) < min(SHARP_DPI, round(self._dpi)):
            message = _(
                "The picture «{name}» will look blurred: it prints at {dpi} dpi. Use one about {pixels} pixels wide.",
                name=short(path.name),
                dpi=round(dpi),
                pixels=ceil(width * 300 / dpi / 50) * 50,
            )
            self._warn(path, message)

    def _warn(self, path: Path, message: str) -> None:
        self._doubts[path] = replace(self._blame[path](message), warning=True)


def _measure(path: Path) -> tuple[tuple[int, int], bool]:
    """Its size when upright, and whether decoding it holds all its pixels at once."""
    # If it cannot be read, `open_picture` says why.
    with suppress(Exception), Image.open(path, formats=list(ENDINGS)) as image:
        if image.format not in ("JPEG", "MPO"):
            return image.size, True
        turned = image.getexif().get(0x0112, 1) > 4
        return (image.height, image.width) if turned else image.size, "progressive" in image.info
    return (4000, 4000), True


def _whole_in(photo: Photo, picture: Image.Image, *, plain: bool) -> Rect | None:
    """Where to show all of it, or None to crop it. A drawing on a plain ground is never cropped, as a photo is."""

    def lost(rect: Rect) -> float:
        ratio = picture.width / picture.height * rect.height / rect.width
        return 1 - min(ratio, 1 / ratio)

    if photo.trim and _opaque(picture):
        if lost(photo.trim) < min(0.015, lost(photo.rect)):
            return photo.trim
        if lost(photo.rect) < _CROP_BACK:
            return None
    wider = picture.width / picture.height > photo.rect.width / photo.rect.height
    return photo.clear if plain or lost(photo.rect) > (_CROP_SIDES if wider else _CROP) else None


def _opaque(picture: Image.Image) -> bool:
    return picture.mode != "RGBA" or picture.getchannel("A").getextrema() == (255, 255)


def _plain_edge(picture: Image.Image, ground: str) -> str | None:
    """The one colour that is all around it, if there is one. What is transparent lies on `ground`."""
    if not _opaque(picture):
        return ground
    small = picture.resize((64, 64), Image.Resampling.NEAREST).convert("RGB")
    corner = small.crop((0, 0, 1, 1))
    gaps = ImageChops.difference(small, corner.resize(small.size)).convert("L")
    if not any(gaps.histogram()[7:]):
        return None
    gaps.paste(0, (1, 1, 63, 63))
    return "#" + corner.tobytes().hex() if sum(gaps.histogram()[7:]) < 8 else None


def _filter(scale: float) -> Image.Resampling:
    """Hamming shrinks as sharply in half the time, but enlarges badly."""
    return Image.Resampling.HAMMING if scale <= 1 else Image.Resampling.BICUBIC


def _trimmed(picture: Image.Image) -> Image.Image:
    """A quarter nearer to a square, so that a tall or a wide photo is not shown so small."""
    width, height = (max(min(picture.size), round(0.75 * side)) for side in picture.size)
    x, y = (picture.width - width) // 2, (picture.height - height) * 2 // 5
    return picture.crop((x, y, x + width, y + height))


def _blurred(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    small = ImageOps.fit(picture, (48, max(1, 48 * size[1] // size[0])), Image.Resampling.BOX).convert("RGB")
    return small.filter(ImageFilter.GaussianBlur(3)).resize(size, Image.Resampling.BILINEAR)


def _scaled(picture: Image.Image, scale: float) -> tuple[int, int]:
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
