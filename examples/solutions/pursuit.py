"""LeetCode 913, for: catmouse pursuit test --solution pursuit.py"""

DRAW, MOUSE, CAT = 0, 1, 2


class Solution:
    def catMouseGame(self, graph: list[list[int]]) -> int:
        cat_graph = [[to for to in near if to != 0] for near in graph]

        # Works back from the endings. A position is the mouse, the cat and the side to move.
        winner = {}
        for cat in range(1, len(graph)):
            for side in (MOUSE, CAT):
                winner[0, cat, side] = MOUSE
                winner[cat, cat, side] = CAT
        losing_moves: dict[tuple[int, int, int], int] = {}
        newest = list(winner)
        while newest:
            settled, newest = newest, []
            for mouse, cat, side in settled:
                result = winner[mouse, cat, side]
                if side == CAT:
                    earlier = [((m, cat, MOUSE), len(graph[m])) for m in graph[mouse]]
                else:
                    earlier = [((mouse, c, CAT), len(cat_graph[c])) for c in cat_graph[cat]]
                for position, choices in earlier:
                    if position in winner:
                        continue
                    losing_moves[position] = losing_moves.get(position, 0) + 1
                    if position[2] == result or losing_moves[position] == choices:
                        winner[position] = result
                        newest.append(position)
        return winner.get((1, 2, MOUSE), DRAW)
