"""LeetCode 1728, for: catmouse duel test --solution duel.py"""

Cell = tuple[int, int]


def moves(board: dict[Cell, str], start: Cell, jump: int) -> set[Cell]:
    found = {start}
    for down, right in ((-1, 0), (0, -1), (0, 1), (1, 0)):
        for length in range(1, jump + 1):
            cell = (start[0] + down * length, start[1] + right * length)
            if cell not in board:
                break
            found.add(cell)
    return found


class Solution:
    def canMouseWin(self, grid: list[str], catJump: int, mouseJump: int) -> bool:
        board = {(r, c): x for r, row in enumerate(grid) for c, x in enumerate(row) if x != "#"}
        cell_of = {letter: cell for cell, letter in board.items()}
        food = cell_of["F"]
        cat_moves = {cell: moves(board, cell, catJump) for cell in board}
        mouse_moves = {cell: moves(board, cell, mouseJump) for cell in board}

        # For each cell of the mouse, the cats that it is known to beat when the cat is to move.
        trapped: dict[Cell, set[Cell]] = {cell: set() for cell in board}
        trapped[food] = set(board)
        for _turn in range(1, 1001, 2):
            before = dict(trapped)
            for mouse in board.keys() - {food}:
                beaten = set().union(*(before[to] for to in mouse_moves[mouse])) - {mouse, food}
                if mouse == cell_of["M"] and cell_of["C"] in beaten:
                    return True
                trapped[mouse] = {cat for cat in board if cat != mouse and cat_moves[cat] <= beaten}
            if trapped == before:
                break
        return False
