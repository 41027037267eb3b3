"""A student's right answers, each by another method than the lab's own, and a folder of them."""

import re
from textwrap import dedent

from breakout.lab.blanks import write_course
from breakout.lab.course import files_in

BODIES = {
    "closest_point": """
        x = sorted([box.left, point.x, box.right])[1]
        y = sorted([box.bottom, point.y, box.top])[1]
        return Vec2(x, y)
    """,
    "touches": """
        return math.dist(ball.center, closest_point(box, ball.center)) <= ball.radius
    """,
    "hit_side": """
        if not touches(ball, box):
            return None
        x, y = ball.center
        gaps = [box.top - y, y - box.bottom, box.right - x, x - box.left]
        return [Side.TOP, Side.BOTTOM, Side.RIGHT, Side.LEFT][gaps.index(min(gaps))]
    """,
    "reflect": """
        vx, vy = velocity
        return {
            Side.TOP: (vx, abs(vy)),
            Side.BOTTOM: (vx, -abs(vy)),
            Side.LEFT: (-abs(vx), vy),
            Side.RIGHT: (abs(vx), vy),
        }[side]
    """,
    "push_out": """
        if not touches(ball, box):
            return ball.center
        center, closest = complex(*ball.center), complex(*closest_point(box, ball.center))
        x, y, r = *ball.center, ball.radius
        if center == closest:
            exits = [(box.left - r, y), (box.right + r, y), (x, box.bottom - r), (x, box.top + r)]
            return min(exits, key=lambda place: math.dist(place, ball.center))
        end = closest + (center - closest) / abs(center - closest) * r
        return Vec2(end.real, end.imag)
    """,
    "sub_steps": """
        travel = math.hypot(*velocity) * dt
        return int(2 * travel / ball.radius) + 1
    """,
    "nearest_box": """
        boxes.reverse()
        boxes.sort(key=lambda box: math.dist(ball.center, closest_point(box, ball.center)))
        return boxes[0] if boxes and touches(ball, boxes[0]) else None
    """,
    "flush_stop": """
        if box.top <= wall.bottom or box.bottom >= wall.top:
            return dx
        if box.right <= wall.left:
            return min(dx, wall.left - box.right)
        return max(dx, wall.right - box.left)
    """,
    "reflect_about_normal": """
        n = complex(*ball.center) - complex(*closest_point(box, ball.center))
        n /= abs(n)
        v = complex(*velocity) / n
        v = complex(abs(v.real), v.imag) * n
        return Vec2(v.real, v.imag)
    """,
    "time_of_impact": """
        time, length = 0, math.hypot(*move)
        while time <= 1:
            center = Vec2(ball.center.x + move.x * time, ball.center.y + move.y * time)
            gap = math.dist(center, closest_point(box, center)) - ball.radius
            if gap < 0.001:
                return time
            time += gap / length if length else 2
        return None
    """,
}


def fill_in(path, body):
    """As a student does: in place of the function's one line."""
    code = "\n".join("    " + line for line in dedent(body).strip().splitlines())
    text = re.sub(r"(?s)(\ndef .*?:\n).*", lambda found: found[1] + code, path.read_text())
    path.write_text(text.replace("\nfrom breakout", "\nimport math\nfrom breakout", 1) + "\n")


def solved(folder, names=BODIES):
    """The paths of the course's files by their exercises' names, with these filled in."""
    write_course(folder)
    paths = {exercise.name: path for exercise, path in files_in(folder).items()}
    for name in names:
        fill_in(paths[name], BODIES[name])
    return paths


def spoil(path, old, new):
    head, line, body = path.read_text().partition("\ndef ")
    assert old in body
    path.write_text(head + line + body.replace(old, new))
