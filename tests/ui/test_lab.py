from dataclasses import replace

from tests import test_hit_side
from tests.ui.desktop import skip_without_arcade, wait_until

skip_without_arcade()

from arcade import key

from breakout import Circle, Side, Vec2, hit_side
from breakout.art.palette import COURT, mix
from breakout.lab.case import BOX, TOUR
from breakout.lab.course import Course, files_in
from breakout.lab.exercises import HIT_SIDE
from breakout.lab.experiments import EXPERIMENTS, SPEEDS
from breakout.lab.marking import Grade
from breakout.lab.subject import Subject
from breakout.ui.lab import open_lab
from breakout.ui.lab.diagram import tip
from breakout.ui.lab.side_map import SIDE_COLORS, STRIPES, TOUCHING, side_map_image
from breakout.ui.title import TitleScreen
from tests.lab.solutions import BODIES, fill_in, solved
from tests.ui.driving import choose, click, control, point, run, says, show, tap, words_shown


def until_marked(window):
    run(window, 0.25)
    while any(each.grade is Grade.PENDING for each in window.top.course.verdicts.values()):
        run(window, 1 / 64)


def test_the_shading_is_hit_sides_answer_away_from_the_borders():
    image, seen = side_map_image((240, 160), 2, 11, Subject()), set()
    sides = {(*mix(COURT, color, TOUCHING), 255): side for side, color in SIDE_COLORS.items()}
    for x in range(-58, 59, 2):
        for y in range(-38, 39, 2):
            near = [Vec2(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1)]
            answers = {hit_side(Circle(point, 11), BOX) for point in near}
            if len(answers) == 1:
                assert {sides.get(image.getpixel((120 + 2 * x, 80 - 2 * y)))} == answers
                seen |= answers
    assert seen == {*Side, None}


def test_dragging_the_arrow_changes_only_the_velocity(window):
    open_lab(window.app)
    lab = window.top.shown.diagram
    for number in range(len(TOUR), 0, -1):
        tap(window, f"KEY_{number}")
        window.on_draw()
    before, place = lab.case, lab.to_canvas
    window.on_mouse_press(
        *window.stage.to_pixels(*place(tip(before.center, before.velocity))), 1, 0
    )
    point(window, *place(tip(before.center, Vec2(101, 199))))
    assert lab.case == replace(before, velocity=Vec2(100, 200))


def test_a_changed_hit_side_is_striped_and_changes_no_explanation(window, monkeypatch):
    def lines():
        open_lab(window.app)
        return words_shown(window)

    before = lines()
    monkeypatch.setattr("breakout.physics.collision.hit_side", lambda ball, box: Side.LEFT)
    after = lines()
    assert "returns Side.TOP" in before
    assert {"should return Side.TOP", "but hit_side gives Side.LEFT"} <= set(after)
    assert "y is longer, and dy > 0." in set(before) & set(after)

    image = side_map_image((240, 160), 2, 11, Subject())
    assert image.getpixel((120, 40))[:3] in STRIPES
    assert image.getpixel((50, 80))[:3] not in STRIPES


def test_a_students_file_is_read_again_when_saved(window, tmp_path):
    def save(source):
        path.write_text(source)
        until_marked(window)
        window.on_draw()

    path = tmp_path / "mine.py"
    path.write_text("def hit_side(ball, box):\n    return ball.x")
    open_lab(window.app, Course({HIT_SIDE: path}))
    window.on_draw()
    assert says(window, "mine.py:2: AttributeError")
    save("def hit_side(")
    assert says(window, "mine.py cannot be loaded")
    save("def hit_side(ball, box):\n    while True: pass")
    assert says(window, "mine.py:2: it hung")
    save("from breakout import hit_side")
    assert says(window, "mine.py is right")


def test_the_course_follows_the_file_that_is_saved_and_moves_its_failing_case(window, tmp_path):
    paths = solved(tmp_path, ["closest_point"])
    open_lab(window.app, Course(files_in(tmp_path)))
    page = window.top.shown
    run(window, 0.25)
    assert window.top.caption == "Lab: touches, not started"
    assert not says(window, "is called the offset")
    tap(window, "H")
    assert says(window, "is called the offset")

    fill_in(paths["reflect"], "return Vec2(-velocity.x, -velocity.y)")
    until_marked(window)
    assert window.top.caption == "Lab: reflect, wrong"
    assert says(window, "It flips both parts")
    before = [picture._figures[-1].center for picture in page.pictures]
    run(window, 2)
    window.on_draw()
    assert before[0] == before[1]
    assert [picture._figures[-1].center for picture in page.pictures] == [(-12, 49), (12, 49)]

    fill_in(paths["reflect"], BODIES["reflect"])
    until_marked(window)
    assert window.top.caption == "Lab: reflect, right"
    assert says(window, "Right: 2 of 10")


def test_the_small_game_is_played_by_mouse_and_keys_on_the_code_last_saved(window, tmp_path):
    paths = solved(tmp_path, [])
    open_lab(window.app, Course(files_in(tmp_path)))
    tap(window, "TAB")
    window.on_draw()
    page = window.top.shown
    point(window, *page.court.to_canvas(Vec2(225, 0)))
    run(window, 0.25)
    assert page.game.paddle.right > 210
    fill_in(paths["flush_stop"], BODIES["flush_stop"])
    until_marked(window)
    run(window, 0.25)
    assert page.game.paddle.right == 210
    assert words_shown(window).count("cured") == 1

    window.on_key_press(key.LEFT, 0)
    run(window, 1)
    window.on_key_release(key.LEFT, 0)
    assert page.game.paddle.left == -210
    tap(window, "SPACE")
    run(window, 0.25)
    assert page.game.ball.center.y > -100
    fill_in(paths["sub_steps"], "return velocty")
    until_marked(window)
    assert says(window, "sub_steps · fails at line")


def test_each_experiment_is_worked_by_keys_and_by_mouse(window):
    open_lab(window.app)
    for number, experiment in enumerate(EXPERIMENTS[:6], 1):
        tap(window, "TAB")
        page, bench = window.top.shown, window.top.shown.bench
        run(window, 0.25)
        window.on_draw()
        assert (page.name, bench.tick > 0, bool(bench.runs[0].faults)) == (experiment.name, 1, 1)
        tap(window, f"KEY_{number}", "RIGHT")
        assert (bench.runs[0].faults, bench.playing) == ([], False)
        click(window, *control(window, f"{number}  {experiment.cure.value}").box.center)
        assert bench.cures == experiment.starting_cures

    window.on_mouse_press(
        *window.stage.to_pixels(*control(window, "Units in one tick").box.center), 1, 0
    )
    point(window, 9999, 0)
    window.on_mouse_release(9999, 0, 1, 0)
    point(window, 0, 0)
    tap(window, "MINUS")
    assert bench.speed == SPEEDS[-2]
    click(window, *control(window, "Reset").box.center)
    assert bench.speed == experiment.speed
    click(window, *control(window, "hit_side").box.center)
    assert window.top.shown.name == "hit_side"


def test_the_installed_lab_follows_a_drag_and_prints_the_case(launch):
    app = launch("lab")
    app.wait_for_title("Lab: Side.TOP")
    app.point(60, 340)
    app.xdotool("mousedown", 1)
    app.wait_for_title("Lab: None")
    app.point(280, 340)
    app.xdotool("mouseup", 1)
    app.wait_for_title("Lab: Side.LEFT")
    app.press("p")
    [row] = eval(f"[{wait_until(app.output, 'the row')}]", {"Side": Side})
    assert row[3] is Side.LEFT
    test_hit_side.test_case(*row)
    app.press("Tab")
    app.wait_for_title("Lab: Sticking")
    app.press("Escape")
    assert app.wait_for_exit() == 0


def test_the_title_screen_leads_to_the_lab_and_back(window):
    show(window, TitleScreen)
    choose(window, "More")
    menu = window.top
    choose(window, "Collision lab")
    tap(window, "TAB")
    assert window.top.caption == "Lab: Sticking"
    tap(window, "ESCAPE")
    assert window.top is menu
