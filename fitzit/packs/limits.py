"""How large a pack may be. docs/limits.md and schemas/pack.schema.json state the same figures."""

MEGABYTE = 1_000_000

FORMAT = 2
#: Format 2 changes only what a pack inherits, so one that stands alone is written for every release to read.
FORMAT_ALONE = 1
FILE_MEGABYTES = 5
CARDS = 10_000
COPIES = 100
NESTING = 10
EXTENDS = 10
FAULTS = 1_000
PICTURE_MEGABYTES = 20
#: A 48-megapixel phone's photo passes. JPEG is decoded at a fraction of its size, and the others whole.
JPEG_MEGAPIXELS = 64
PICTURE_MEGAPIXELS = 25
PICTURE_SIDE = 16_000
#: All that a pack brings when it is installed or shared.
ALL_PICTURES_MEGABYTES = 500
ICON_SIGNS = 3
PATH = 200
