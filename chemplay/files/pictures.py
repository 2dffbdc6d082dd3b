"""A teacher's picture: which kinds are shown, and making one small enough for poor Wi-Fi.

A page shows a picture only as `<img src="data:…">`, where even an SVG can neither run a script nor
fetch anything. One that would try to is refused as well, as it could be opened in a tab of its own.
"""

import io
import re
from base64 import b64encode

from chemplay.errors import BadFile
from chemplay.files import limits
from chemplay.locale import tr

_SIGNS = {
    "png": rb"\x89PNG\r\n\x1a\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"(?s)RIFF....WEBP",
}
_SVG = rb"<svg[\s>]"
_ACTIVE = (
    rb"(?i)[<:](?:script|foreignObject|iframe|embed|object|meta|link|set|animate)|<[!?](?!--|\[)"
    rb"|[\s:]on\w+\s*=|(?:href|src)\s*=\s*+(?![\"'](?:#|data:image/(?:png|jpeg)))"
    rb"|url\(\s*+[\"']?+(?!#)|@import|image-set|\\|&#x?0*(?:40|28|64|92|5c);|1999/xhtml"
)
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_WIDTHS = (1200, 900, 600, 300)


def media_type(data: bytes) -> str:
    """Tell a picture's format by its first bytes. It is empty for any other file."""
    return next((f"image/{kind}" for kind, sign in _SIGNS.items() if re.match(sign, data)), "")


def is_still_svg(data: bytes) -> bool:
    return bool(re.match(_SVG, data)) and not re.search(_ACTIVE, data)


def data_address(data: bytes) -> str:
    """Give what goes in an `<img>`'s `src`."""
    return f"data:{media_type(data) or 'image/svg+xml'};base64,{b64encode(data).decode()}"


def fitted(data: bytes) -> bytes:
    """Give a picture that a question can carry, made smaller if need be. Raises BadFile."""
    from PIL import Image, ImageOps  # Only a teacher's page needs it.

    if not media_type(data) and (svg := re.search(_SVG, data[:2000])):
        if not is_still_svg(data := data[svg.start() :]):
            raise BadFile(tr("It is an SVG with a script or a link in it."))
        if len(data) > limits.LARGEST_QUESTION_PICTURE:
            raise BadFile(tr("It is too large. Save it as a PNG."))
        return data
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > limits.MOST_PIXELS:
            raise Image.DecompressionBombError
        if media_type(data) and len(data) <= limits.LARGEST_QUESTION_PICTURE:
            image.verify()
            return data
        image.thumbnail((_WIDTHS[0], _WIDTHS[0]))
        clear = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        limit = limits.MOST_PIXELS // 10**6
        raise BadFile(tr("It has more than {limit} million pixels.", limit=limit)) from None
    except Exception as error:  # A damaged picture can make Pillow raise nearly anything.
        raise BadFile(tr("It is damaged, or is not a PNG, JPEG, GIF, WebP or SVG.")) from error
    flat = Image.alpha_composite(Image.new("RGBA", clear.size, "white"), clear).convert("RGB")
    for width in _WIDTHS:
        flat.thumbnail((width, width))
        flat.save(saved := io.BytesIO(), "JPEG", quality=80, optimize=True)
        if saved.tell() <= limits.LARGEST_QUESTION_PICTURE:
            break
    return saved.getvalue()
