"""A whole Breakout on arcade and `move_ball`. The mouse moves the paddle, and a click serves."""

from math import cos, sin

import arcade

from breakout import Aabb, Circle, Side, Vec2, hit_side, move_ball

WIDTH, HEIGHT, RADIUS, SPEED = 600, 600, 9, 420
WALLS = [
    Aabb(Vec2(-50, HEIGHT / 2), Vec2(50, HEIGHT)),
    Aabb(Vec2(WIDTH + 50, HEIGHT / 2), Vec2(50, HEIGHT)),
    Aabb(Vec2(WIDTH / 2, HEIGHT + 50), Vec2(WIDTH, 50)),
]
ROW_COLORS = {420: (92, 211, 255), 450: (116, 232, 170), 480: (255, 205, 96), 510: (255, 107, 122)}


class TinyBreakout(arcade.Window):
    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT, "Tiny Breakout", fixed_rate=1 / 64, antialiasing=False)
        arcade.resources.load_liberation_fonts()
        self.label = arcade.Text("", 12, HEIGHT - 30, font_size=16, font_name="Liberation Sans")
        self.paddle = Aabb(Vec2(WIDTH / 2, 40), Vec2(55, 8))
        self.pointer_x = WIDTH / 2
        self.new_game()

    def new_game(self) -> None:
        columns = range(30, WIDTH, 60)
        self.bricks = [Aabb(Vec2(x, y), Vec2(30, 15)) for y in ROW_COLORS for x in columns]
        self.lives = 3
        self.new_ball()

    def new_ball(self) -> None:
        self.ball = Circle(Vec2(WIDTH / 2, 200), RADIUS)
        self.velocity = Vec2(0, 0)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.pointer_x = min(max(x, self.paddle.half_size.x), WIDTH - self.paddle.half_size.x)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if not (self.lives and self.bricks):
            self.new_game()
        elif self.velocity == (0, 0):
            self.velocity = heading(0.5)

    def on_fixed_update(self, delta_time: float) -> None:
        paddle = Aabb(Vec2(self.pointer_x, self.paddle.center.y), self.paddle.half_size)
        if not hit_side(self.ball, paddle):  # It waits, so that it never crushes the ball.
            self.paddle = paddle

        boxes = [self.paddle, *WALLS, *self.bricks]
        move = move_ball(self.ball, self.velocity, boxes, delta_time)
        self.ball, self.velocity = Circle(move.center, RADIUS), move.velocity
        for index, side in move.hits:
            if boxes[index] in self.bricks:
                self.bricks.remove(boxes[index])
            elif boxes[index] is self.paddle and side is Side.TOP:
                off_center = move.center.x - self.paddle.center.x
                self.velocity = heading(off_center / self.paddle.half_size.x)

        if not self.bricks:
            self.new_ball()
        elif move.center.y < -RADIUS:
            self.lives -= 1
            self.new_ball()

    def on_draw(self) -> None:
        self.clear((17, 21, 44))
        for brick in self.bricks:
            draw_box(brick, ROW_COLORS[int(brick.center.y)])
        draw_box(self.paddle, (234, 238, 250))
        arcade.draw_circle_filled(*self.ball.center, RADIUS, arcade.color.WHITE)
        if self.lives and self.bricks:
            prompt = "   Click to serve" if self.velocity == (0, 0) else ""
            self.label.text = f"Lives: {self.lives}{prompt}"
        else:
            self.label.text = f"{'You win' if self.lives else 'Game over'}. Click to play again"
        self.label.draw()


def heading(radians: float) -> Vec2:
    """The velocity at this angle to the right of straight up."""
    return Vec2(SPEED * sin(radians), SPEED * cos(radians))


def draw_box(box: Aabb, color: tuple[int, int, int]) -> None:
    arcade.draw_lrbt_rectangle_filled(box.left + 1, box.right - 1, box.bottom, box.top - 2, color)


if __name__ == "__main__":
    TinyBreakout().run()
