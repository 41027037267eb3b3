"""The table of shapes that a backdrop can stand in rows, scatter or set adrift."""

from collections.abc import Callable
from random import Random

from PIL import Image

from breakout.art.scenery.silhouettes import animals, buildings, minerals, plants, specks
from breakout.art.scenery.silhouettes.pen import Coat, SilhouettePen

SHAPES: dict[str, Callable[[SilhouettePen], None]] = {
    shape.__name__: shape
    for shape in (
        *(plants.tree, plants.pine, plants.grass, plants.flower),
        *(plants.kelp, plants.coral, plants.sponge),
        *(animals.bird, animals.butterfly, animals.fish, animals.whale, animals.jellyfish),
        *(buildings.windmill, buildings.balloon, buildings.factory, buildings.chimney),
        *(buildings.furnace, buildings.ladle, buildings.crane, buildings.gear),
        *(minerals.crystal, minerals.iceberg, minerals.rock),
        *(specks.mote, specks.bubble, specks.petal, specks.sparkle, specks.comet),
    )
}


def shape_image(shape: str, pixels: int, coat: Coat, random: Random) -> Image.Image:
    """A square picture. Most shapes come out differently each time."""
    pen = SilhouettePen(pixels, random)
    SHAPES[shape](pen)
    return pen.finish(coat)
