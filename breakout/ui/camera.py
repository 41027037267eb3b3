"""Cameras whose units are the window's pixels."""

from math import ceil

import arcade
from arcade import LBWH, LRBT, Camera2D

from breakout.art.pane import Rectangle


def pixel_camera(origin: tuple[int, int] = (0, 0), scissor: Rectangle | None = None) -> Camera2D:
    """It draws (0, 0) on the pixel `origin`. Both arguments count from the bottom left corner.

    Make it afresh in each frame: a window that moves to a sharper screen is told of no new size.
    """
    window = arcade.get_window()
    ratio = window.get_pixel_ratio()
    # A viewport is in whole points, and a point may be 1.5 pixels. So this one errs on the large
    # side, and the projection spans just the pixels that arcade then makes of it.
    points = [ceil(length / ratio) for length in window.get_framebuffer_size()]
    width, height = (int(length * ratio) for length in points)
    camera = Camera2D(
        LBWH(0, 0, *points),
        position=(width / 2 - origin[0], height / 2 - origin[1]),
        projection=LBWH(-width / 2, -height / 2, width, height),
    )
    if scissor:
        left, bottom, across, up = (length / ratio for length in scissor)
        camera.scissor = LRBT(int(left), ceil(left + across), int(bottom), ceil(bottom + up))
    return camera
