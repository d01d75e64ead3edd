from fitzit_plugins.terminal.sheets import screenfuls


def test_a_screenful_ends_between_the_boxes_of_a_map():
    rows = ["title", "┌─┐", "│a│", "├─┤", "│b│", "│b│", "└─┘"]
    assert list(screenfuls(rows, 5)) == [rows[:4], rows[4:]]


def test_a_box_that_is_taller_than_the_screen_is_cut():
    assert [len(part) for part in screenfuls(["│a│"] * 5, 2)] == [2, 2, 1]
