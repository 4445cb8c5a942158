import pytest

import catmouse
from catmouse import duel, hunt, pursuit

DUEL = "cat-jump: 1\nmouse-jump: 4\nM.C...F\n"


def test_each_board_is_the_game_that_it_shows(tmp_path):
    games = [*duel.generate(seed=1), *hunt.generate(seed=1), *pursuit.generate(seed=1, lazy=True)]
    for write in ("to_text", "to_json"):
        file = tmp_path / "boards.txt"
        file.write_text("\n".join(getattr(game, write)() for game in games), encoding="utf-16")
        read = catmouse.read(str(file))
        assert [type(game) for game in read] == [duel.Game, hunt.Game, pursuit.Game]
        assert [getattr(game, write)() for game in read] == [getattr(g, write)() for g in games]


def test_a_board_that_could_be_either_game_is_not_guessed():
    with pytest.raises(catmouse.InputError, match="give game"):
        catmouse.read(text="M.C...F")
    assert isinstance(catmouse.read(text="M.C...F", game="hunt")[0], hunt.Game)
    assert catmouse.read(text="M.C...F", cat_jump=1, mouse_jump=4) == [duel.Game(DUEL)]


def test_graphs():
    assert [pursuit.cop_number(game) for game in catmouse.read(text="Bw\nCr\n")] == [1, 2]
    assert catmouse.read(text="a b\nb c\n", form="edges")[0].graph["b"] == ("a", "c")


def test_an_error_has_its_place(tmp_path):
    file = tmp_path / "boards.txt"
    file.write_text(f"{DUEL}\n{DUEL.replace('F', '.')}")
    with pytest.raises(ValueError, match=r"boards\.txt:5: the board has no food") as caught:
        catmouse.read(file)
    assert (caught.value.file, caught.value.line) == (str(file), 5)
    with pytest.raises(FileNotFoundError):
        catmouse.read(tmp_path / "missing.txt")


def test_a_game_takes_one_board_and_no_file_name(tmp_path):
    with pytest.raises(catmouse.InputError, match="second board starts on line 5"):
        duel.Game(f"{DUEL}\n{DUEL}")
    (tmp_path / "board.txt").write_text(DUEL)
    assert duel.Game(tmp_path / "board.txt") == duel.Game(DUEL)
    with pytest.raises(catmouse.InputError, match="give a file as Path"):
        duel.Game(str(tmp_path / "board.txt"))


def test_a_warning_points_to_the_callers_line():
    with pytest.warns(catmouse.InputWarning, match="title") as warnings:
        duel.Game(f"My first board\n{DUEL}")
    assert warnings[0].filename == __file__
