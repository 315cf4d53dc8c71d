# Emblems, model-made. Each is a list of paths on the grid of symbols.yaml: `line` is drawn in the
# side's colour, `solid` is filled with it, and `hole` with white.
star:
  - line: circle 0 0 9.3
  - solid: star 4 8 2.6
  - line: star 4 5.5 2.6 45
peak:
  - line: M 0 -10 8.5 -7 8.5 4 0 10 -8.5 4 -8.5 -7 Z
  - solid: M -6.5 3 -2 -3.5 0.8 0 3 -2.2 6.5 3 0 7.6 Z star 4 2.6 0.8 0 -5.4
globe:
  - line: circle 0 0 6.4 M -6.4 0 6.4 0 M 0 -6.4 C 4.5 -3 4.5 3 0 6.4 -4.5 3 -4.5 -3 0 -6.4
  - solid: dots 12 9 0.95
pick:
  - line: polygon 6 10
  - solid: M -7 -1.5 C -4 -7 4 -7 7 -1.5 3.5 -3.8 -3.5 -3.8 -7 -1.5 Z box -1 -5 1 7
orbit:
  - line: star 2 10 10 arc 0 0 5.2 60 390
  - solid: circle 0 0 2.4 circle 3.7 -3.7 1.3
chevrons:
  - line: M -8.5 -9 8.5 -9 8.5 4 0 10 -8.5 4 Z
  - solid: M -6 -1.5 0 -6.5 6 -1.5 6 1 0 -3.8 -6 1 Z M -4.5 3.5 0 -0.6 4.5 3.5 2.8 4.8 0 2.2 -2.8 4.8 Z
tower:
  - line: M -7.5 9.5 -7.5 -1 C -7.5 -6 -3 -8 0 -10 3 -8 7.5 -6 7.5 -1 L 7.5 9.5 Z
  - solid: M -4.5 7.5 -4.5 1 -2.8 -1 -2.8 2 -1.5 2 -1.5 -3 0 -7 1.5 -3 1.5 2 2.8 2 2.8 -1 4.5 1 4.5 7.5 Z
thorns:
  - solid: star 7 10 5.2
  - hole: circle 0 0 4.3
  - solid: M 0 -3.6 1.3 0 0 3.6 -1.3 0 Z
tusks:
  - solid: M -9 -2 -6.5 -9 -4.5 -1 -2.2 -4 0 -0.5 2.2 -4 4.5 -1 6.5 -9 9 -2 7 8.5 -7 8.5 Z
  - hole: box -5 2.5 -2.5 5.5 box -1.2 2.5 1.2 5.5 box 2.5 2.5 5 5.5
crescent:
  - solid: circle 0 0 9.3
  - hole: circle 0 -2.8 7.4
  - solid: star 4 5.5 1.4 0 -2.8
wings:
  - solid: M 0 9 -2 2 -10 -5 -9 -7.5 -1.5 -2.5 0 -9 1.5 -2.5 9 -7.5 10 -5 2 2 Z
  - line: M -8.5 0 -3 5 M 8.5 0 3 5
